import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { sha256 } from "../../../../grader/common/hash.js";
import type { Rows } from "../../cases/case.js";
import { makeRows } from "../../cases/geometry.js";

export interface Random {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
  /** A board whose cells are picked from `values`. */
  board(size: number, values: readonly number[]): Rows;
}

/** The same text gives the same numbers on every machine. */
export function randomFrom(seed: string): Random {
  const digest = Buffer.from(sha256(seed), "hex");
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
  const between = (least: number, most: number): number => uniformInt(generator, least, most);
  const pick = <T>(choices: readonly T[]): T => choices[between(0, choices.length - 1)];
  return { between, pick, board: (size, values) => makeRows(size, () => pick(values)) };
}
