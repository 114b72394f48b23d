// Cases enter the sandbox as a list of numbers, which QuickJS turns into boards far sooner than it reads JSON.

import { Board } from "../../../skeleton/src/board.js";
import type { Side } from "../../../skeleton/src/side.js";
import { Tile } from "../../../skeleton/src/tile.js";
import { type Case, type CaseEvent, type Rows, SIDE_NAMES } from "../cases/case.js";

export interface BuiltCase {
  board: Board;
  startScore: number;
  sides: Side[];
  /** The board's cells as they were given. */
  given: (Tile | null)[];
  /** For each call, or for none. */
  events: BuiltEvent[][];
}

export type BuiltEvent =
  | { kind: "add"; tile: Tile }
  | { kind: "move"; from: number[]; to: number[] }
  | { kind: "other-model"; board: Board; side: Side };

const EVENT_KINDS = ["add", "move", "other-model"] as const;

/** The private fields of a board, reached directly because this is the hottest code of a run. */
export interface Insides {
  size: number;
  cells: (Tile | null)[];
  side: Side;
}

/** On the host. Each list is its length and then its items; a board is its size, then each tile, then 0. */
export function pack(sets: Case[][]): number[] {
  const numbers = [sets.length];
  const packBoard = (board: Rows): void => {
    const size = board.length;
    numbers.push(size);
    for (let row = 0; row < size; row++) {
      const values = board[size - 1 - row];
      for (let col = 0; col < size; col++) if (values[col] !== 0) numbers.push(values[col], col, row);
    }
    numbers.push(0);
  };
  const packEvent = (event: CaseEvent): void => {
    numbers.push(EVENT_KINDS.indexOf(event.kind));
    if (event.kind === "add") numbers.push(event.value, ...event.cell);
    else if (event.kind === "move") numbers.push(...event.from, ...event.to);
    else {
      packBoard(event.board);
      numbers.push(SIDE_NAMES.indexOf(event.side));
    }
  };

  for (const cases of sets) {
    numbers.push(cases.length);
    for (const { board, startScore, sides, events = [] } of cases) {
      numbers.push(startScore, sides.length);
      for (const side of sides) numbers.push(SIDE_NAMES.indexOf(side));
      packBoard(board);
      numbers.push(events.length);
      for (const beforeCall of events) {
        numbers.push(beforeCall.length);
        beforeCall.forEach(packEvent);
      }
    }
  }
  return numbers;
}

/** In the sandbox. */
export function unpack(numbers: Float64Array): BuiltCase[][] {
  let at = 0;
  const next = (): number => numbers[at++] | 0;
  const listOf = <T>(item: () => T): T[] => {
    const list: T[] = [];
    for (let left = next(); left > 0; left--) list.push(item());
    return list;
  };
  const side = (): Side => SIDE_NAMES[next()] as Side;

  const nextBoard = (): Board => {
    const board = new Board(next());
    const { size, cells } = board as unknown as Insides;
    // `| 0` makes whole numbers of them, on which QuickJS is quicker.
    for (let value = next(); value !== 0; value = numbers[at++] | 0) {
      const col = numbers[at++] | 0;
      const row = numbers[at++] | 0;
      cells[row * size + col] = new Tile(value, col, row);
    }
    return board;
  };
  const event = (): BuiltEvent => {
    const kind = EVENT_KINDS[next()];
    if (kind === "add") return { kind, tile: new Tile(next(), next(), next()) };
    if (kind === "move") return { kind, from: [next(), next()], to: [next(), next()] };
    return { kind, board: nextBoard(), side: side() };
  };
  const eventsOfCall = (): BuiltEvent[] => listOf(event);
  const question = (): BuiltCase => {
    const startScore = numbers[at++];
    const sides = listOf(side);
    const board = nextBoard();
    const given = sides.length === 0 ? (board as unknown as Insides).cells.slice() : [];
    return { board, startScore, sides, given, events: listOf(eventsOfCall) };
  };
  return listOf(() => listOf(question));
}
