import type { AnsweredCase, CaseEvent, Rows, TaskId } from "./case.js";
import { boardAfter, valueIn } from "./history.js";

/** Under the ordinary rules. A variant may have another. */
export const WINNING_TILE = 2048;

/**
 * Whether a case asks only what the assignment settles. Its events must be possible. Once the winning tile is on the
 * board the game is over, so nothing is asked about tilts or moves from there, and nothing at all about a larger tile.
 */
export function isFair(task: TaskId, answered: AnsweredCase, winningTile = WINNING_TILE): boolean {
  const largest = largestTile(task, winningTile);
  return answered.expected.every((_, call) => {
    let rows = answered.expected[call - 1]?.board ?? answered.board;
    for (const event of answered.events?.[call] ?? []) {
      if (!isPossible(task, event, rows)) return false;
      rows = boardAfter(rows, event);
    }
    return rows.every((values) => values.every((value) => value <= largest));
  });
}

/** The largest tile on a board that this task is asked about. */
export function largestTile(task: TaskId, winningTile: number): number {
  return task === "emptySpaceExists" || task === "maxTileExists" ? winningTile : winningTile / 2;
}

/** A game adds tiles to empty cells only. A predicate may be asked about any board, however it came about. */
function isPossible(task: TaskId, event: CaseEvent, rows: Rows): boolean {
  if (event.kind === "other-model") return true;
  if (event.kind === "add")
    return task === "tilt" ? valueIn(rows, event.cell) === 0 : valueIn(rows, event.cell) !== undefined;
  const moved = valueIn(rows, event.from);
  return Boolean(moved) && [0, moved].includes(valueIn(rows, event.to));
}
