import { type Case, type Rows, SIDE_NAMES, type SideName } from "../../cases/case.js";
import {
  allLines,
  cellsOf,
  fromLines,
  type Line,
  makeRows,
  range,
  rotate,
  withCell,
  withLine,
} from "../../cases/geometry.js";
import { games, gamesOnOtherSizes } from "./games.js";
import { checkerboard, filledBoard, type Generator, OTHER_SIZES, stuckBoard, VALUES } from "./generator.js";
import { onLargeBoards } from "./large-boards.js";
import { EVERY_LINE, MERGE_MEETS_EQUAL, PATTERNS, SIMPLE_MERGES, SLIDES, STILL_LINES, THREE_EQUAL } from "./lines.js";
import type { Random } from "./random.js";

const OTHER_SIDES = SIDE_NAMES.slice(1);
const CROWDED = [0, 2, 2, 4, 4, 8];
/** Each two different values meet, both ways round. */
const UNEQUAL_VALUES = VALUES.flatMap((low, index) => VALUES.slice(index + 1).map((high) => [low, high, low, 0]));

export const TILT_GENERATORS: Record<string, Generator> = {
  "north-slides": { fixed: () => [...loneTiles(), ...alone(SLIDES, "NORTH"), ...packed(SLIDES, "NORTH")] },
  "north-merges": { fixed: () => [...alone(SIMPLE_MERGES, "NORTH"), ...packed(SIMPLE_MERGES, "NORTH")] },
  "other-sides": {
    fixed: () => {
      // The very boards that go north, so that whatever goes wrong on these alone is a matter of the side.
      const north = [...loneTiles(), ...packed(SLIDES, "NORTH"), ...packed(SIMPLE_MERGES, "NORTH")];
      return OTHER_SIDES.flatMap((side) =>
        north.map(({ board }) => tilt(rotate(board, SIDE_NAMES.indexOf(side)), side)),
      );
    },
  },
  "merge-once": { fixed: () => alone(MERGE_MEETS_EQUAL, "NORTH") },
  "three-equal": { fixed: () => alone(THREE_EQUAL, "NORTH") },
  "every-line": {
    fixed: () =>
      SIDE_NAMES.flatMap((side) => [
        // Lines that share a board hide each other's part in the return value, so each pattern also stands alone.
        ...alone(PATTERNS, side),
        ...packed(EVERY_LINE, side),
        ...packed(STILL_LINES, side, 36),
        ...mergeOfEveryValue(side),
        ...fullBoards(side),
        ...winningTilts(side),
        ...packed(
          UNEQUAL_VALUES.filter((_, index) => SIDE_NAMES[index % 4] === side),
          side,
        ),
      ]),
    seeded: (random) => range(24).map(() => randomTilts(random, 4, 1)),
  },
  "several-tilts": {
    fixed: (random) => [
      ...mergeThenTiltAgain(),
      ...SIDE_NAMES.map(blockedThenFree),
      ...range(8).map(() => randomTilts(random, 4, 4)),
      ...games(random),
    ],
    seeded: (random) => range(4).map(() => randomTilts(random, 4, 4)),
  },
  "other-sizes": {
    fixed: (random) => [
      ...OTHER_SIZES.flatMap((size) => SIDE_NAMES.flatMap((side) => onOtherSize(size, side, random))),
      ...packed(allLines([0, 2, 4], 3), "NORTH"),
      ...packed(allLines([0, 2, 4], 5), "NORTH"),
      ...OTHER_SIZES.map((size) => randomTilts(random, size, 3)),
      ...onLargeBoards(random),
      ...gamesOnOtherSizes(random),
    ],
    // Small values, of which the fixed cases have many, so that the seed does not decide whether a fault is met.
    seeded: (random) => OTHER_SIZES.map((size) => tilt(random.board(size, CROWDED), random.pick(SIDE_NAMES))),
  },
};

function tilt(board: Rows, side: SideName, startScore = 0): Case {
  return { board, startScore, sides: [side] };
}

function loneTiles(): Case[] {
  return cellsOf(4).map(([row, col]) => tilt(withCell(filledBoard(4, 0), row, col, 2), "NORTH"));
}

/** Each line on an otherwise empty board. */
export function alone(lines: Line[], side: SideName): Case[] {
  const shift = SIDE_NAMES.indexOf(side);
  return lines.map((line, index) => tilt(withLine(line, (index + shift) % line.length, side, line.length), side));
}

/** The lines, one to a lane. A line takes another lane on each side, beside lines that are unlike it. */
export function packed(lines: Line[], side: SideName, startScore = 0): Case[] {
  const size = lines[0].length;
  const boards = Math.ceil(lines.length / size);
  const shift = SIDE_NAMES.indexOf(side);
  return range(boards).map((board) => {
    const lanes = range(size).map((lane) => {
      const part = (lane + board + shift) % size;
      return lines[part * boards + ((board + 7 * part) % boards)];
    });
    return tilt(fromLines(lanes, side, size), side, startScore);
  });
}

function mergeOfEveryValue(side: SideName): Case[] {
  return VALUES.map((value, index) => {
    const other = VALUES[(index + 9) % 10];
    const line = index % 2 === 0 ? [value, 0, value, other] : [other, value, value, 0];
    return tilt(withLine(line, index % 4, side, 4), side, 100);
  });
}

/** The tilt that makes 2048 is finished like any other: behind the new tile, and in the lanes on both sides of it. */
function winningTilts(side: SideName): Case[] {
  const busy = range(4).map(() => [0, 2, 2, 4]);
  return [
    [1024, 1024, 2, 2],
    [0, 1024, 1024, 4],
    [1024, 1024, 1024, 1024],
  ].map((line, index) => tilt(fromLines(busy.with(index + 1, line), side, 4), side, 65000));
}

function fullBoards(side: SideName): Case[] {
  const stuck = stuckBoard(4, 0);
  const boards = [
    filledBoard(4, 2),
    stuck,
    checkerboard(4, 2, 4),
    makeRows(4, (row) => VALUES[row]),
    makeRows(4, (_, col) => VALUES[col]),
    withCell(withCell(stuck, 0, 0, 2), 0, 1, 2),
    withCell(withCell(stuck, 2, 3, 2), 3, 3, 2),
  ];
  return boards.map((board) => tilt(board, side, 60));
}

/** A tile that merged in one tilt must be free to merge in the next, whichever two sides they are. */
function mergeThenTiltAgain(): Case[] {
  return SIDE_NAMES.flatMap((first) => [
    ...range(4).map((lane) => ({ board: withLine([2, 2, 4, 8], lane, first, 4), sides: [first, first, first] })),
    ...SIDE_NAMES.map((second) => ({ board: filledBoard(4, 2), sides: [first, second, first, second] })),
  ]).map(({ board, sides }) => ({ board, startScore: 12, sides }));
}

/** A side to which nothing could move is tried again, once a tilt the other way has made room. */
function blockedThenFree(side: SideName, index: number): Case {
  const board = withLine([2, 4, 0, 0], index, side, 4);
  return { board, startScore: 12, sides: [side, SIDE_NAMES[(index + 2) % 4], side] };
}

function onOtherSize(size: number, side: SideName, random: Random): Case[] {
  const farTile = range(size).map((depth) => (depth === size - 1 ? 2 : 0));
  const boards = [
    withLine(farTile, 0, side, size),
    withLine(farTile.with(0, 2), size - 1, side, size),
    filledBoard(size, 2),
    checkerboard(size, 2, 4),
    random.board(size, CROWDED),
  ];
  return boards.map((board) => tilt(board, side));
}

export function randomTilts(random: Random, size: number, tilts: number): Case {
  // Four tilts of tiles up to 64 stay below 2048.
  const scale = random.pick(tilts === 1 ? [1, 1, 4, 32, 128] : [1, 1, 8]);
  const values = random.pick([CROWDED, [0, 0, 0, 2, 4], [2, 4, 8]]).map((value) => value * scale);
  return {
    board: random.board(size, values),
    startScore: 4 * random.between(1, 500),
    sides: range(tilts).map(() => random.pick(SIDE_NAMES)),
  };
}
