// What the moves of the failing call show, where the board that they led to does not tell.
import type { Trace } from "../../../grader/contracts/run.js";
import type { Rows, SideName } from "../cases/case.js";
import type { Move } from "../cases/failure.js";
import { range } from "../cases/geometry.js";
import { valueIn } from "../cases/history.js";
import { hasTile, isTurn, type Turn, targetOf } from "../cases/trace.js";

/** Whether some tile jumped over another to merge. `board` is how things stood before the first move. */
export function jumpsToMerge(moves: Move[], board: Rows): boolean {
  return moves.some((move, index) => move.effect === "merged" && passesTile(move, moves[index - 1]?.board ?? board));
}

function passesTile(move: Move, before: Rows): boolean {
  const [col, row] = move.from;
  const [across, up] = targetOf(move).map((place, axis) => place - move.from[axis]);
  if (across !== 0 && up !== 0) return false;
  return range(Math.min(before.length, Math.abs(across + up)))
    .slice(1)
    .some((step) => Boolean(valueIn(before, [col + step * Math.sign(across), row + step * Math.sign(up)])));
}

/** Whether a move was given a tile that an earlier move had taken from its cell, or had merged into. */
export function isStale(moves: Move[], index: number): boolean {
  const move = moves[index];
  if (!hasTile(move) || move.effect === "stayed") return false;
  const isTouched = moves
    .slice(0, index)
    .some((earlier) => [earlier.from, targetOf(earlier)].some((cell) => String(cell) === String(move.from)));
  return isTouched && valueIn(moves[index - 1].board, move.from) !== move.value;
}

export function firstStaleMove(moves: Move[]): Move | undefined {
  return moves.find((_, index) => isStale(moves, index));
}

/** The turn that took the board away from the side of the tilt while there was still work to do. */
export function harmfulTurn({ entries }: Trace, side: SideName): Turn | undefined {
  const lastMove = entries.findLastIndex((entry) => !isTurn(entry));
  return entries
    .slice(0, lastMove === -1 ? undefined : lastMove)
    .filter(isTurn)
    .find(({ found }) => found === side);
}
