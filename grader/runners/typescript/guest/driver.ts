// Runs inside QuickJS, beside the submission. It is given boards and reports what happened; it knows no answers.
// Once the submission has loaded, any built-in may be patched, so the loops here use only indices and operators.
import { Board } from "../../../../skeleton/src/board.js";
import { Side } from "../../../../skeleton/src/side.js";
import type { Tile } from "../../../../skeleton/src/tile.js";
import { type BuiltCase, type Insides, unpack } from "./cases.js";
import { installGlobals } from "./globals.js";
import { BOARD_SIZE, CALLS_BEGUN, CALLS_DONE, FIRST_RECORD, MISSING_MARK } from "./log.js";
import { load } from "./modules.js";
import { listen, printed, show } from "./printing.js";
import { installTrace, tracedMoves, watchMoves } from "./trace.js";

export { define } from "./modules.js";

interface Model {
  board?: unknown;
  score: unknown;
  tilt(side: Side): unknown;
}

const { stringify } = JSON;
const { set } = Reflect;
const GuestPromise = Promise;
const SIDE_NUMBERS: Record<Side, number> = { NORTH: 0, EAST: 1, SOUTH: 2, WEST: 3 };

let sets: BuiltCase[][] = [];
let log: Float64Array = new Float64Array(0);
let end = FIRST_RECORD;
let subject: unknown;
let isTilt = false;
let tracing = false;
let touched = false;

installGlobals();
Object.freeze(Side);

/** Builds the boards. The host keeps a copy of memory as it then stands, and starts each submission from that. */
export function prepare(packed: ArrayBuffer): void {
  sets = unpack(new Float64Array(packed));
}

/** Runs the submission's top level, and finds the task. */
export function start(task: string, buffer: ArrayBuffer, trace: number): void {
  log = new Float64Array(buffer);
  isTilt = task === "tilt";
  tracing = trace === 1;
  if (tracing) installTrace();
  if (!isTilt) noticeChanges();
  pinBoardMethods();

  subject = load(0)[isTilt ? "Model" : task];
  if (typeof subject !== "function") throw new Error(MISSING_MARK);
  if (tracing) listen();
}

export function runSet(index: number): void {
  const cases = sets[index];
  end = FIRST_RECORD;
  for (let at = 0; at < cases.length; at++) {
    const { board, startScore, sides } = cases[at];
    log[BOARD_SIZE] = board.size;
    if (isTilt) runTilts(board, startScore, sides);
    else runPredicate(board);
  }
}

export function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return stringify(["", `The code threw ${show(thrown, 1)}`.slice(0, 2000), ""]);
  return stringify([
    `${thrown.name}`.slice(0, 80),
    `${thrown.message}`.slice(0, 2000),
    `${thrown.stack}`.slice(0, 4000),
  ]);
}

export function report(): string {
  return stringify({ moves: tracedMoves(), output: printed() });
}

function runPredicate(board: Board): void {
  log[CALLS_BEGUN]++;
  touched = false;
  if (tracing) watchMoves(board);
  const answer = (subject as (board: Board) => unknown)(board);
  record(answer, 0, board, touched);
}

function runTilts(given: Board, startScore: number, sides: Side[]): void {
  log[CALLS_BEGUN]++;
  const model = new (subject as new (board: Board) => Model)(given);
  if (typeof model.tilt !== "function") throw new Error(MISSING_MARK);
  // A new model has to start at 0 by itself.
  if (startScore !== 0) set(model, "score", startScore);

  let board = given;
  for (let step = 0; step < sides.length; step++) {
    if (step > 0) log[CALLS_BEGUN]++;
    if (tracing) watchMoves(board);
    const before = step === 0 && startScore === 0 ? 0 : model.score;
    const changed = model.tilt(sides[step]);
    const after = model.score;
    // A model may put a new board in place of the one that it was given.
    const own = model.board;
    if (own !== board && own instanceof Board) board = own;
    record(changed, typeof before === "number" && typeof after === "number" ? after - before : Number.NaN, board, true);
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
  for (let cell = 0, total = withCells ? size * size : 0; cell < total; cell++) {
    const tile = cells[cell];
    numbers[at++] = tile === null ? 0 : tile.value || -1;
  }
  end = at;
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

/** A predicate seldom changes its board, so the cells are reported only when it may have. */
function noticeChanges(): void {
  const { move, addTile } = Board.prototype;
  Board.prototype.move = function (this: Board, col: number, row: number, tile: Tile): boolean {
    touched = true;
    return move.call(this, col, row, tile);
  };
  Board.prototype.addTile = function (this: Board, tile: Tile): void {
    touched = true;
    addTile.call(this, tile);
  };
}

/** A submission may add methods to `Board`, but not replace the given ones. */
function pinBoardMethods(): void {
  for (const name of ["tile", "move", "setViewingPerspective", "addTile", "toRows"]) {
    Object.defineProperty(Board.prototype, name, { writable: false, configurable: false });
  }
}
