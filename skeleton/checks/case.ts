// The words that the local tests and the grader share, so that the two cannot disagree.

export const TASK_IDS = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists", "tilt"] as const;
export type TaskId = (typeof TASK_IDS)[number];

/** Clockwise, from the top. */
export const SIDE_NAMES = ["NORTH", "EAST", "SOUTH", "WEST"] as const;
export type SideName = (typeof SIDE_NAMES)[number];

/** A board as it is drawn: top row first, 0 for an empty cell. */
export type Rows = number[][];

/** One question for a task. For `tilt`, one model is tilted to each of `sides` in turn; a predicate has no sides. */
export interface Case {
  board: Rows;
  startScore: number;
  sides: SideName[];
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
  cases: AnsweredCase[];
  /** What it compares on its own cases. */
  fields: Field[];
  /** What it compares on the cases of other checks. */
  borrows: { from: string; fields: Field[] }[];
}

export interface Task {
  id: TaskId;
  checks: Check[];
}
