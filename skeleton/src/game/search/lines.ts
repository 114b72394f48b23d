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
/** Enough for every line of a 4x4 board. On a larger board, a new line may push an old one out of its slot. */
const SLOTS = 65_537;

/** `clz32` counts the zeros before the first 1 among 32 bits, which is a quick way to a logarithm. */
export function gridOf(rows: Rows): Grid {
  return rows.flat().map((value) => (value > 1 ? Math.min(31 - Math.clz32(value), RANKS - 1) : 0));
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
  const keys = new Float64Array(SLOTS).fill(-1);
  const answers = new Array<Answer>(SLOTS);
  return (grid, line) => {
    let key = 0;
    for (let at = 0; at < line.length; at++) key = key * RANKS + grid[line[at]];

    const slot = key % SLOTS;
    if (keys[slot] !== key) {
      answers[slot] = work(grid, line);
      keys[slot] = key;
    }
    return answers[slot];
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
