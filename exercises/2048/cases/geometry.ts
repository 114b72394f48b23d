// Boards as lanes. A lane is one row or column of a tilt, and its line of values is written from the wall.
import { type Rows, SIDE_NAMES, type SideName } from "./case.js";

export type Line = number[];

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function makeRows(size: number, valueAt: (row: number, col: number) => number): Rows {
  const indices = range(size);
  return indices.map((row) => indices.map((col) => valueAt(row, col)));
}

/** The board turned clockwise by a number of quarter turns. */
export function rotate(rows: Rows, quarters: number): Rows {
  const last = rows.length - 1;
  switch (((quarters % 4) + 4) % 4) {
    case 1:
      return makeRows(rows.length, (row, col) => rows[last - col][row]);
    case 2:
      return makeRows(rows.length, (row, col) => rows[last - row][last - col]);
    case 3:
      return makeRows(rows.length, (row, col) => rows[col][last - row]);
    default:
      return rows;
  }
}

export function rotateSide(side: SideName, quarters: number): SideName {
  return SIDE_NAMES[(((SIDE_NAMES.indexOf(side) + quarters) % 4) + 4) % 4];
}

/** The lines of a board that is tilted to `side`, from left to right for someone who faces that side. */
export function linesOf(rows: Rows, side: SideName): Line[] {
  const upright = rotate(rows, -SIDE_NAMES.indexOf(side));
  return makeRows(rows.length, (lane, depth) => upright[depth][lane]);
}

/** The board that has these lines. Lanes and cells that are left out are empty. */
export function fromLines(lines: (Line | undefined)[], side: SideName, size: number): Rows {
  const upright = makeRows(size, (depth, lane) => lines[lane]?.[depth] ?? 0);
  return rotate(upright, SIDE_NAMES.indexOf(side));
}

/** A board that is empty but for one line. */
export function withLine(line: Line, lane: number, side: SideName, size: number): Rows {
  const lines = range(size).map((index) => (index === lane ? line : undefined));
  return fromLines(lines, side, size);
}

export function withCell(rows: Rows, row: number, col: number, value: number): Rows {
  return rows.map((values, index) => (index === row ? values.with(col, value) : values));
}

/** Every line of this length over these values. */
export function allLines(values: number[], length: number): Line[] {
  if (length === 0) return [[]];
  const shorter = allLines(values, length - 1);
  return values.flatMap((value) => shorter.map((rest) => [value, ...rest]));
}

export function tilesOf(line: Line): number[] {
  return line.filter((value) => value !== 0);
}

/** Every [row, col] of a board, as drawn. */
export function cellsOf(size: number): [number, number][] {
  return range(size * size).map((index) => [Math.floor(index / size), index % size]);
}
