// What a case of 2048 is, and what comes of it.

export const TASK_IDS = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists", "tilt"] as const;
export type TaskId = (typeof TASK_IDS)[number];

/** Clockwise, from the top. */
export const SIDE_NAMES = ["NORTH", "EAST", "SOUTH", "WEST"] as const;
export type SideName = (typeof SIDE_NAMES)[number];

/** A board as it is drawn: top row first, 0 for an empty cell. */
export type Rows = number[][];

/** Stands in a board for a tile whose value is no positive whole number. No right board holds it. */
export const NOT_A_TILE = 1;

/** A true position, as `board.addTile` takes it. */
export type Cell = [col: number, row: number];

/** Something that the rest of a program does between two calls of a task. */
export type CaseEvent =
  /** A tile is put on the board, as the game does after a tilt. */
  | { kind: "add"; value: number; cell: Cell }
  /** A tile is moved with `board.move`. */
  | { kind: "move"; from: Cell; to: Cell }
  /** A second model is made on a board of its own, and tilted. That must not affect the first. */
  | { kind: "other-model"; board: Rows; side: SideName };

/** One question for a task. For `tilt`, one model is tilted to each of `sides` in turn; a predicate has no sides. */
export interface Case {
  board: Rows;
  startScore: number;
  /** The best score of earlier games, for a model that keeps one, as Java's does. It changes no right outcome. */
  bestScore?: number;
  sides: SideName[];
  /** For each call, what happens just before it. A predicate is asked once for each list, about the same board. */
  events?: CaseEvent[][];
}

/**
 * How things stood after one call. A predicate has `answer`; a tilt has `gained` and `changed`.
 * A value of the wrong type is described by a string, such as "undefined", and so never equals what was expected.
 */
export interface Outcome {
  board: Rows;
  answer?: boolean | string;
  gained?: number | string;
  changed?: boolean | string;
  /** What a helper method returned, in the terms where it returns a row. */
  returned?: number | string;
  perspective: SideName;
}

export type Field = keyof Outcome;

/** A case with the right outcome of each of its calls. */
export interface AnsweredCase extends Case {
  expected: Outcome[];
}
