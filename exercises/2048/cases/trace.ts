// What a runner notes while one call is watched: each call of `board.move`, and each turn of the board by a predicate.
import type { Trace } from "../../../grader/contracts/run.js";
import { Side } from "../../../skeleton/src/side.js";
import { truePosition } from "../../../skeleton/src/view.js";
import type { Cell, SideName, TaskId } from "./case.js";
import type { Move } from "./failure.js";

/** A predicate that `tilt` called changed the perspective, and that was not undone before the next move. */
export interface Turn {
  turnedBy: TaskId;
  /** The perspective that the predicate found. */
  found: SideName;
  /** The one that it left. */
  perspective: SideName;
}

export function isTurn(entry: object): entry is Turn {
  return "turnedBy" in entry;
}

export function movesOf(trace: Trace | undefined): Move[] {
  return (trace?.entries ?? []).filter((entry): entry is Move => !isTurn(entry));
}

/** Whether `board.move` was given a tile at all, and not null. */
export function hasTile({ value }: Move): boolean {
  return value !== 0;
}

/** The true position of the cell that a move asked for. */
export function targetOf({ to, perspective, board }: Move): Cell {
  return truePosition(...to, Side[perspective], board.length);
}
