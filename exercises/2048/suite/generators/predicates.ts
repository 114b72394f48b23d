import { type Case, type CaseEvent, type Rows, SIDE_NAMES } from "../../cases/case.js";
import { cellsOf, fromLines, linesOf, range, rotate, withCell, withLine } from "../../cases/geometry.js";
import { checkerboard, filledBoard, type Generator, OTHER_SIZES, stuckBoard, VALUES } from "./generator.js";
import type { Random } from "./random.js";

type Cell = [row: number, col: number];

/** Full boards with no move. A check that is not about them has them so that a constant answer cannot pass it. */
const NO_MOVE = [stuckBoard(4), checkerboard(4, 2, 4)];

export const EMPTY_SPACE_GENERATORS: Record<string, Generator> = {
  "every-cell": {
    fixed: () => [
      filledAndFreed(),
      ...ask([
        ...inEachCell(stuckBoard(4), 0),
        ...[...VALUES, 2048].map((value) => filledBoard(4, value)),
        withCell(filledBoard(4, 2048), 2, 1, 0),
        ...range(4).map((index) => withCell(withCell(stuckBoard(4), index, 0, 0), index, 3, 0)),
      ]),
    ],
    seeded: (random) => ask(halfWith(random, 0, () => random.board(4, [...VALUES, 2048]))),
  },
  "other-sizes": {
    fixed: () =>
      ask(
        OTHER_SIZES.flatMap((size) => [stuckBoard(size), filledBoard(size, 2048), ...inEachCell(stuckBoard(size), 0)]),
      ),
  },
};

export const MAX_TILE_GENERATORS: Record<string, Generator> = {
  "every-cell": {
    fixed: () => [
      wonAndReplaced(),
      ...ask([
        ...inEachCell(filledBoard(4, 0), 2048),
        ...inEachCell(stuckBoard(4, 0), 2048),
        ...VALUES.map((value, index) => withCell(filledBoard(4, 0), index % 4, index % 3, value)),
        filledBoard(4, 1024),
        filledBoard(4, 2048),
        // Written one after another, these cells read 2048.
        ...SIDE_NAMES.map((side) => withLine([2, 0, 4, 8], 1, side, 4)),
      ]),
    ],
    seeded: (random) => ask(halfWith(random, 2048, () => random.board(4, [0, 0, ...VALUES]))),
  },
  "other-sizes": {
    fixed: () =>
      ask(
        OTHER_SIZES.flatMap((size) => [
          stuckBoard(size, 0),
          filledBoard(size, 1024),
          filledBoard(size, 2048),
          withCell(stuckBoard(size, 0), size - 1, size - 2, 2048),
          ...inEachCell(filledBoard(size, 0), 2048),
        ]),
      ),
  },
};

export const MOVE_GENERATORS: Record<string, Generator> = {
  "empty-cells": {
    fixed: () => ask([...NO_MOVE, ...inEachCell(stuckBoard(4), 0), withCell(filledBoard(4, 2), 1, 2, 0)]),
  },
  pairs: { fixed: () => ask(NO_MOVE) },
  "every-pair": {
    fixed: () => [
      stuckAndFreed(),
      ...ask([...NO_MOVE, ...withPairs(4, areNeighbours), ...pairsOnCheckerboard(), ...withThirdTile()]),
    ],
    seeded: (random) => ask(range(6).map(() => withRandomPair(random, randomStuckBoard(random)))),
  },
  "near-misses": {
    fixed: () =>
      ask([
        ...NO_MOVE,
        stuckBoard(4, 0),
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
          ...withPairs(size, (a, b) => areNeighbours(a, b) && (isTried(a, size) || isCorner(b, size))),
          ...withPairAmongEquals(size),
          ...withPairs(size, (a, b) => isCorner(a, size) && isCorner(b, size) && !areNeighbours(a, b)),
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

/**
 * The large boards cost the most to run, so only some of their cells are tried: the corners, where a wrong bound shows,
 * the middle of the far edges, and a cell of every row and every column.
 */
function isTried([row, col]: Cell, size: number): boolean {
  const isOnFarEdge = Math.max(row, col) === size - 1 && Math.min(row, col) === size >> 1;
  return size <= 5 || isCorner([row, col], size) || isOnFarEdge || col === (row + 1) % size;
}

/** One board is asked about, and again after each event. */
function askAfter(board: Rows, ...changes: CaseEvent[]): Case {
  return { board, startScore: 0, sides: [], events: [[], ...changes.map((event) => [event])] };
}

function filledAndFreed(): Case {
  const board = withCell(checkerboard(4, 2, 4), 1, 1, 0);
  return askAfter(board, { kind: "add", value: 4, cell: [1, 2] }, { kind: "move", from: [2, 2], to: [1, 2] });
}

function wonAndReplaced(): Case {
  const board = withLine([1024, 1024, 2], 1, "NORTH", 4);
  return askAfter(board, { kind: "move", from: [1, 2], to: [1, 3] }, { kind: "add", value: 2, cell: [1, 3] });
}

/** The last gap is filled, and then a tile is exchanged for one that makes a pair, and back. */
function stuckAndFreed(): Case {
  const board = withCell(checkerboard(4, 2, 4), 1, 1, 0);
  return askAfter(board, ...[2, 4, 2].map((value): CaseEvent => ({ kind: "add", value, cell: [1, 2] })));
}

/** The only pair has equal tiles before it and after it in its line, which takes a long line. */
function withPairAmongEquals(size: number): Rows[] {
  if (size < 5) return [];
  const cols = [0, 2, 3, 5, 7].filter((col) => col < size);
  const rows = cols.reduce((board, col) => withCell(board, size - 2, col, VALUES[0]), stuckBoard(size, 0));
  return [rows, rotate(rows, 1)];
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

/** Code that compares the wrong cells can find equal tiles by luck on one background, but hardly on two. */
function pairsOnCheckerboard(): Rows[] {
  const inRow = range(3).map((col) => withCell(withCell(checkerboard(4, 2, 4), col, col, 8), col, col + 1, 8));
  return [...inRow, ...inRow.map((rows) => rotate(rows, 1))];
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
