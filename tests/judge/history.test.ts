// Faults that show only in a game, beside another model, on a large board, or in what a board holds.

import { expect, test } from "vitest";
import { describeFailure } from "../../exercises/2048/drawing/describe.js";
import { picturesOf } from "../../exercises/2048/drawing/draw.js";
import { checkOf, gradeSources } from "../support/cli.js";
import { suiteOf } from "../support/exercise.js";
import { edited, startingWith } from "../support/sources.js";
import { example, judgeSource, problemsIn, SUITE, taskIn } from "./in-process.js";

const firstFailure = async (source: string, task = "tilt") => problemsIn(await judgeSource(source, task))[0];

test("one game lasts for more tilts than a byte can count", () => {
  const cases = taskIn(SUITE, "tilt").checks.flatMap((check) => check.cases);
  expect(Math.max(...cases.map(({ sides }) => sides.length))).toBeGreaterThan(256);
});

test("a fault that needs a new tile is shrunk to two tilts and that tile", async () => {
  const failure = await firstFailure(example("tilt.keeps-state.blocked-side"));
  expect(failure).toMatchObject({ sides: ["NORTH", "NORTH"], events: [[], [{ kind: "add" }]] });
  expect(failure.before.flat().filter(Boolean)).toHaveLength(1);
  expect(describeFailure("tilt", failure).slice(0, 3)).toEqual([
    "The model is tilted north.",
    expect.stringMatching(/^A tile of \d is put in \(\d, \d\)\.$/),
    "Then tilt(Side.NORTH) left the wrong board.",
  ]);
});

test("a tile that is added before the only tilt is on the board that is drawn", async () => {
  const source = edited(
    "readonly board: Board) {}",
    "readonly board: Board) { this.last = String(board); }",
    edited("NORTH);\n    return changed;", "NORTH);\nreturn this.last !== (this.last = String(this.board));"),
  );
  const failure = await firstFailure(source);
  expect(failure).toMatchObject({ sides: ["NORTH"], events: [[{ kind: "add" }]], mistake: { id: "keeps-state" } });
  expect(failure.before).not.toEqual(failure.board);
});

test("a fault that needs a second model shows that model's board", async () => {
  const failure = await firstFailure(example("tilt.keeps-state.shared-board"));
  expect(failure).toMatchObject({ sides: ["NORTH"], events: [[{ kind: "other-model" }]] });
  expect(picturesOf(failure).map(({ title }) => title)).toEqual(["Second model", "Before", "Expected", "Yours"]);
});

test("a fault of long play keeps just the tilts that it needs, and is told in one sentence", async () => {
  const failure = await firstFailure(
    startingWith("tilt", "this.made = (this.made ?? 0) + 1;\nif (this.made > 200) return false;"),
  );
  expect(failure.sides).toHaveLength(201);
  expect(failure.mistake.id).toBe("keeps-state");
  expect(describeFailure("tilt", failure)[0]).toMatch(/^The model is first tilted 200 times/);
});

test("a predicate that remembers a board is asked twice", async () => {
  const failure = await firstFailure(example("emptySpaceExists.keeps-state"), "emptySpaceExists");
  expect(failure).toMatchObject({ sides: [], events: [[], [{ kind: "move" }]], mistake: { id: "keeps-state" } });
});

const ON_LARGE_BOARDS = {
  "a high value in the last cell of 8": "if (row === 0 && this.board.size === 8 && tile.value >= 256) continue;",
  "one inner lane of 7": "if (col === 3 && this.board.size === 7) continue;",
  "one value on 6x6": "if (tile.value === 128 && this.board.size === 6) mergeable = null;",
  "a slide across 8 cells": "if (freeRow - row === 7) continue;",
};

test.each(Object.entries(ON_LARGE_BOARDS))("a fault of %s is found with no seed", async (_, line) => {
  const source = edited("if (tile === null) continue;", `if (tile === null) continue;\n${line}`);
  expect((await judgeSource(source, "tilt", await suiteOf(undefined, null))).score).toBe(320);
});

test("the sandbox sees cells that are reordered, and values that are strings", async () => {
  const { results } = await gradeSources({
    reorders: startingWith("maxTileExists", 'board["cells"].reverse();'),
    strings: `import { Tile } from "./tile.js";\n${edited(
      "this.board.setViewingPerspective(Side.NORTH);",
      `this.board.setViewingPerspective(Side.NORTH);
      const corner = this.board.tile(0, 0);
      if (corner) this.board.addTile(new Tile(String(corner.value) as any, 0, 0));`,
    )}`,
  });
  expect(checkOf(results.reorders, "maxTileExists/changes-nothing").failure.mistake.id).toBe("changes-board");
  const { failure } = checkOf(results.strings, "tilt/every-line");
  expect(failure.actual.board[3][0]).toBe(1);
  expect(describeFailure("tilt", failure).at(-1)).toContain("not a number that a tile can have");
});
