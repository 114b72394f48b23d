// Calls a task on one case and notes what happened, just as the grader does.
import { types } from "node:util";
import type { Case, Outcome, Rows } from "../../checks/case.js";
import type { Board } from "../../src/board.js";
import type { Side } from "../../src/side.js";
import type { Tile } from "../../src/tile.js";

interface Model {
  board?: unknown;
  score: unknown;
  tilt(side: Side): unknown;
}

/** The task is not exported. */
export class Missing extends Error {}

/** Adds each call's outcome to `outcomes` as it returns, so that they are there even if a later call does not. */
export function callTask(subject: unknown, board: Board, question: Case, outcomes: Outcome[]): void {
  if (question.sides.length > 0) {
    tiltModel(new (subject as new (board: Board) => Model)(board), board, question, outcomes);
    return;
  }
  const answer = describeReturned((subject as (board: Board) => unknown)(board));
  outcomes.push({ board: rowsOf(board), answer, perspective: board.perspective });
}

function tiltModel(model: Model, given: Board, { startScore, sides }: Case, outcomes: Outcome[]): void {
  if (typeof model.tilt !== "function") throw new Missing();
  // A new model has to start at 0 by itself.
  if (startScore !== 0) Reflect.set(model, "score", startScore);
  let board = given;
  for (const side of sides) {
    const before = outcomes.length === 0 && startScore === 0 ? 0 : model.score;
    const changed = describeReturned(model.tilt(side as Side));
    const gained = difference(model.score, before);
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
  return indices.map((fromTop) => indices.map((col) => cells[(size - 1 - fromTop) * size + col]?.value ?? 0));
}
