// A guess at how promising a board is, for when the search can look no further. Higher is better.
import { type Grid, linesOf, remembering } from "./lines.js";

const ROOM = 300;
const CLUTTER = 10;
const DISORDER = 40;
const ROUGH = 0;
const P = 3;
const Q = 3.5;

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
    total += rank ? -CLUTTER * rank ** Q : ROOM;
    const step = at > 0 ? rank ** P - ranks[at - 1] ** P : 0;
    if (step > 0) uphill += step;
    else downhill -= step;
  });
  return total - DISORDER * Math.min(uphill, downhill) - ROUGH * (uphill + downhill);
}
