// Calls a task on one case and notes what happened, as the sandbox's driver does, but in this process.
import { types } from "node:util";
import { type Case, type CaseEvent, NOT_A_TILE, type Outcome, type Rows } from "../../exercises/2048/cases/case.js";
import { boardAfter, countCalls } from "../../exercises/2048/cases/history.js";
import type { Board } from "../../skeleton/src/board.js";
import type { Side } from "../../skeleton/src/side.js";
import type { Tile } from "../../skeleton/src/tile.js";

interface Model {
  board?: unknown;
  score: unknown;
  tilt(side: Side): unknown;
}

type ModelClass = new (board: Board) => Model;

/** The task is not exported. */
class Missing extends Error {}

/** Adds each call's outcome to `outcomes` as it returns, so that they are there even if a later call does not. */
export function callTask(subject: unknown, board: Board, question: Case, outcomes: Outcome[]): void {
  if (question.sides.length > 0) {
    tiltModel(subject as ModelClass, board, question, outcomes);
    return;
  }
  for (let call = 0; call < countCalls(question); call++) {
    for (const event of question.events?.[call] ?? []) enact(event, subject, board);
    const answer = describeReturned((subject as (board: Board) => unknown)(board));
    outcomes.push({ board: rowsOf(board), answer, perspective: board.perspective });
    board.setViewingPerspective("NORTH" as Side);
  }
}

function enact(event: CaseEvent, subject: unknown, board: Board): void {
  // The code has its own copies of the given classes, and these boards and tiles must be made from those.
  const boards = board.constructor as typeof Board;
  if (event.kind === "other-model") new (subject as ModelClass)(boards.fromRows(event.board)).tilt(event.side as Side);
  else if (event.kind === "move") {
    // It is not possible only where the code has changed the board, which is a fault of the call before.
    const tile = board.tile(...event.from);
    if (tile && (board.tile(...event.to) ?? tile).value === tile.value) board.move(...event.to, tile);
  } else {
    const empty = rowsOf(board).map((values) => values.map(() => 0));
    board.addTile(boards.fromRows(boardAfter(empty, event)).tile(...event.cell) as Tile);
  }
}

function tiltModel(subject: ModelClass, given: Board, { startScore, sides, events }: Case, outcomes: Outcome[]): void {
  const model = new subject(given);
  if (typeof model.tilt !== "function") throw new Missing();
  // A new model has to start at 0 by itself.
  if (startScore !== 0) Reflect.set(model, "score", startScore);
  let board = given;
  // Read before the events, which must leave it alone.
  let before = startScore === 0 ? 0 : model.score;
  for (const [call, side] of sides.entries()) {
    for (const event of events?.[call] ?? []) enact(event, subject, board);
    const changed = describeReturned(model.tilt(side as Side));
    const after = model.score;
    const gained = difference(after, before);
    before = after;
    // A model may put a new board in place of the one that it was given.
    if (model.board instanceof given.constructor) board = model.board as Board;
    outcomes.push({ board: rowsOf(board), gained, changed, perspective: board.perspective });
    board.setViewingPerspective("NORTH" as Side);
  }
}

function difference(after: unknown, before: unknown): number | string {
  const areNumbers = typeof after === "number" && typeof before === "number";
  return areNumbers && Number.isFinite(after - before) ? after - before : "not a number";
}

function describeReturned(value: unknown): boolean | string {
  if (typeof value === "boolean") return value;
  if (value === undefined || value === null) return String(value);
  if (!types.isPromise(value)) return typeof value === "object" ? "an object" : `a ${typeof value}`;
  // The promise is already the wrong answer; that it may also fail later says nothing more.
  value.catch(() => undefined);
  return "a promise";
}

/** As `board.toRows()`, but sure to work whatever the code has done to `Array`. */
function rowsOf(board: Board): Rows {
  const { size, cells } = board as unknown as { size: number; cells: (Tile | null)[] };
  const indices = Array.from({ length: size }, (_, index) => index);
  return indices.map((fromTop) => indices.map((col) => numberFor(cells[(size - 1 - fromTop) * size + col])));
}

function numberFor(tile: Tile | null | undefined): number {
  if (tile === null) return 0;
  return typeof tile?.value === "number" && tile.value > 0 && (tile.value | 0) === tile.value ? tile.value : NOT_A_TILE;
}
