// How verdicts become points, on small made-up tasks.
import { expect, test } from "vitest";
import type { Check } from "../../exercises/2048/cases/engine-types.js";
import { answer } from "../../exercises/2048/suite/answer.js";
import type { Run } from "../../grader/contracts/run.js";
import type { Task } from "../../grader/exercise/task.js";
import { judgeTask } from "../../grader/judge/judge.js";
import { addUp, ungradedTask } from "../../grader/judge/scoring/points.js";
import { REFERENCE, startingWith } from "../support/sources.js";
import { runInProcess, SUITE, taskIn } from "./in-process.js";

/** The value of a board's one tile tells the code how to behave on it. */
const [RIGHT, WRONG, THROWS, LOOPS, TURNS] = [2, 4, 8, 16, 32];
const SOURCE = startingWith(
  "maxTileExists",
  `const value = board.tile(0, 3)?.value;
  if (value === ${THROWS}) throw new Error("oops");
  while (value === ${LOOPS}) board.tile(0, 0);
  if (value === ${TURNS}) board.setViewingPerspective(Side.EAST);
  if (value === ${WRONG}) return true;`,
);

function check(id: string, values: number[], more: Partial<Check> = {}): Check {
  const cases = values.map((value) => {
    const board = [[value, 0, 0, 0], ...Array(3).fill([0, 0, 0, 0])];
    return answer("maxTileExists", { board, startScore: 0, sides: [] });
  });
  const plain = { hidden: false, credited: false, requires: [], borrows: [] };
  return { id, title: id, points: 10, cases, fields: ["answer"], ...plain, ...more };
}

const taskOf = (...checks: Check[]): Task => ({ ...taskIn(SUITE, "maxTileExists"), checks });
const judge = (task: Task, run = runInProcess(SOURCE)) => judgeTask(task, { run });

async function verdicts(...checks: Check[]) {
  const result = await judge(taskOf(...checks));
  return result.checks.map(({ id, status, score, blockedBy, failure }) =>
    [id, status, score, blockedBy && `by ${blockedBy}`, failure && "shown"]
      .filter((part) => part !== undefined)
      .join(" "),
  );
}

test("a check is all or nothing, and a task has the status of the first that did not pass", async () => {
  const task = taskOf(check("a", [RIGHT], { points: 7 }), check("b", [RIGHT, THROWS]), check("c", [RIGHT, WRONG]));
  const result = await judge(task);
  expect(result).toMatchObject({ status: "crashed", score: 7, maxScore: 27 });
  expect(result.checks.map(({ status }) => status)).toEqual(["passed", "crashed", "failed"]);
  expect(JSON.parse(JSON.stringify(result.checks[0]))).toEqual({
    id: "a",
    title: "a",
    status: "passed",
    score: 7,
    maxScore: 7,
  });
  expect(await judge(taskOf(check("a", [RIGHT])))).toMatchObject({ status: "passed", score: 10 });
});

test("a check needs all those that it requires", async () => {
  const later = [check("c", [RIGHT], { requires: ["a", "b"] }), check("d", [RIGHT], { requires: ["a"] })];
  expect(
    await verdicts(check("a", [RIGHT]), check("b", [WRONG]), ...later, check("e", [RIGHT], { requires: ["c"] })),
  ).toEqual(["a passed 10", "b failed 0 shown", "c failed 0 by b", "d passed 10", "e failed 0 by c"]);
});

test("a timeout stops the later checks of its own group only, and is shown before a smaller failure", async () => {
  const hidden = { hidden: true };
  expect(await verdicts(check("a", [WRONG, LOOPS]), check("b", [RIGHT], hidden), check("c", [RIGHT]))).toEqual([
    "a timeout 0 shown",
    "b passed 10",
    "c failed 0 by a",
  ]);
  expect(await verdicts(check("a", [LOOPS], hidden), check("b", [RIGHT]), check("c", [RIGHT], hidden))).toEqual([
    "a timeout 0 shown",
    "b passed 10",
    "c failed 0 by a",
  ]);
  expect(await verdicts(check("a", [WRONG]), check("b", [LOOPS], { requires: ["a"] }))).toContain("b timeout 0 shown");
});

test("a borrowed case costs the borrower a wrong field, but not a crash or a wrong answer", async () => {
  const borrower = check("b", [], { borrows: [{ from: "a", fields: ["perspective"] }] });
  expect(await verdicts(check("a", [TURNS]), borrower)).toEqual(["a passed 10", "b failed 0 shown"]);
  expect(await verdicts(check("a", [WRONG, THROWS]), check("z", [TURNS]), borrower)).toContain("b passed 10");
});

test("credit gives a check's points, and its failure goes to the first check that it blocks", async () => {
  const needsA = { requires: ["a"] };
  expect(
    await verdicts(
      check("a", [WRONG], { credited: true }),
      check("other", [THROWS]),
      check("elsewhere", [RIGHT], { requires: ["other"] }),
      check("also", [RIGHT], { ...needsA, credited: true }),
      check("secret", [RIGHT], { ...needsA, hidden: true }),
      check("heir", [RIGHT], needsA),
      check("last", [RIGHT], needsA),
    ),
  ).toEqual([
    "a passed 10",
    "other crashed 0 shown",
    "elsewhere failed 0 by other",
    "also passed 10",
    "secret failed 0 by heir",
    "heir failed 0 shown",
    "last failed 0 by heir",
  ]);
});

test("the failure of a hidden, credited check goes to no public one", async () => {
  const first = check("a", [WRONG], { credited: true, hidden: true });
  const open = check("open", [RIGHT], { requires: ["a"] });
  expect(await verdicts(first, open)).toEqual(["a passed 10", "open failed 0 by a"]);
  expect(await verdicts(first, open, check("secret", [RIGHT], { requires: ["a"], hidden: true }))).toEqual([
    "a passed 10",
    "open failed 0 by a",
    "secret failed 0 shown",
  ]);
});

test("a credited check that is itself blocked passes no failure on", async () => {
  const chain = [check("b", [RIGHT], { requires: ["a"], credited: true }), check("c", [RIGHT], { requires: ["b"] })];
  expect(await verdicts(check("a", [WRONG]), ...chain)).toEqual(["a failed 0 shown", "b passed 10", "c failed 0 by b"]);
});

test("the runner is sent the public boards, then the hidden ones, and never an answer", async () => {
  const batches = [];
  const real = runInProcess(REFERENCE);
  const run: Run = (batch) => {
    batches.push(batch);
    return real(batch);
  };
  const task = taskOf(check("a", [WRONG], { hidden: true }), check("b", [RIGHT]));
  await judge(task, run);
  await judge(task, run);
  expect(batches.map(({ sets }) => sets[0][0].board[0][0])).toEqual([RIGHT, WRONG, RIGHT, WRONG]);
  expect(batches[2].key).toBe(batches[0].key);
  expect(batches[1].key).not.toBe(batches[0].key);
  expect(JSON.stringify(batches)).not.toContain("expected");
});

test.each([
  [0, "compile-error", "why", 10],
  [1, "compile-error", "A hidden check reached code that cannot be run.", 10],
  [1, "timeout", "The code did not finish on a hidden check. Look for a loop that never ends.", 10],
  [1, "grader-error", "The grader failed on a hidden check. This is no fault of the submission. Grade it again.", null],
])("run %i ends in %s: the whole task has that status, and says %s", async (failing, status, message, score) => {
  const real = runInProcess(REFERENCE);
  let runs = 0;
  const run = async (batch) =>
    runs++ === failing ? { kind: "not-run", status, error: { message: "why" } } : real(batch);
  const task = taskOf(
    check("a", [RIGHT]),
    check("b", [RIGHT], { hidden: true }),
    check("c", [RIGHT], { credited: true }),
  );
  expect(await judge(task, run)).toMatchObject({ status, score, maxScore: 30, error: { message } });
});

test("an entry with no code gets no credit", () => {
  const { score, checks } = ungradedTask(taskOf(check("a", [RIGHT], { credited: true })), "missing", undefined, false);
  expect([score, checks[0].status, checks[0].credited]).toEqual([0, "missing", undefined]);
});

test("one part without a score leaves the whole without one", () => {
  const parts = [
    { score: 3, maxScore: 5 },
    { score: 0, maxScore: 2 },
  ];
  expect(addUp(parts)).toEqual({ score: 3, maxScore: 7 });
  expect(addUp([...parts, { score: null, maxScore: 1 }])).toEqual({ score: null, maxScore: 8 });
});

test("without explaining, the points are the same and nothing more is run", async () => {
  const task = taskOf(check("a", [WRONG]), check("b", [THROWS]), check("c", [RIGHT]));
  const real = runInProcess(SOURCE);
  const run: Run = (batch) => (batch.key ? real(batch) : Promise.reject(new Error("probed")));
  const { score, checks } = await judgeTask(task, { run, explain: false });
  expect([score, ...checks.map(({ status, failure }) => failure ?? status)]).toEqual([
    10,
    "failed",
    "crashed",
    "passed",
  ]);
});
