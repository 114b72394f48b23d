import type { AnsweredCase, TaskId } from "../../skeleton/checks/case.js";

const WINNING_TILE = 2048;

/** Once 2048 is on the board the game is over, so nothing is asked about tilts or moves from there. */
export function isFair(task: TaskId, { board, expected }: AnsweredCase): boolean {
  if (task === "emptySpaceExists" || task === "maxTileExists") return true;
  const given = [board, ...expected.slice(0, -1).map((outcome) => outcome.board)];
  return !given.some((rows) => rows.some((values) => values.includes(WINNING_TILE)));
}
