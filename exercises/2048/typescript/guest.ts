// Runs inside QuickJS, beside the submission. It is given boards and reports what happened; it knows no answers.
// Once the submission has loaded, any built-in may be patched, so the loops here use only indices and operators.
import type { Subject } from "../../../grader/runners/protocol.js";
import { beginRun } from "../../../grader/runners/typescript/guest/basics.js";
import {
  CALL_STEPS,
  CALLS_BEGUN,
  CALLS_DONE,
  FIRST_RECORD,
  MISSING_MARK,
} from "../../../grader/runners/typescript/guest/log.js";
import { givenExports } from "../../../grader/runners/typescript/guest/modules.js";
import { drawWhenPrinted } from "../../../grader/runners/typescript/guest/printing.js";
import { Board } from "../../../skeleton/src/board.js";
import { Side } from "../../../skeleton/src/side.js";
import { Tile } from "../../../skeleton/src/tile.js";
import { type BuiltCase, type BuiltEvent, type Insides, unpack } from "./pack.js";
import { installTrace, watchMoves } from "./trace.js";

export { define, describe, report } from "../../../grader/runners/typescript/guest/basics.js";

interface Model {
  board?: unknown;
  score: unknown;
  tilt(side: Side): unknown;
}

const { parse } = JSON;
const { set } = Reflect;
const GuestPromise = Promise;
const SIDE_NUMBERS: Record<Side, number> = { NORTH: 0, EAST: 1, SOUTH: 2, WEST: 3 };

/** The budget of one call, by the size of its board. */
const STEPS = Array.from({ length: 9 }, (_, size) => Math.max(600_000, 1000 * size ** 4));

let sets: BuiltCase[][] = [];
let log: Float64Array = new Float64Array(0);
let end = FIRST_RECORD;
let subject: unknown;
let isTilt = false;
let tracing = false;

Object.assign(givenExports, { "board.ts": { Board }, "tile.ts": { Tile }, "side.ts": { Side } });
drawWhenPrinted((value) => value instanceof Board);
Object.freeze(Side);

/** Builds the boards. The host keeps a copy of memory as it then stands, and starts each submission from that. */
export function prepare(packed: ArrayBuffer): void {
  sets = unpack(new Float64Array(packed));
}

/** Runs the submission's top level, and finds the task. */
export function start(wanted: string, buffer: ArrayBuffer, trace: number): void {
  log = new Float64Array(buffer);
  const task: Subject = parse(wanted);
  isTilt = task.class !== undefined;
  tracing = trace === 1;
  if (tracing) installTrace();
  subject = beginRun(task, tracing);
}

export function runSet(index: number): void {
  const cases = sets[index];
  end = FIRST_RECORD;
  for (let at = 0; at < cases.length; at++) {
    log[CALL_STEPS] = STEPS[cases[at].board.size];
    if (isTilt) runTilts(cases[at]);
    else runPredicate(cases[at]);
  }
}

function runPredicate({ board, given, events }: BuiltCase): void {
  const calls = events.length || 1;
  for (let step = 0; step < calls; step++) {
    log[CALLS_BEGUN]++;
    if (step > 0) board.setViewingPerspective(Side.NORTH);
    if (step < events.length) enact(events[step], board);
    if (tracing) watchMoves(board);
    const answer = (subject as (board: Board) => unknown)(board);
    // A predicate seldom changes its board, so the cells are reported only when they are not those that were given.
    record(answer, 0, board, !holds(board, given));
  }
}

function holds(board: Board, given: (Tile | null)[]): boolean {
  const { size, cells } = board as unknown as Insides;
  let cell = given.length;
  if (size * size !== cell) return false;
  while (cell-- > 0) if (cells[cell] !== given[cell]) return false;
  return true;
}

function enact(events: BuiltEvent[], board: Board): void {
  // The moves of the call before must not be taken for those of a second model that fails.
  if (tracing) watchMoves(board);
  for (let at = 0; at < events.length; at++) {
    const event = events[at];
    if (event.kind === "add") board.addTile(event.tile);
    else if (event.kind === "move") moveIfPossible(board, event.from, event.to);
    else new (subject as new (board: Board) => Model)(event.board).tilt(event.side);
  }
}

/** It is not possible only where the code has changed the board, which is a fault of the call before. */
function moveIfPossible(board: Board, from: number[], to: number[]): void {
  const tile = board.tile(from[0], from[1]);
  if (tile && (board.tile(to[0], to[1]) ?? tile).value === tile.value) board.move(to[0], to[1], tile);
}

function runTilts({ board: given, startScore, sides, events }: BuiltCase): void {
  log[CALLS_BEGUN]++;
  const model = new (subject as new (board: Board) => Model)(given);
  if (typeof model.tilt !== "function") throw new Error(MISSING_MARK);
  // A new model has to start at 0 by itself.
  if (startScore !== 0) set(model, "score", startScore);

  let board = given;
  // Read before the events, which must leave it alone.
  let before = startScore === 0 ? 0 : model.score;
  for (let step = 0; step < sides.length; step++) {
    if (step > 0) log[CALLS_BEGUN]++;
    if (step < events.length) enact(events[step], board);
    if (tracing) watchMoves(board);
    const changed = model.tilt(sides[step]);
    const after = model.score;
    // A model may put a new board in place of the one that it was given.
    const own = model.board;
    if (own !== board && own instanceof Board) board = own;
    record(changed, typeof before === "number" && typeof after === "number" ? after - before : Number.NaN, board, true);
    before = after;
    if (step + 1 < sides.length) board.setViewingPerspective(Side.NORTH);
  }
}

function record(returned: unknown, gained: number, board: Board, withCells: boolean): void {
  const { size, cells, side } = board as unknown as Insides;
  const numbers = log;
  let at = end;
  numbers[at++] = returned === false ? 0 : returned === true ? 1 : kindOf(returned);
  numbers[at++] = gained;
  numbers[at++] = SIDE_NUMBERS[side];
  numbers[at++] = withCells ? size : 0;
  let cell = withCells ? size * size : 0;
  end = at + cell;
  while (cell-- > 0) {
    // The log starts as zeros, which stand for empty cells.
    if (cells[cell] === null) continue;
    const value = cells[cell]?.value;
    // The log would turn the string "4" into the number.
    numbers[at + cell] = (typeof value === "number" && value) || -1;
  }
  numbers[CALLS_DONE]++;
}

/** A place in `RETURNED`. */
function kindOf(value: unknown): number {
  if (value === undefined) return 2;
  if (value === null) return 3;
  if (typeof value === "number" || typeof value === "bigint") return 4;
  if (typeof value === "string") return 5;
  if (value instanceof GuestPromise) return 6;
  return typeof value === "function" ? 7 : 8;
}
