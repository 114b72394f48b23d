// Tilts on 5x5 to 8x8. They cost the most to run, so each is aimed at a value, a lane or the far cells, on one side.
import { type Case, SIDE_NAMES } from "../../cases/case.js";
import { fromLines, type Line, range, withLine } from "../../cases/geometry.js";
import { VALUES } from "./generator.js";
import { isStill, PATTERNS } from "./lines.js";
import type { Random } from "./random.js";

const LARGE_SIZES = [5, 6, 7, 8];
const MOVING = PATTERNS.filter((line) => !isStill(line));

export function onLargeBoards(random: Random): Case[] {
  const lanes = LARGE_SIZES.flatMap((size) => range(size).map((lane) => ({ size, lane })));
  const alone = lanes.flatMap(({ size, lane }, index) =>
    // The only change is in this lane, so that the return value hangs on it: near the wall, then in the far cells.
    [MOVING[index], [...settled(size - 4), ...MOVING[MOVING.length - 1 - index]]].map((line, far) => {
      const side = SIDE_NAMES[(index + 2 * far) % 4];
      return { board: withLine(line, lane, side, size), startScore: 0, sides: [side] };
    }),
  );
  const crowded = LARGE_SIZES.flatMap((size) =>
    crowdedBoards(size, random).map((lines, index) => {
      const side = SIDE_NAMES[(index + size) % 4];
      return { board: fromLines(lines, side, size), startScore: 40_000, sides: [side] };
    }),
  );
  return [...alone, ...crowded];
}

/** Tiles that lie against the wall, and merge with no small one. */
function settled(length: number): Line {
  return range(length).map((depth) => (depth % 2 === 0 ? 64 : 512));
}

/** Boards as their lines. */
function crowdedBoards(size: number, random: Random): Line[][] {
  const ofEveryValue = VALUES.flatMap((value, index) => {
    const others = range(size - 2).map((depth) => VALUES[(index + 1 + depth) % 10]);
    // A value crosses the whole board to merge, and merges in the last two cells of a full line.
    return [
      [value, ...others.map(() => 0), value],
      [...others, value, value],
    ];
  });
  return [
    ...range(Math.ceil(ofEveryValue.length / size)).map((board) =>
      ofEveryValue.slice(board * size, (board + 1) * size),
    ),
    // Nothing moves, in lines of each length.
    range(size).map((lane) => settled(lane + 1)),
    // The only change is one step, or one merge, at the far end of the last lane.
    ...[
      [0, 2],
      [2, 2],
    ].map((end) => range(size).map((lane) => (lane < size - 1 ? settled(size) : [...settled(size - 2), ...end]))),
    random.board(size, [0, 256, 256, 512, 512, 1024]),
    random.board(size, [0, 0, ...VALUES]),
  ];
}
