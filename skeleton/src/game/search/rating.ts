// A guess at how promising a board is, for when the search can look no further. Higher is better.
import { type Grid, linesOf, remembering } from "./lines.js";

/** For each cell with no tile. */
const ROOM = 300;
/** Against each tile, and much more against a large one, so that merging pays. */
const CLUTTER = 10;
/** Against a line that goes both up and down. Large tiles then gather in a corner, in order. */
const DISORDER = 40;

export function rating(size: number): (grid: Grid) => number {
  const { rows, columns } = linesOf(size);
  const lines = [...rows, ...columns];
  const rate = remembering((grid, line) => rateLine(line.map((place) => grid[place])));
  return (grid) => {
    let total = 0;
    for (const line of lines) total += rate(grid, line);
    return total;
  };
}

function rateLine(ranks: number[]): number {
  let total = 0;
  let uphill = 0;
  let downhill = 0;
  ranks.forEach((rank, at) => {
    total += rank ? -CLUTTER * rank ** 3.5 : ROOM;
    const step = at > 0 ? rank ** 3 - ranks[at - 1] ** 3 : 0;
    if (step > 0) uphill += step;
    else downhill -= step;
  });
  return total - DISORDER * Math.min(uphill, downhill);
}
