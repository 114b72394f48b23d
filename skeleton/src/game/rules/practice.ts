// The boards that your tasks are tried on before a game. Their answers are not here: rules.json holds a fingerprint of them.

import { Board } from "../../board.js";
import { Side } from "../../side.js";
import { Tile } from "../../tile.js";
import { diceFrom, roll } from "../dice.js";
import { inTurn, say } from "../say.js";
import type { Rows } from "../state.js";
import { PREDICATES, seeTests, type TaskName } from "../tasks/tasks.js";

/** A drill tries one task on every practice board. `tilt` takes a new Model for each tilt, and `tiltAgain` does not. */
export const DRILLS = [...PREDICATES, "tilt", "tiltAgain"] as const;
export type Drill = (typeof DRILLS)[number];

/** What the practice boards depend on. */
export interface Practice {
  size: number;
  winningTile: number | null;
}

export const USUAL_SIZE = 4;
/** It is not 0, so that a tilt that forgets the earlier score is noticed. */
export const PRACTICE_SCORE = 100;
const SMALL_VALUES = [0, 2, 4, 8];
const MIXED_BOARDS = 24;

export function taskOf(drill: Drill): TaskName {
  return drill === "tiltAgain" ? "tilt" : drill;
}

/** A short text that is the same for the same answers, and from which they cannot be read. */
export function fingerprintOf(answers: unknown[]): string {
  return diceFrom(JSON.stringify(answers)).toString(36);
}

export function describeFailedDrill(drill: Drill, size: number): string {
  const board = size === USUAL_SIZE ? say("practice-board") : say("practice-board-of-size", { size });
  const fault = drill === "tiltAgain" ? say("drill-tilt-again", { board }) : say("drill", { task: drill, board });
  return inTurn(fault, seeTests(taskOf(drill)));
}

/** Boards, each with the sides that it is tilted to in turn. Every line of tiles is tilted towards every side. */
export function practiceTilts(practice: Practice): { rows: Rows; sides: Side[] }[] {
  const boards = boardsToTilt(practice);
  return Object.values(Side).flatMap((side, index, all) => {
    const sides = [side, side, all[(index + 1) % all.length]];
    const isUpOrDown = side === Side.NORTH || side === Side.SOUTH;
    return boards.map((rows) => ({ rows: isUpOrDown ? boardOf(rows.length, (x, y) => rows[x][y]) : rows, sides }));
  });
}

/** Boards for the predicates: those that are tilted, and a stuck board with one cell changed in each way that matters. */
export function practiceBoards(practice: Practice): Rows[] {
  const { size, winningTile } = practice;
  const stuck = stuckBoard(size);
  const values = new Set([0, winningTile ?? 0, ...stuck.flat()]);
  const changed = [...values].flatMap((value) =>
    Array.from({ length: size * size }, (_, place) =>
      boardOf(size, (x, y) => (y * size + x === place ? value : stuck[y][x])),
    ),
  );
  return [...boardsToTilt(practice), ...changed];
}

/** One and the same board, again after each change: stuck, with a pair, with the pair merged, and stuck again. */
export function* changingBoard({ size, winningTile }: Practice): Generator<Board> {
  const stuck = stuckBoard(size);
  const board = Board.fromRows(stuck);
  const putInTopRow = (values: number[]): void => {
    for (const [col, value] of values.entries()) board.addTile(new Tile(value, col, size - 1));
  };
  const half = valuesBelow(winningTile).at(-1) ?? 2;
  yield board;
  putInTopRow([half, half]);
  yield board;
  board.move(0, size - 1, new Tile(half, 1, size - 1));
  yield board;
  putInTopRow(stuck[0]);
  yield board;
}

export function boardsToTilt({ size, winningTile }: Practice): Rows[] {
  const stuck = stuckBoard(size);
  const values = valuesBelow(winningTile);
  const withPair = (value: number, rest: Rows) => boardOf(size, (x, y) => (y === 0 && x < 2 ? value : rest[y][x]));
  const empty = boardOf(size, () => 0);
  const chequered = boardOf(size, (x, y) => ((x + y) % 2 === 0 ? 2 : 4));
  return [
    ...(size <= USUAL_SIZE ? everyLine(size) : []),
    ...mixedBoards(size, MIXED_BOARDS, [0, 2, 2, 4, 4, 8]),
    ...values.flatMap((value) => [withPair(value, empty), withPair(value, stuck)]),
    boardOf(size, () => 2),
    chequered,
    stuck,
  ];
}

/** Boards whose cells are drawn from `values` by dice. They are the same every time. */
export function mixedBoards(size: number, count: number, values: number[]): Rows[] {
  let dice = diceFrom(`${size} ${values}`);
  const draw = (): number => {
    const [chance, next] = roll(dice);
    dice = next;
    return values[Math.floor(chance * values.length)];
  };
  return Array.from({ length: count }, () => boardOf(size, draw));
}

/** The tiles that can be on the board of a game that goes on: 2, 4, 8 and so on. */
export function valuesBelow(winningTile: number | null): number[] {
  return Array.from({ length: 16 }, (_, index) => 2 << index).filter((value) => value < (winningTile ?? Infinity));
}

/** Boards whose rows, taken together, are every line of small values. Line number n spells n in base 4. */
function everyLine(size: number): Rows[] {
  const base = SMALL_VALUES.length;
  return Array.from({ length: Math.ceil(base ** size / size) }, (_, board) =>
    boardOf(size, (x, y) => SMALL_VALUES[Math.floor((board * size + y) / base ** x) % base]),
  );
}

/** A full board on which a cell's four neighbours differ from it and from each other. */
function stuckBoard(size: number): Rows {
  return boardOf(size, (x, y) => 2 << ((x + 2 * y) % 5));
}

export function boardOf(size: number, valueAt: (x: number, y: number) => number): Rows {
  return Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => valueAt(x, y)));
}
