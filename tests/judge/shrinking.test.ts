import { expect, test } from "vitest";
import type { Case, TaskId } from "../../exercises/2048/cases/case.js";
import { fieldsOf, findFault } from "../../exercises/2048/cases/compare.js";
import { visibleFailure } from "../../exercises/2048/cases/failure.js";
import { answer, expected } from "../../exercises/2048/suite/answer.js";
import type { Run } from "../../grader/contracts/run.js";
import type { Task } from "../../grader/exercise/task.js";
import { judgeTask } from "../../grader/judge/judge.js";
import { EXAMPLES } from "../support/exercise.js";
import { edited, MERGES_TWICE, startingWith } from "../support/sources.js";
import { example, judgeSource, linesIn, problemsIn, runInProcess, SUITE, taskIn } from "./in-process.js";

const BUSY = [
  [64, 64, 128, 8],
  [16, 32, 32, 64],
  [0, 256, 4, 4],
  [512, 8, 0, 2],
];

/** A task of one check with one case, so that all that is smaller is the shrinker's work. */
function taskOfOne(id: TaskId, question: Case): Task {
  const [check] = taskIn(SUITE, id).checks;
  return { ...taskIn(SUITE, id), checks: [{ ...check, fields: fieldsOf(id), cases: [answer(id, question)] }] };
}

async function shrunk(source: string, question: Partial<Case>, id: TaskId = "tilt", run = runInProcess(source)) {
  const task = taskOfOne(id, { board: BUSY, startScore: 0, sides: [], ...question });
  return problemsIn(await judgeTask(task, { run }))[0];
}

test("a busy board, a late tilt, another side and a score all shrink away", async () => {
  const failure = await shrunk(MERGES_TWICE, { startScore: 900, sides: ["WEST"] });
  expect(failure).toMatchObject({ startScore: 0, sides: ["NORTH"] });
  expect(failure.board.map(([first]) => first)).toEqual([2, 2, 4, 0]);
  expect(linesIn(failure)).toBe("2,2,4,_");

  const board = [[8, 8, 16, 0], ...Array(3).fill([0, 0, 0, 0])];
  expect(await shrunk(MERGES_TWICE, { board, sides: ["NORTH", "SOUTH", "WEST", "EAST"] })).toEqual(failure);
});

test("another size shrinks to 4x4 where 4x4 fails too", async () => {
  const board = [...Array(6).fill([2, 4, 8, 16, 32, 64, 128]), [0, 0, 0, 0, 32, 16, 16]];
  const failure = await shrunk(MERGES_TWICE, { board, sides: ["EAST"] });
  expect(failure.board).toHaveLength(4);
  expect(failure.mistake?.id).toBe("merges-twice");
});

test("what the failure needs is kept: its side, its size, its values, its score and its earlier tilt", async () => {
  const west = await shrunk(startingWith("tilt", 'if (side === "WEST") return false;'), { sides: ["WEST"] });
  expect([west.sides, linesIn(west)]).toEqual([["WEST"], "_,2,_,_"]);

  const large = await shrunk(startingWith("tilt", "if (this.board.size > 4) return false;"), {
    board: Array(8).fill(Array(8).fill(16)),
    sides: ["SOUTH"],
  });
  expect([large.sides, linesIn(large)]).toEqual([["NORTH"], "_,2,_,_,_"]);

  const high = await shrunk(edited("+= 2 * tile.value", "+= Math.min(32, 2 * tile.value)"), { sides: ["EAST"] });
  expect(linesIn(high)).toBe("32,32,_,_");

  const scored = await shrunk(edited("this.score +=", "this.score ="), { startScore: 900, sides: ["EAST"] });
  expect([scored.startScore, linesIn(scored)]).toEqual([4, "2,2,_,_"]);

  const [stateful] = problemsIn(await judgeSource(example("tilt.keeps-state"), "tilt"));
  expect(stateful).toMatchObject({
    sides: ["NORTH", "NORTH"],
    before: [
      [4, 0, 0, 0],
      [4, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ],
  });
});

test("a failure does not shrink into another one", async () => {
  // A lone tile would show the wrong return value, and a pair the crash.
  const source = startingWith(
    "tilt",
    'if (String(this.board.toRows()).match(/[1-9]\\d*/g)?.length === 2) throw new Error("two");',
    edited("let changed = false;", "let changed = true;", MERGES_TWICE),
  );
  const failure = await shrunk(source, { sides: ["WEST"] });
  expect([failure.mistake?.id, linesIn(failure)]).toEqual(["merges-twice", "2,2,4,_"]);
});

test("a full board keeps the one pair that is missed, in small values", async () => {
  const board = [
    [64, 64, 128, 8],
    [16, 32, 512, 64],
    [128, 256, 4, 16],
    [512, 8, 32, 2],
  ];
  const failure = await shrunk(example("atLeastOneMoveExists.misses-pairs"), { board }, "atLeastOneMoveExists");
  expect(failure.board[0].slice(0, 2)).toEqual([2, 2]);
  expect(Math.max(...failure.board.flat())).toBe(8);
});

test.each(EXAMPLES.wrong)("what is shown for $submission.id happens again, alone", async ({ submission, task }) => {
  const source = submission.files[0].text;
  const result = await judgeSource(source, task);
  for (const check of result.checks.filter(visibleFailure)) {
    const failure = visibleFailure(check);
    const { sets } = await runInProcess(source)({ task, sets: [[failure]] });
    const right = expected(task, failure);
    const { fields, borrows } = taskIn(SUITE, task).checks.find(({ id }) => id === check.id);
    const fault = findFault(right, sets[0][0], [...fields, ...borrows.flatMap((borrowed) => borrowed.fields)]);
    expect(fault?.step).toBe(right.length - 1);
    expect([failure.expected, failure.actual]).toEqual([right.at(-1), fault.actual]);
    expect(failure.error?.message).toBe(fault.error?.message);
  }
  expect(await judgeSource(source, task)).toEqual(result);
});

test("the replay and the output are those of the shown case alone", async () => {
  const failure = await shrunk(startingWith("tilt", "console.log(side);", MERGES_TWICE), { sides: ["WEST"] });
  expect(failure.output).toBe("NORTH\n");
  expect(failure.replay?.moves.map(({ value, effect }) => `${value} ${effect}`)).toEqual([
    "2 stayed",
    "2 merged",
    "4 merged",
  ]);
});

function counted(run: Run) {
  const cost = { runs: 0, cases: 0, timeouts: 0 };
  const counting: Run = async (batch) => {
    const reply = await run(batch);
    const observations = reply.kind === "observed" && batch.key === undefined ? reply.sets.flat() : [];
    cost.runs++;
    cost.cases += observations.length;
    cost.timeouts += observations.filter(({ error }) => error?.kind === "timeout").length;
    return reply;
  };
  return { cost, run: counting };
}

test.each([
  ["one mistake", MERGES_TWICE, { runs: 8, cases: 150, timeouts: 0 }],
  [
    "a loop",
    startingWith("tilt", "while (this.board.tile(1, 1) && this.board.tile(2, 2));"),
    { runs: 12, cases: 600, timeouts: 6 },
  ],
  [
    "faults that follow no pattern",
    `let calls = 0;${startingWith("tilt", "if (++calls % 7 === 0) return null; if (calls % 31 === 0) this.score++;")}`,
    { runs: 270, cases: 5000, timeouts: 0 },
  ],
])("the cost of explaining %s is bounded", async (_, source, most) => {
  const { cost, run } = counted(runInProcess(source));
  expect(problemsIn(await judgeTask(taskIn(SUITE, "tilt"), { run }))).not.toEqual([]);
  for (const kind of Object.keys(most)) expect(cost[kind], kind).toBeLessThanOrEqual(most[kind]);
});

test("if the code can no longer be run, the failure is shown as it was found, and the points stand", async () => {
  const real = runInProcess(MERGES_TWICE);
  const run: Run = async (batch) =>
    batch.key ? real(batch) : { kind: "not-run", status: "timeout", error: { message: "slow" } };
  expect(await shrunk(MERGES_TWICE, { sides: ["WEST"] }, "tilt", run)).toMatchObject({
    board: BUSY,
    mistake: undefined,
  });
  expect((await judgeTask(taskIn(SUITE, "tilt"), { run })).score).toBe(270);
});

test("where no tile can be taken away, another line with fewer tiles is found", async () => {
  const board = Array(4).fill([0, 0, 2, 0]);
  const greedy = await shrunk(
    startingWith(
      "tilt",
      "if (/^(2,2,2,2|4,0,2,0)$/.test(String(this.board.toRows().map((row) => row[2])))) this.score++;",
    ),
    { board, sides: ["NORTH"] },
  );
  expect(linesIn(greedy)).toBe("4,_,2,_");
});

test("a failure in the far corner of a large board is cut out of it", async () => {
  const board = [...Array(4).fill([0, 0, 0, 0, 0, 0]), [0, 0, 0, 0, 0, 64], [0, 0, 0, 0, 32, 0]];
  const corner =
    "const last = this.board.size - 1; if (this.board.tile(last, 1) && this.board.tile(last - 1, 0)) this.score++;";
  const failure = await shrunk(startingWith("tilt", corner), { board, sides: ["NORTH"] });
  expect(failure.board.slice(2)).toEqual([
    [0, 0, 0, 2],
    [0, 0, 2, 0],
  ]);
});

test("values become as small as the failure allows", async () => {
  const board = [
    [512, 0, 0, 0],
    [64, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const failingIf = async (condition: string) => {
    const code = `const [[a], [b]] = this.board.toRows(); if (b > 0 && ${condition}) this.score++;`;
    return linesIn(await shrunk(startingWith("tilt", code), { board, sides: ["NORTH"] }));
  };
  expect(await failingIf("a > b")).toBe("4,2,_,_");
  expect(await failingIf("a === 8 * b")).toBe("16,2,_,_");
  expect(await failingIf("a === 512")).toBe("512,2,_,_");
  expect(await failingIf("b >= 16")).toBe("_,16,_,_");
});

test("tilts that were right are left out, and their points become the starting score", async () => {
  const board = [
    [2, 0, 0, 0],
    [2, 0, 0, 0],
    [4, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const source = startingWith("tilt", "if (this.score === 12) this.score++;");
  const failure = await shrunk(source, { board, sides: ["NORTH", "NORTH", "EAST"] });
  expect(failure).toMatchObject({ startScore: 12, sides: ["NORTH"], before: undefined });
  expect(failure.mistake?.id).toBe("wrong-score");
});

test("state that all models share is shown on one model's tilts, or else marked as needing other cases", async () => {
  const shared = `const seen = new Set();${edited("tile.value === mergeable", "tile.value === mergeable && !seen.has(col) && seen.add(col)")}`;
  const [shown] = problemsIn(await judgeSource(shared, "tilt"));
  expect(shown.mistake?.id).toBe("keeps-state");
  expect([shown.sides.length, shown.afterOtherCases]).toEqual([2, undefined]);

  const counting = `let calls = 0;${startingWith("emptySpaceExists", "if (++calls > 3) return false;")}`;
  expect(problemsIn(await judgeSource(counting, "emptySpaceExists"))).toMatchObject([
    { afterOtherCases: true, mistake: { id: "keeps-state" } },
  ]);

  const tiring = `let calls = 0;${startingWith("emptySpaceExists", "calls++; while (calls > 3) board.tile(0, 0);")}`;
  expect(problemsIn(await judgeSource(tiring, "emptySpaceExists"))).toMatchObject([
    { afterOtherCases: true, mistake: undefined },
  ]);
});

test("a tilt always has a replay, and a predicate only if it moved a tile", async () => {
  const replayOf = async (source: string, task: TaskId) => problemsIn(await judgeSource(source, task))[0].replay;
  expect(await replayOf(startingWith("tilt", "return false;"), "tilt")).toEqual({ moves: [], truncated: false });
  expect(await replayOf(example("maxTileExists.misses-cells"), "maxTileExists")).toBeUndefined();
  const moving = await replayOf(example("atLeastOneMoveExists.changes-board"), "atLeastOneMoveExists");
  expect(moving?.moves).not.toEqual([]);
});

test("a full board on which 2048 is overlooked loses its other tiles", async () => {
  const sortsAsText = startingWith("maxTileExists", "return board.toRows().flat().sort().at(-1) === 2048;");
  const board = BUSY.map((row) => row.map((value) => value || 2048));
  const failure = await shrunk(sortsAsText, { board }, "maxTileExists");
  expect(failure.board.flat().filter(Boolean).sort()).toEqual([2048, 4]);
});
