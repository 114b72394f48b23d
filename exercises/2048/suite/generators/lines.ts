// The families of lines that the checks of `tilt` are made from. All have four cells.
import { allLines, type Line, tilesOf } from "../../cases/geometry.js";

export const EVERY_LINE = allLines([0, 2, 4, 8], 4);

/** Every way to lay these tiles, in this order, in a line. */
function placements(tiles: number[]): Line[] {
  return allLines([0, 1], 4)
    .filter((taken) => tilesOf(taken).length === tiles.length)
    .map((taken) => {
      const rest = [...tiles];
      return taken.map((isTaken) => (isTaken ? (rest.shift() ?? 0) : 0));
    });
}

/** No two tiles are equal, so no merge rule matters. */
export const SLIDES = [
  [2, 4],
  [8, 2],
  [2, 4, 8],
  [16, 2, 8],
  [2, 8, 4, 16],
].flatMap(placements);

/** One pair, whose merged tile equals no other. */
export const SIMPLE_MERGES = [
  [2, 2],
  [8, 8],
  [2, 2, 8],
  [16, 4, 4],
  [2, 2, 8, 16],
  [16, 2, 2, 8],
  [2, 16, 4, 4],
].flatMap(placements);

/** A merged tile ends up beside an equal one. */
export const MERGE_MEETS_EQUAL = [
  [2, 2, 4],
  [4, 2, 2],
  [2, 2, 2, 2],
  [2, 2, 4, 4],
  [4, 4, 2, 2],
  [4, 2, 2, 4],
  [2, 2, 4, 8],
  [8, 4, 2, 2],
  [8, 2, 2, 4],
  [4, 2, 2, 8],
  [2, 4, 4, 8],
].flatMap(placements);

export const THREE_EQUAL = [
  [2, 2, 2],
  [8, 8, 8],
  [2, 2, 2, 8],
  [8, 2, 2, 2],
  [2, 4, 4, 4],
].flatMap(placements);

/** One line for each pattern of empty, equal and different cells: each new value is the next one up. */
export const PATTERNS = allLines([0, 2, 4, 8, 16], 4).filter((line) => {
  const values = [...new Set(tilesOf(line))];
  return values.length > 0 && values.every((value, index) => value === 2 << index);
});

export const STILL_LINES = EVERY_LINE.filter(isStill);

/** Nothing slides and nothing merges. */
export function isStill(line: Line): boolean {
  return line.every(
    (value, index) => index === 0 || value === 0 || (line[index - 1] !== 0 && line[index - 1] !== value),
  );
}
