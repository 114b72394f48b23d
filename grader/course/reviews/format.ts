// The files of the reviews folder. `schemas/review.schema.json` and `schemas/comment.schema.json` say the same.

/** What staff made of one student's work. Without `student`, it holds the decisions about the whole class. */
export interface Review {
  schemaVersion: 1;
  exercise: string;
  /** Their id on the roster, or without one the id of their entry. */
  student?: string;
  /** A fingerprint of the code that was reviewed. */
  work?: string;
  done?: boolean;
  /** The points of each `manual` item by its id, before those that comments carry. */
  marks?: Record<string, number>;
  comments?: Placement[];
  decisions?: Decision[];
}

/** A comment that one student has. Its text is in a file of its own, so that all who have it share it. */
export interface Placement {
  id: string;
  comment: string;
  /** Absent for a comment about the work as a whole. */
  at?: Anchor;
}

/** A line of code, with enough of its surroundings to find it again after the code has changed. */
export interface Anchor {
  file: string;
  line: number;
  code: string;
  /** The nearest lines that are not blank, the nearest first. */
  before: string[];
  after: string[];
  /** How many of those a line with this code must have around it to be this line, and not one like it. */
  needs: number;
}

export interface CommentText {
  text: string;
  points?: number;
  /** The `manual` item that `points` move. Without one they move the total. */
  item?: string;
  /** `TASK/MISTAKE`: everybody who made that mistake has the comment. */
  mistake?: string;
}

export interface StoredComment extends CommentText {
  schemaVersion: 1;
}

/** The columns of the overrides that a review can decide. A replacement is a path on one machine, and is not among them. */
export type DecisionColumn =
  | "submission"
  | "file"
  | "attempt"
  | "commit"
  | "submitted"
  | "extension"
  | "excused"
  | "score"
  | "adjustment"
  | "reason"
  | "settled"
  | "item";

/** The cells of a row of overrides. */
export type Decision = { id: string } & Partial<Record<DecisionColumn, string>>;

/** Whether a review says anything about the code, and not only about the circumstances. */
export function hasMarking({ done, marks = {}, comments = [] }: Review): boolean {
  return done === true || Object.keys(marks).length > 0 || comments.length > 0;
}
