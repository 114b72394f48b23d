// The words that the local tests and the grader share, so that the two cannot disagree.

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
  perspective: SideName;
}

export type Field = keyof Outcome;

/** A case with the right outcome of each of its calls. */
export interface AnsweredCase extends Case {
  expected: Outcome[];
}

export const ERROR_KINDS = [
  "off-board",
  "different-tile",
  "empty-cell",
  "memory",
  "recursion",
  "timeout",
  "compile",
  "other",
] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

/** Why a call did not return. */
export interface CaseError {
  kind: ErrorKind;
  message: string;
  file?: string;
  line?: number;
}

/** What code did with one case: the outcome of each call that returned, and the error of the one that did not. */
export interface Observation {
  outcomes: Outcome[];
  error?: CaseError;
}

/** A named part of a task, worth its points if nothing that it compares is wrong. */
export interface Check {
  id: string;
  title: string;
  points: number;
  hidden: boolean;
  /** The instructor gives these points to everyone. */
  credited: boolean;
  /** Earlier checks that must pass for this one to mean anything. */
  requires: string[];
  /** Checks on which the code must be right at least sometimes, which a constant answer never is. */
  requiresSome?: string[];
  /** Checks whose faults do not cost this one as well. */
  excusedBy?: Excuser[];
  cases: AnsweredCase[];
  /** What it compares on its own cases. */
  fields: Field[];
  /** What it compares on the cases of other checks. */
  borrows: { from: string; fields: Field[] }[];
}

/** Another check, which costs points when it fails. */
export interface Excuser {
  id: string;
  /** For each case of the excused check, its controls: the places of the other's cases that ask for a part of it. */
  controls: number[][];
}

export interface Task {
  id: TaskId;
  checks: Check[];
}
