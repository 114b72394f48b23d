// A search tries thousands of tilts, and meets the same rows and columns again and again.
// So your Model is asked about each line only once, and its answer is remembered.
import { Side } from "../../side.js";
import type { Rows } from "../state.js";
import type { Tilted } from "../tasks/tasks.js";

/** A board as one list, in reading order. A cell holds a rank: 0 for empty, 1 for a 2, 2 for a 4, 3 for an 8... */
export type Grid = number[];

/** The places in a grid of one row or one column. */
export type Line = number[];

export type Tilt = (rows: Rows, side: Side) => Tilted;

const RANKS = 16;
/** Large boards have too many different lines to keep them all. */
const MOST_REMEMBERED = 100_000;

export function gridOf(rows: Rows): Grid {
  return rows.flat().map((value) => (value > 1 ? Math.min(Math.round(Math.log2(value)), RANKS - 1) : 0));
}

export function linesOf(size: number): { rows: Line[]; columns: Line[] } {
  const indices = Array.from({ length: size }, (_, index) => index);
  return {
    rows: indices.map((y) => indices.map((x) => y * size + x)),
    columns: indices.map((x) => indices.map((y) => y * size + x)),
  };
}

/** Gives a function that does the same as `work`, but works out its answer only once for the same ranks. */
export function remembering<Answer>(work: (grid: Grid, line: Line) => Answer): (grid: Grid, line: Line) => Answer {
  const answers = new Map<number, Answer>();
  return (grid, line) => {
    let key = 0;
    for (let at = 0; at < line.length; at++) key = key * RANKS + grid[line[at]];

    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size >= MOST_REMEMBERED) answers.clear();
      answer = work(grid, line);
      answers.set(key, answer);
    }
    return answer;
  };
}

/** Gives a function that foresees the grid after your Model's tilt towards `side`, or null for no change. */
export function foreseeing(tilt: Tilt, side: Side, size: number): (grid: Grid) => Grid | null {
  const { rows, columns } = linesOf(size);
  const lines = side === Side.EAST || side === Side.WEST ? rows : columns;

  const askModel = remembering((grid, line) => {
    const valueAt = (place: number): number => (line.includes(place) && grid[place] ? 2 ** grid[place] : 0);
    const lineAlone = rows.map((places) => places.map(valueAt));
    const tilted = tilt(lineAlone, side);
    const after = gridOf(tilted.rows);
    return { ranks: line.map((place) => after[place]), changed: tilted.changed };
  });

  return (grid) => {
    let after: Grid | null = null;
    for (const line of lines) {
      const { ranks, changed } = askModel(grid, line);
      if (!changed) continue;
      after ??= grid.slice();
      for (let at = 0; at < size; at++) after[line[at]] = ranks[at];
    }
    return after;
  };
}
