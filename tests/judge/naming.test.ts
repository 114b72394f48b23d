import { describe, expect, test } from "vitest";
import type { TaskId } from "../../exercises/2048/cases/case.js";
import { visibleFailure } from "../../exercises/2048/cases/failure.js";
import { NEVER_ENDS } from "../../grader/exercise/examples.js";
import { EXAMPLES } from "../support/exercise.js";
import { edited, MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import { example, judgeSource, linesIn, namesIn, problemsIn, SUITE } from "./in-process.js";

const WRONG = EXAMPLES.wrong.filter(({ mistake }) => mistake !== NEVER_ENDS);
const tiltStartingWith = (code: string, source = REFERENCE) => startingWith("tilt", code, source);
const ALWAYS_CHANGED = edited("if (freeRow !== row) changed = true;", "changed = true;");
const alsoMergingTwice = (source: string) =>
  edited("mergeable = null;\n        changed", "mergeable = 2 * tile.value;\n        changed", source);

test("there is an example for each mistake that a result can hold", () => {
  expect([...new Set(WRONG.map(({ mistake }) => mistake))].sort().join(" ")).toBe(
    "changes-board counts-non-neighbours fixed-size keeps-state leaves-gap merges-across-tile merges-twice " +
      "merges-wrong-pair misses-cells misses-merge misses-pairs moves-nothing moves-onto-different-tile " +
      "moves-stale-tile moves-wrong-way off-board " +
      "perspective-not-reset reads-empty-cell reports-change-without-moving reports-no-change returns-non-boolean " +
      "swaps-column-and-row wrong-on-some-sides wrong-score",
  );
});

test.each(WRONG)("$submission.id has that one mistake, on every check that it fails", async (wrong) => {
  const result = await judgeSource(wrong.submission.files[0].text, wrong.task);
  const [first, ...rest] = result.checks.filter(({ failure }) => failure);
  expect(first.sameAs).toBeUndefined();
  for (const check of rest) expect(check.sameAs).toBe(first.id);
  for (const { failure } of [first, ...rest]) {
    expect(failure?.mistake).toMatchObject({
      id: wrong.mistake,
      message: expect.stringMatching(/\. (Look|Follow|Write) /),
    });
  }
});

describe("the names of a task, in the order of the report", () => {
  const TILTS: [string, string, string[]][] = [
    ["north only, idle elsewhere", tiltStartingWith('if (side !== "NORTH") return false;'), ["wrong-on-some-sides"]],
    ["a crash on one side", tiltStartingWith('if (side === "WEST") this.board.tile(9, 9);'), ["wrong-on-some-sides"]],
    ["a score on one side", tiltStartingWith('if (side === "SOUTH") this.score++;'), ["wrong-on-some-sides"]],
    ["a column left out", edited("col < this.board.size", "col < this.board.size - 1"), ["leaves-gap"]],
    [
      "a merge rule and the return value",
      alsoMergingTwice(ALWAYS_CHANGED),
      ["merges-twice", "reports-change-without-moving"],
    ],
    [
      "a merge rule and the size",
      edited("row = this.board.size - 1", "row = 3", MERGES_TWICE),
      ["merges-twice", "fixed-size"],
    ],
    [
      "a merge rule and the sides",
      edited("Perspective(side)", "Perspective(Side.NORTH)", MERGES_TWICE),
      ["wrong-on-some-sides", "merges-twice"],
    ],
    [
      "sides that are not written do not excuse north",
      tiltStartingWith('if (side !== "NORTH") return false;', ALWAYS_CHANGED),
      ["wrong-on-some-sides", "reports-change-without-moving"],
    ],
    [
      "a change that is remembered for ever",
      edited("NORTH);\n    return changed;", "NORTH);\n    return (this.ever ||= changed);"),
      ["keeps-state"],
    ],
    [
      "a change that all models remember",
      `let ever = false;${edited("NORTH);\n    return changed;", "NORTH);\n    return (ever ||= changed);")}`,
      ["keeps-state"],
    ],
    ["a score that is replaced", edited("this.score +=", "this.score ="), ["wrong-score"]],
    [
      "a number for a boolean",
      edited("NORTH);\n    return changed;", "NORTH);\n    return +changed;"),
      ["returns-non-boolean"],
    ],
    [
      "an empty cell handed to move",
      tiltStartingWith("this.board.move(0, 0, this.board.tile(0, 0));"),
      ["reads-empty-cell"],
    ],
    [
      "a merge too few, and a merge too many",
      edited(
        "if (tile.value === mergeable)",
        "if (tile.value === mergeable && (col > 0 || tile.value !== 8))",
        MERGES_TWICE,
      ),
      ["misses-merge", "merges-twice"],
    ],
    [
      "the wrong pair as a result of a missed merge",
      edited("mergeable = tile.value;", "mergeable = freeRow === this.board.size - 1 ? null : tile.value;"),
      ["misses-merge"],
    ],
    ["a loop on one side", tiltStartingWith('while (side === "EAST") this.board.tile(0, 0);'), ["none"]],
    [
      "a board of another size in place of the given one",
      tiltStartingWith("this.board = this.board.constructor.fromRows([[0, 0], [0, 0]]);"),
      ["none"],
    ],
    ["nothing moves", tiltStartingWith("return false;"), ["moves-nothing"]],
    [
      "tiles go the wrong way",
      edited("Perspective(side)", 'Perspective({ NORTH: "SOUTH", SOUTH: "NORTH", EAST: "WEST", WEST: "EAST" }[side])'),
      ["moves-wrong-way"],
    ],
    ["an error of its own", tiltStartingWith('throw new Error("not yet");'), ["none"]],
    ["a null that is no empty cell", tiltStartingWith("null.length;"), ["none"]],
    ["a recursion without end", tiltStartingWith("this.tilt(side);"), ["none"]],
  ];
  test.each(TILTS)("%s", async (_, source, names) => {
    expect(namesIn(await judgeSource(source, "tilt"))).toEqual(names);
  });

  const PREDICATES: [TaskId, string, string[]][] = [
    ["emptySpaceExists", "return true;", ["none"]],
    ["emptySpaceExists", "return !board.toRows().flat().includes(0);", ["none"]],
    ["emptySpaceExists", "board.tile(0, 0).toString();", ["reads-empty-cell"]],
    ["emptySpaceExists", "return board.toRows().flat().slice(0, 16).includes(0);", ["fixed-size"]],
    ["maxTileExists", "return board.size === 2;", ["none"]],
    ["emptySpaceExists", "if (board.size === 2) return true; return board.toRows()[0].includes(0);", ["misses-cells"]],
    ["maxTileExists", "return false;", ["none"]],
    ["maxTileExists", "return Math.max(...board.toRows().flat()) >= 1024;", ["none"]],
    ["maxTileExists", "return board.toRows().slice(1).flat().includes(2048);", ["misses-cells"]],
    ["atLeastOneMoveExists", "return false;", ["none"]],
    ["atLeastOneMoveExists", "return true;", ["none"]],
    ["atLeastOneMoveExists", "return emptySpaceExists(board);", ["misses-pairs"]],
    [
      "atLeastOneMoveExists",
      "if (new Set(board.toRows()[0]).size < board.size) return true;",
      ["counts-non-neighbours"],
    ],
    ["atLeastOneMoveExists", "if (board.tile(0, 0)?.value === 2) return true;", ["none"]],
  ];
  test.each(PREDICATES)("%s: %s", async (task, code, names) => {
    expect(namesIn(await judgeSource(startingWith(task, code), task))).toEqual(names);
  });
});

test.each([
  ["tilt", tiltStartingWith('if (side === "WEST") return false;'), "only when tilting west."],
  ["tilt", example("tilt.wrong-on-some-sides"), "only when tilting east, south or west."],
  [
    "tilt",
    tiltStartingWith('if (side === "WEST" || side === "EAST") return false;'),
    "only when tilting east or west.",
  ],
  ["emptySpaceExists", edited("row < board.size", "row < board.size - Number(col === 2)"), "the empty cell (2, 3)"],
  ["maxTileExists", edited("let col = 0; col < board.size", "let col = 0; col < board.size - 1"), "the 2048 in (3, 3)"],
  ["tilt", example("tilt.fixed-size"), "on this 2x2 one"],
  ["tilt", example("tilt.off-board"), "from 0 to 3,"],
  ["maxTileExists", example("maxTileExists.misses-cells"), "the 2048 in (0, 3)"],
  ["emptySpaceExists", example("emptySpaceExists.misses-cells"), "the empty cell (0, 3)"],
  ["atLeastOneMoveExists", edited("col + 1 < board.size", "col + 2 < board.size"), "those in (2, 1) and (3, 1)"],
  ["atLeastOneMoveExists", edited("row + 1 < board.size", "row + 2 < board.size"), "those in (3, 2) and (3, 3)"],
])("a message about %s points at what went wrong (%#)", async (task: TaskId, source, words) => {
  expect(problemsIn(await judgeSource(source, task))[0].mistake?.message).toContain(words);
});

test("the status of each check fits the failure that it shows", async () => {
  // It misses simple merges, and crashes on some of the lines that later checks hold.
  const { checks } = await judgeSource(edited("move(col, freeRow + 1, tile)", "move(col, freeRow - 1, tile)"), "tilt");
  const shown = checks.flatMap((check) => {
    const failure = visibleFailure(check);
    return failure
      ? `${check.status} ${"error" in failure && failure.error ? "error" : ""}${failure.actual ? "actual" : ""}`
      : [];
  });
  expect(shown.filter((each) => each !== "failed actual" && each !== "crashed error")).toEqual([]);
  expect(shown.length).toBeGreaterThan(3);
});

test("a timeout after another fault is still shown with its own board", async () => {
  const source = tiltStartingWith(
    "while (this.board.size === 4 && this.score === 12) this.board.tile(0, 0);",
    MERGES_TWICE,
  );
  const result = await judgeSource(source, "tilt");
  const timedOut = result.checks.find(({ status }) => status === "timeout");
  expect(timedOut?.failure).toMatchObject({ startScore: 12, error: { message: expect.any(String) } });
  expect(timedOut?.failure?.mistake).toBeUndefined();
  expect(linesIn(problemsIn(result)[0])).toBe("2,2,4,_");
});

test.each(WRONG)(
  "$submission.id gets its name from other sizes alone, where the other checks are hidden",
  async (wrong) => {
    const tasks = SUITE.tasks.map((task) => ({
      ...task,
      checks: task.checks.slice(-1).map((check) => ({ ...check, borrows: [] })),
    }));
    const names = namesIn(await judgeSource(wrong.submission.files[0].text, wrong.task, { ...SUITE, tasks }));
    expect(names.filter((name) => name !== "none" && name !== wrong.mistake)).toEqual([]);
  },
);
