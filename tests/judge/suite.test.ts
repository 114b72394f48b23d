import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SIDE_NAMES } from "../../exercises/2048/cases/case.js";
import { fieldsOf } from "../../exercises/2048/cases/compare.js";
import { isFair } from "../../exercises/2048/cases/fair.js";
import { linesOf } from "../../exercises/2048/cases/geometry.js";
import { judgeTask } from "../../grader/judge/judge.js";
import { chooseFixtures } from "../../grader/suite/fixtures.js";
import { EXAMPLES, EXERCISE, suiteOf } from "../support/exercise.js";
import { runInProcess, SUITE, taskIn } from "./in-process.js";

const casesOf = (checks) => checks.flatMap(({ cases }) => cases);
const pointsOf = (checks) => checks.reduce((sum, { points }) => sum + points, 0);
const keysOf = ({ tasks }) =>
  new Set(tasks.flatMap(({ checks }) => casesOf(checks).map((each) => JSON.stringify(each))));

test("the tasks are worth 80, 80, 140 and 340", () => {
  expect(SUITE.tasks.map(({ checks }) => pointsOf(checks))).toEqual([80, 80, 140, 340]);
  expect(SUITE.maxScore).toBe(640);
});

test("at least 75 fixtures have their answers written out", async () => {
  expect((await chooseFixtures(EXERCISE, undefined)).length).toBeGreaterThanOrEqual(75);
});

describe.each(SUITE.tasks)("$id", ({ id, checks }) => {
  test("every case is compared on every field, by exactly one check", () => {
    for (const owner of checks) {
      const borrowed = checks.flatMap(({ borrows }) => borrows.filter(({ from }) => from === owner.id));
      expect([...owner.fields, ...borrowed.flatMap(({ fields }) => fields)].sort()).toEqual(fieldsOf(id).sort());
    }
  });

  test("other sizes stand in the last check alone", () => {
    const sizesIn = (some) => [...new Set(casesOf(some).map(({ board }) => board.length))].sort();
    expect(sizesIn(checks.slice(0, -1))).toEqual([4]);
    expect(sizesIn(checks.slice(-1))).toEqual([2, 3, 5, 6, 7, 8]);
  });
});

test.each(["tiltgrade", "a", "b", "c"])(
  "with the seed %s, no case asks what the assignment leaves open",
  async (seed) => {
    for (const { id, checks } of (await suiteOf(undefined, seed)).tasks) {
      const unfair = casesOf(checks).filter((each) => !isFair(id, each) || Math.max(...each.board.flat()) > 2048);
      expect(unfair).toEqual([]);
    }
  },
);

test("every line over _, 2, 4 and 8 is tilted to every side", () => {
  const cases = casesOf(taskIn(SUITE, "tilt").checks).filter(({ board }) => board.length === 4);
  for (const side of SIDE_NAMES) {
    const lines = cases.filter(({ sides }) => sides[0] === side).flatMap(({ board }) => linesOf(board, side));
    expect(new Set(lines.filter((line) => Math.max(...line) <= 8).map(String)).size).toBe(256);
  }
});

test("a seed adds cases to the fixed ones, and always the same", async () => {
  const [fixed, first, again, second] = await Promise.all(
    [null, "a", "a", "b"].map((seed) => suiteOf(undefined, seed)),
  );
  const [fixedKeys, firstKeys, secondKeys] = [fixed, first, second].map(keysOf);
  expect([...fixedKeys].filter((key) => !firstKeys.has(key) || !secondKeys.has(key))).toEqual([]);
  expect([...firstKeys].filter((key) => !secondKeys.has(key)).length).toBeGreaterThan(50);
  expect(again.fingerprint).toBe(first.fingerprint);
  expect(second.fingerprint).not.toBe(first.fingerprint);
});

test("the seed decides no example's points", async () => {
  const suites = await Promise.all([null, "a", "b"].map((seed) => suiteOf(undefined, seed)));
  for (const { submission, task } of EXAMPLES.wrong) {
    const run = runInProcess(submission.files[0].text);
    const results = await Promise.all(suites.map((suite) => judgeTask(taskIn(suite, task), { run, explain: false })));
    expect(new Set(results.map(({ score }) => score)).size, submission.id).toBe(1);
  }
});

test("the manual lists every check with its points", () => {
  const manual = readFileSync(new URL("../../docs/scoring.md", import.meta.url), "utf8");
  const listed = [...manual.matchAll(/\| `([a-z-]+)` \| (\d+) \|/g)].map(([, id, points]) => `${id} ${points}`);
  expect(listed).toEqual(SUITE.tasks.flatMap(({ checks }) => checks.map(({ id, points }) => `${id} ${points}`)));
});
