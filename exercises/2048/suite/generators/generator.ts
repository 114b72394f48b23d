import type { Case, Rows } from "../../cases/case.js";
import { makeRows, range } from "../../cases/geometry.js";
import type { Random } from "./random.js";

/** The generated cases of one check. */
export interface Generator {
  /** The same for every seed, so that they can ship in the handout. */
  fixed(random: Random): Case[];
  /** A few more of the same kinds, which a memorised answer cannot know. */
  seeded?(random: Random): Case[];
}

export const OTHER_SIZES = [2, 3, 5, 6, 7, 8];

/** 2 to 1024: every tile of a game that is not yet won. */
export const VALUES = range(10).map((index) => 2 << index);

/**
 * A full board on which no move exists, and on which equal tiles are far apart.
 * It leaves out `VALUES[spare]`, so that this value can be put anywhere without making a pair.
 */
export function stuckBoard(size: number, spare = 9): Rows {
  return makeRows(size, (row, col) => VALUES[(spare + 1 + ((4 * row + col) % 9)) % 10]);
}

export function checkerboard(size: number, first: number, second: number): Rows {
  return makeRows(size, (row, col) => ((row + col) % 2 === 0 ? first : second));
}

export function filledBoard(size: number, value: number): Rows {
  return makeRows(size, () => value);
}
