// The reference answers every generated case, so it is held to the rules by properties that do not repeat its code.
import fc from "fast-check";
import { expect, test } from "vitest";
import { mirrorCase } from "../../exercises/2048/cases/boards.js";
import { type Rows, SIDE_NAMES, type SideName, type TaskId } from "../../exercises/2048/cases/case.js";
import { linesOf, rotate, rotateSide, tilesOf } from "../../exercises/2048/cases/geometry.js";
import { expected } from "../../exercises/2048/suite/answer.js";

const PALETTES = [
  [0, 0, 0, 2, 4],
  [0, 2, 2, 4, 8],
  [2, 4],
  [0, 512, 1024],
  [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024],
];
const boards = fc.tuple(fc.integer({ min: 2, max: 8 }), fc.constantFrom(...PALETTES)).chain(([size, values]) => {
  const square = { minLength: size, maxLength: size };
  return fc.array(fc.array(fc.constantFrom(...values), square), square);
});

const tilt = (board: Rows, side: SideName, startScore = 0) => expected("tilt", { board, startScore, sides: [side] })[0];
const ask = (task: TaskId, board: Rows) => expected(task, { board, startScore: 0, sides: [] })[0].answer;
const total = (board: Rows, worth: (value: number) => number) =>
  tilesOf(board.flat()).reduce((sum, value) => sum + worth(value), 0);

function property(name: string, holds: (board: Rows, side: SideName) => void) {
  test(name, () => fc.assert(fc.property(boards, fc.constantFrom(...SIDE_NAMES), holds), { seed: 2048, numRuns: 300 }));
}

property("a tilt keeps the sum of the tiles", (board, side) => {
  expect(total(tilt(board, side).board, Number)).toBe(total(board, Number));
});

property("a turned board gives the turned result", (board, side) => {
  const straight = tilt(board, side);
  expect(tilt(rotate(board, 1), rotateSide(side, 1))).toEqual({ ...straight, board: rotate(straight.board, 1) });
});

property("a mirrored board gives the mirrored result", (board, side) => {
  const mirrored = mirrorCase({ board, startScore: 0, sides: [side] });
  const result = tilt(board, side).board.map((values) => values.toReversed());
  expect(tilt(mirrored.board, mirrored.sides[0]).board).toEqual(result);
});

property("a tilt reports a change exactly when there is one, and ends facing north", (board, side) => {
  const after = tilt(board, side);
  expect(after).toMatchObject({ changed: String(after.board) !== String(board), perspective: "NORTH" });
});

property("the score grows by the value of each new tile, wherever it stood", (board, side) => {
  // Merging two tiles into one of value v raises this total by exactly v.
  const worth = (value: number) => value * Math.log2(value);
  const after = tilt(board, side, 100);
  expect(after.gained).toBe(total(after.board, worth) - total(board, worth));
});

property("each line is packed against the wall, with equal tiles paired off once from the front", (board, side) => {
  const paired = linesOf(board, side).map((line) => {
    const text = `${tilesOf(line).join(" ")} `.replace(/\b(\d+) \1 /g, (_, value) => `${2 * value} `);
    return line.map((_, place) => Number(text.split(" ")[place] ?? 0));
  });
  expect(linesOf(tilt(board, side).board, side)).toEqual(paired);
});

property("a move exists exactly when some tilt changes the board, or it has no tile", (board) => {
  const canTilt = SIDE_NAMES.some((side) => tilt(board, side).changed);
  expect(ask("atLeastOneMoveExists", board)).toBe(canTilt || total(board, Number) === 0);
});

property("an empty cell and a 2048 are found wherever they are", (board, side) => {
  for (const rows of [board, tilt(board, side).board]) {
    expect(ask("emptySpaceExists", rows)).toBe(rows.flat().includes(0));
    expect(ask("maxTileExists", rows)).toBe(rows.flat().includes(2048));
  }
});
