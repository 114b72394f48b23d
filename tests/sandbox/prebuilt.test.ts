// The build stores the default cases, and the sandbox's memory with them built. That may save time, and may change nothing else.
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARD_DRIVER } from "../../exercises/2048/typescript/driver.js";
import { DEFAULT_RUNNER } from "../../exercises/default-runner.js";
import { sha256 } from "../../grader/common/hash.js";
import { ordersOf } from "../../grader/judge/judge.js";
import { Machine } from "../../grader/runners/typescript/machine.js";
import { givenFixtureFiles } from "../../grader/suite/fixtures.js";
import { readPrebuilt } from "../../grader/suite/prebuilt.js";
import { loadRubric } from "../../grader/suite/rubric.js";
import { DEFAULT_SEED } from "../../grader/suite/seed.js";
import { buildSuite } from "../../grader/suite/suite.js";
import { tempFolder } from "../support/cli.js";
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
    const prepared = partsOf(machine.snapshot());
    machine.wipe();
    expect(machine.loadPrepared(cases)).toBe(true);
    expect(partsOf(machine.snapshot())).toEqual(prepared);
  }
});

test("an image leaves nothing behind when the machine is wiped", async () => {
  const machine = await Machine.create(script);
  const memory = () => machine.snapshot().map(({ bytes }) => sha256(bytes));
  machine.wipe();
  const clean = memory();
  machine.loadPrepared((await casesOf(DEFAULT_SEED)).at(-1));
  expect(memory()).not.toEqual(clean);
  machine.wipe();
  expect(memory()).toEqual(clean);
});

test("the cases of another seed have none", async () => {
  const machine = await Machine.create(script);
  expect((await casesOf("another")).map((cases) => machine.loadPrepared(cases))).toEqual(Array(4).fill(false));
});

test("the stored suite is the one that would be built", async () => {
  const checksOf = ({ tasks, fingerprint }) => [fingerprint, tasks.map(({ checks }) => checks)];
  const stored = await buildSuite(EXERCISE, undefined, DEFAULT_SEED, "read");
  expect(checksOf(stored)).toEqual(checksOf(await suiteOf(undefined, DEFAULT_SEED)));
});

test("the stored suite is found for the default rubric, fixtures and seed alone", () => {
  const rubric = loadRubric(EXERCISE, undefined);
  const isFound = (changes) =>
    readPrebuilt({ exercise: EXERCISE, rubric, seed: DEFAULT_SEED, ...changes }) !== undefined;
  const withOtherPoints = structuredClone(rubric);
  withOtherPoints[0].checks[0].points++;
  const withCopiedFixtures = (change) => {
    const exercise = { ...EXERCISE, fixtures: { ...EXERCISE.fixtures, folder: tempFolder() } };
    cpSync(EXERCISE.fixtures.folder, exercise.fixtures.folder, { recursive: true });
    change(givenFixtureFiles(exercise)[0]);
    return { exercise };
  };
  const same = [{}, withCopiedFixtures(() => undefined), { config: { value: { fixtures: [], withdraw: [] } } }];
  const others = [
    { seed: "another" },
    { seed: null },
    withCopiedFixtures((path) => rmSync(path)),
    withCopiedFixtures((path) => appendFileSync(path, "// edited")),
    { config: { value: { fixtures: ["more"] } } },
    { config: { value: { withdraw: ["tilt/any"] } } },
    { rubric: withOtherPoints },
    { exercise: { ...EXERCISE, fingerprint: "a variant" } },
    { exercise: { ...EXERCISE, folder: tempFolder() } },
  ];
  expect(same.filter(isFound)).toEqual(same);
  expect(others.filter(isFound)).toEqual([]);
});

test("the runner that is started on a guess is the default exercise's", () => {
  expect(DEFAULT_RUNNER).toBe(SETUP.driver);
});
