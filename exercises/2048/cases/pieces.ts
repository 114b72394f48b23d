// Finds pieces of a line on a board. Which pieces matter to a predicate is data: this code goes into every handout, which
// must hold nothing that reads as a solution.
import type { Rows } from "./case.js";
import { cellsOf } from "./geometry.js";
import PIECES from "./pieces.json" with { type: "json" };

/** A cell as it is drawn. */
type Place = [row: number, col: number];

/** What diagnosis and shrinking look for. A piece is one value, or two with a space between them. */
export { PIECES };

/** The cells of each place where one of the pieces stands, in a row or down a column, in reading order. */
export function findPieces(rows: Rows, pieces: string[]): Place[][] {
  const found: Place[][] = [];
  for (const [row, col] of cellsOf(rows.length)) {
    const first: Place = [row, col];
    const runs: Place[][] = [[first], [first, [row, col + 1]], [first, [row + 1, col]]];
    found.push(...runs.filter((run) => pieces.includes(run.map(([r, c]) => rows[r]?.[c]).join(" "))));
  }
  return found;
}

export function holds(rows: Rows, pieces: string[]): boolean {
  return findPieces(rows, pieces).length > 0;
}

/** The cells of the first piece that is found, as the student would write them: "(col, row)", from the bottom up. */
export function nameCells(rows: Rows, pieces: string[]): string[] {
  const [cells = []] = findPieces(rows, pieces);
  return cells.toSorted(([a], [b]) => b - a).map(([fromTop, col]) => `(${col}, ${rows.length - 1 - fromTop})`);
}
