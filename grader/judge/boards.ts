// Facts about cases that shrinking and naming both need.
import type { AnsweredCase, Case, Rows, SideName } from "../../skeleton/checks/case.js";
import { cellsOf, rotate, rotateSide } from "../common/geometry.js";

/** The board as it should stand before the last tilt. */
export function boardBeforeLast({ board, expected }: AnsweredCase): Rows {
  return expected.at(-2)?.board ?? board;
}

export function lastSide({ sides }: Case): SideName {
  return sides.at(-1) ?? "NORTH";
}

/** The same case, begun after its first `tilts` tilts have been made rightly. */
export function skipTilts({ board, startScore, sides, expected }: AnsweredCase, tilts: number): Case {
  const made = expected.slice(0, tilts);
  const gained = made.reduce((sum, outcome) => sum + Number(outcome.gained), 0);
  return { board: made.at(-1)?.board ?? board, startScore: startScore + gained, sides: sides.slice(tilts) };
}

export function turnCase({ board, startScore, sides }: Case, quarters: number): Case {
  return { board: rotate(board, quarters), startScore, sides: sides.map((side) => rotateSide(side, quarters)) };
}

/** Left and right swapped. */
export function mirrorCase({ board, startScore, sides }: Case): Case {
  const mirror = (side: SideName): SideName => (side === "EAST" || side === "WEST" ? rotateSide(side, 2) : side);
  return { board: board.map((values) => values.toReversed()), startScore, sides: sides.map(mirror) };
}

export function hasGap(rows: Rows): boolean {
  return rows.some((values) => values.includes(0));
}

/** The first cell that passes the test, as the student would write it: "(col, row)". */
export function findCell(rows: Rows, test: (value: number) => boolean): string | undefined {
  const found = cellsOf(rows.length).find(([row, col]) => test(rows[row][col]));
  return found && nameCell(rows, ...found);
}

/** The first two equal neighbours, as "(col, row) and (col, row)". */
export function findPair(rows: Rows): string | undefined {
  for (const [row, col] of cellsOf(rows.length)) {
    if (rows[row][col] === rows[row][col + 1]) return `${nameCell(rows, row, col)} and ${nameCell(rows, row, col + 1)}`;
    if (rows[row][col] === rows[row + 1]?.[col])
      return `${nameCell(rows, row + 1, col)} and ${nameCell(rows, row, col)}`;
  }
  return undefined;
}

function nameCell(rows: Rows, fromTop: number, col: number): string {
  return `(${col}, ${rows.length - 1 - fromTop})`;
}
