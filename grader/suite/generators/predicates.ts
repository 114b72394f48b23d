import { type Case, type Rows, SIDE_NAMES } from "../../../skeleton/checks/case.js";
import { cellsOf, fromLines, linesOf, range, withCell, withLine } from "../../common/geometry.js";
import { checkerboard, filledBoard, type Generator, OTHER_SIZES, stuckBoard, VALUES } from "./generator.js";
import type { Random } from "./random.js";

type Cell = [row: number, col: number];

export const EMPTY_SPACE_GENERATORS: Record<string, Generator> = {
  "every-cell": {
    fixed: () =>
      ask([
        ...inEachCell(stuckBoard(4), 0),
        ...[...VALUES, 2048].map((value) => filledBoard(4, value)),
        withCell(filledBoard(4, 2048), 2, 1, 0),
        ...range(4).map((index) => withCell(withCell(stuckBoard(4), index, 0, 0), index, 3, 0)),
      ]),
    seeded: (random) => ask(halfWith(random, 0, () => random.board(4, [...VALUES, 2048]))),
  },
  "other-sizes": {
    fixed: () => ask(OTHER_SIZES.flatMap((size) => [stuckBoard(size), ...inEachCell(stuckBoard(size), 0)])),
  },
};

export const MAX_TILE_GENERATORS: Record<string, Generator> = {
  "every-cell": {
    fixed: () =>
      ask([
        ...inEachCell(filledBoard(4, 0), 2048),
        ...inEachCell(stuckBoard(4, 0), 2048),
        ...VALUES.map((value, index) => withCell(filledBoard(4, 0), index % 4, index % 3, value)),
        filledBoard(4, 1024),
        filledBoard(4, 2048),
        // Written one after another, these cells read 2048.
        ...SIDE_NAMES.map((side) => withLine([2, 0, 4, 8], 1, side, 4)),
      ]),
    seeded: (random) => ask(halfWith(random, 2048, () => random.board(4, [0, 0, ...VALUES]))),
  },
  "other-sizes": {
    fixed: () => ask(OTHER_SIZES.flatMap((size) => [stuckBoard(size, 0), ...inEachCell(filledBoard(size, 0), 2048)])),
  },
};

export const MOVE_GENERATORS: Record<string, Generator> = {
  "empty-cells": {
    fixed: () => ask([stuckBoard(4), ...inEachCell(stuckBoard(4), 0), withCell(filledBoard(4, 2), 1, 2, 0)]),
  },
  "every-pair": {
    fixed: () => ask([stuckBoard(4, 0), ...withPairs(4, areNeighbours), ...withThirdTile()]),
    seeded: (random) => ask(range(6).map(() => withRandomPair(random, randomStuckBoard(random)))),
  },
  "near-misses": {
    fixed: () =>
      ask([
        checkerboard(4, 2, 4),
        checkerboard(4, 1024, 512),
        ...withPairs(4, (a, b) => !areNeighbours(a, b)),
        withCell(checkerboard(4, 2, 4), 1, 1, 4),
      ]),
    seeded: (random) => ask(range(6).map(() => randomStuckBoard(random))),
  },
  "other-sizes": {
    fixed: () =>
      ask(
        OTHER_SIZES.flatMap((size) => [
          stuckBoard(size),
          checkerboard(size, 2, 4),
          ...cellsOf(size)
            .filter((cell) => isCorner(cell, size))
            .map(([row, col]) => withCell(stuckBoard(size), row, col, 0)),
          ...withPairs(size, (a, b) => areNeighbours(a, b) && (isTried(a, size) || isTried(b, size))),
          ...withPairs(size, (a, b) => size <= 5 && isCorner(a, size) && isCorner(b, size) && !areNeighbours(a, b)),
        ]),
      ),
    seeded: (random) => ask(OTHER_SIZES.map((size) => randomFullBoard(random, size))),
  },
};

export function ask(boards: Rows[]): Case[] {
  return boards.map((board) => ({ board, startScore: 0, sides: [] }));
}

function isCorner([row, col]: Cell, size: number): boolean {
  return row % (size - 1) === 0 && col % (size - 1) === 0;
}

/** A wrong bound shows at a corner, so the large boards, which cost the most to run, are tried only there. */
function isTried(cell: Cell, size: number): boolean {
  return size <= 5 || isCorner(cell, size);
}

function inEachCell(rows: Rows, value: number): Rows[] {
  return cellsOf(rows.length)
    .filter((cell) => isTried(cell, rows.length))
    .map(([row, col]) => withCell(rows, row, col, value));
}

export function areNeighbours([row, col]: Cell, [otherRow, otherCol]: Cell): boolean {
  return Math.abs(row - otherRow) + Math.abs(col - otherCol) === 1;
}

/** For each wanted pair of cells, a board on which nothing could move but for two equal tiles in those cells. */
export function withPairs(size: number, wanted: (a: Cell, b: Cell) => boolean): Rows[] {
  const cells = cellsOf(size);
  const pairs = cells.flatMap((a, index) => cells.filter((b, at) => at > index && wanted(a, b)).map((b) => [a, b]));
  return pairs.map(([a, b], index) => {
    const spare = index % VALUES.length;
    return withCell(withCell(stuckBoard(size, spare), ...a, VALUES[spare]), ...b, VALUES[spare]);
  });
}

/** The only pair has a third equal tile in its line, apart from it or touching it, or round a corner. */
function withThirdTile(): Rows[] {
  const shapes: Cell[][] = [
    [
      [1, 0],
      [1, 2],
      [1, 3],
    ],
    [
      [2, 0],
      [2, 1],
      [2, 2],
    ],
    [
      [1, 1],
      [1, 2],
      [2, 1],
    ],
  ];
  return shapes
    .map((cells) => cells.reduce((rows, cell) => withCell(rows, ...cell, VALUES[0]), stuckBoard(4, 0)))
    .flatMap((rows) => SIDE_NAMES.map((side) => fromLines(linesOf(rows, "NORTH"), side, 4)));
}

/** Eight boards, of which every other one gets `value` in some cell. */
function halfWith(random: Random, value: number, makeBoard: () => Rows): Rows[] {
  return range(8).map((index) =>
    index % 2 === 0 ? makeBoard() : withCell(makeBoard(), ...random.pick(cellsOf(4)), value),
  );
}

// A seeded board is of the same kind as the fixed ones of its check, so that the seed does not decide a grade.
function randomStuckBoard(random: Random): Rows {
  return cellsOf(4).reduce(
    (rows, [row, col]) => {
      const free = VALUES.filter((value) => value !== rows[row - 1]?.[col] && value !== rows[row][col - 1]);
      return withCell(rows, row, col, random.pick(free));
    },
    filledBoard(4, 0),
  );
}

function withRandomPair(random: Random, rows: Rows): Rows {
  const [row, col] = random.pick(cellsOf(4));
  return withCell(rows, ...random.pick(cellsOf(4).filter((cell) => areNeighbours(cell, [row, col]))), rows[row][col]);
}

/** A board with no move, in which a few cells then get a random value, so that it may or may not have one. */
export function randomFullBoard(random: Random, size: number): Rows {
  let rows = stuckBoard(size, random.between(0, 9));
  for (let changes = 0; changes < 3; changes++) {
    rows = withCell(rows, ...random.pick(cellsOf(size)), random.pick(VALUES));
  }
  return rows;
}
