// A failure on another size is blamed on the size only if it will not show on 4x4. The checks that would have shown it
// there may be hidden, so these cases are made from nothing but the failure itself.

import { lastSide } from "../cases/boards.js";
import type { Case, Rows } from "../cases/case.js";
import { cellsOf, linesOf, makeRows, range, tilesOf, withCell, withLine } from "../cases/geometry.js";
import { holds, PIECES } from "../cases/pieces.js";
import { USUAL_SIZE } from "../cases/size.js";

/** It has no 2, and no two equal tiles near each other. */
const STUCK = [
  [4, 8, 16, 32],
  [64, 128, 256, 512],
  [1024, 4, 8, 16],
  [32, 64, 128, 256],
];

export function onUsualSize(current: Case): Case[] {
  const { board, startScore, sides } = current;
  const boards = sides.length === 0 ? withOneFeature(board) : withPartOfLine(current);
  const repeated = makeRows(USUAL_SIZE, (row, col) => board[row % board.length][col % board.length]);
  return [...boards, repeated].map((rows) => ({ board: rows, startScore, sides }));
}

/** What the board holds (a 2048, a gap, or else perhaps two equal tiles), in each place where it could be. */
function withOneFeature(rows: Rows): Rows[] {
  const cells = cellsOf(USUAL_SIZE);
  const inEachCell = (base: Rows, value: number, from = 0): Rows[] =>
    cells.slice(from).map(([row, col]) => withCell(base, row, col, value));
  if (holds(rows, PIECES.win)) return inEachCell(STUCK, 2048);
  if (holds(rows, PIECES.gap)) return inEachCell(STUCK, 0);
  return [STUCK, ...inEachCell(STUCK, 2).flatMap((base, index) => inEachCell(base, 2, index + 1))];
}

/** Each run of four cells, or of four tiles, alone in the first lane or the last. */
function withPartOfLine(current: Case): Rows[] {
  const side = lastSide(current);
  return linesOf(current.board, side)
    .filter((line) => tilesOf(line).length > 0)
    .flatMap((line) => [line, tilesOf(line)])
    .flatMap((line) => range(Math.max(1, line.length - USUAL_SIZE + 1)).map((from) => line.slice(from)))
    .flatMap((part) => [0, USUAL_SIZE - 1].map((lane) => withLine(part, lane, side, USUAL_SIZE)));
}
