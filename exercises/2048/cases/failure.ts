// How a failure of 2048 is stored in a result.
import type { CheckResult, FailureBase } from "../../../grader/contracts/result.js";
import type { Term } from "../terms/terms.js";
import type { CaseEvent, Outcome, Rows, SideName } from "./case.js";

/** One call of `board.move`. Cells are [col, row]. */
export interface Move {
  /** 0 when the code gave null in place of a tile. */
  value: number;
  /** The tile's true position before the call; [-1, -1] when there was no tile. */
  from: [number, number];
  /** The cell that the code asked for, as seen from `perspective`. */
  to: [number, number];
  perspective: SideName;
  /** `refused` when the call threw an error. */
  effect: "moved" | "merged" | "stayed" | "refused";
  /** The board after the call. */
  board: Rows;
  file?: string;
  line?: number;
  /** The text of that line. */
  code?: string;
}

/** The moves of the call that went wrong. */
export interface Replay {
  moves: Move[];
  /** More moves were made than are listed. */
  truncated: boolean;
}

/** The smallest case found that fails a check. */
export interface Failure extends FailureBase {
  board: Rows;
  startScore: number;
  /** Ends at the first wrong tilt. Empty for a predicate. */
  sides: SideName[];
  /** The best score that a Java model starts with, where that matters. */
  bestScore?: number;
  /** For each call, what happens just before it. A predicate is asked once for each list. */
  events?: CaseEvent[][];
  /** After earlier calls or events, the board as it stood before the last call. */
  before?: Rows;
  /** The version of the exercise in Java, unless it is Spring 2021's. */
  term?: Term;
  /** For each call of a helper method, the numbers that it is given, in that term's order and coordinates. */
  arguments?: number[][];
  expected: Outcome;
  actual?: Outcome;
  replay?: Replay;
}

/** The failure of a check, if it is one with a board and is not hidden from this reader. */
export function visibleFailure({ failure }: CheckResult): Failure | undefined {
  return failure && "board" in failure ? (failure as Failure) : undefined;
}
