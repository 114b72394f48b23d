// The build stores the default cases, and the sandbox's memory with them built. That may save time, and may change nothing else.
import { expect, test } from "vitest";
import { BOARD_DRIVER } from "../../exercises/2048/typescript/driver.js";
import { DEFAULT_RUNNER } from "../../exercises/default-runner.js";
import { sha256 } from "../../grader/common/hash.js";
import { ordersOf } from "../../grader/judge/judge.js";
import { readImage } from "../../grader/runners/typescript/images.js";
import { Machine } from "../../grader/runners/typescript/machine.js";
import { chooseFixtures } from "../../grader/suite/fixtures.js";
import { readPrebuilt } from "../../grader/suite/prebuilt.js";
import { loadRubric } from "../../grader/suite/rubric.js";
import { DEFAULT_SEED } from "../../grader/suite/seed.js";
import { buildSuite } from "../../grader/suite/suite.js";
import { EXERCISE, SETUP, suiteOf } from "../support/exercise.js";

const { script, encode } = BOARD_DRIVER;
const casesOf = async (seed: string) =>
  (await suiteOf(undefined, seed)).tasks.flatMap(ordersOf).map(({ sets }) => encode(sets));

test("each task's default cases have an image, with the very bytes that preparing them gives", async () => {
  const machine = await Machine.create(script);
  const partsOf = (snapshot) => snapshot.map(({ offset, bytes }) => [offset, sha256(bytes)]);
  const all = await casesOf(DEFAULT_SEED);
  expect(all).toHaveLength(4);
  for (const cases of all) {
    machine.wipe();
    machine.prepare(cases);
    expect(partsOf(readImage(script, cases).snapshot)).toEqual(partsOf(machine.snapshot()));
  }
});

test("the cases of another seed have none", async () => {
  expect((await casesOf("another")).map((cases) => readImage(script, cases))).toEqual(Array(4).fill(undefined));
});

test("the stored suite is the one that would be built", async () => {
  const checksOf = ({ tasks, fingerprint }) => [fingerprint, tasks.map(({ checks }) => checks)];
  const stored = await buildSuite(EXERCISE, undefined, DEFAULT_SEED, "read");
  expect(checksOf(stored)).toEqual(checksOf(await suiteOf(undefined, DEFAULT_SEED)));
});

test("the stored suite is found for the default rubric, fixtures and seed alone", async () => {
  const rubric = loadRubric(EXERCISE, undefined);
  const fixtures = await chooseFixtures(EXERCISE, undefined);
  const isFound = (changes) =>
    readPrebuilt({ exercise: EXERCISE, rubric, fixtures, seed: DEFAULT_SEED, ...changes }) !== undefined;
  const withOtherPoints = structuredClone(rubric);
  withOtherPoints[0].checks[0].points++;
  const others = [
    { seed: "another" },
    { seed: null },
    { fixtures: fixtures.slice(1) },
    { rubric: withOtherPoints },
    { exercise: { ...EXERCISE, fingerprint: "a variant" } },
  ];
  expect(isFound({})).toBe(true);
  expect(others.filter(isFound)).toEqual([]);
});

test("the runner that is started on a guess is the default exercise's", () => {
  expect(DEFAULT_RUNNER).toBe(SETUP.driver);
});
