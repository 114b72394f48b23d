// What the server and the page tell each other. `schemas/review-change.schema.json` checks what the page sends.
import type { Mark } from "../contracts/result.js";
import type { Anchor, CommentText, Decision } from "../course/reviews/format.js";
import type { GivenComment, Marking } from "../course/reviews/marking.js";

/** Asked for every second. */
export interface Status {
  /** Grows whenever anything about the class has changed. */
  version: number;
  /** The files in `--out` do not yet hold the last change. */
  isBehind: boolean;
  /** Why they cannot be brought up to date. */
  problem?: string;
}

export interface ClassView {
  /** Tells this class's unsaved changes from another's, in the browser's storage. */
  id: string;
  title: string;
  total: number;
  manual: { id: string; title: string; points: number }[];
  students: ListedStudent[];
  comments: SharedComment[];
  /** Without `unmarked`, which the list of students shows. */
  attention: AttentionView[];
  /** Those that are about no student of the class. */
  decisions: { student?: string; decision: Decision }[];
  /** The names of the files in `--out` that can be opened from the page. */
  files: string[];
}

export interface ListedStudent {
  /** What a change calls them. */
  key: string;
  id: string;
  name?: string;
  section?: string;
  /** Null where there is none: they are absent or excused, or the grader failed. */
  score: number | null;
  isExcused?: boolean;
  /** The work matches nobody on the roster. */
  isStranger?: boolean;
  state: Marking["state"] | "absent";
  mistakes: string[];
}

export interface SharedComment extends CommentText {
  id: string;
  /** How many students have it. */
  uses: number;
}

export interface AttentionView {
  kind: string;
  heading: string;
  message: string;
  /** The key of a student, or an id that is nobody's. */
  student?: string;
  settled?: string;
}

export interface StudentView {
  key: string;
  /** The fingerprint of this code. */
  work: string;
  /** The names and ids to cover when names are hidden. */
  names: string[];
  files: FileView[];
  suspects: { file: string; line: number; message: string }[];
  /** The report's own markup, in which all text is escaped. */
  failures: string;
  earned?: string;
  /** How the score came about. */
  reasons: string[];
  marks: MarkView[];
  comments: GivenComment[];
  decisions: Decision[];
  attempts: string[];
  /** Those who have the same marks and comments. */
  partners: string[];
  /** The path of the report from `--out`. */
  report?: string;
}

export interface MarkView extends Mark {
  /** What was typed, before the points of comments. */
  given: number | null;
  /** The overrides give this mark. */
  isFixed: boolean;
}

export interface FileView {
  path: string;
  lines: Token[][];
  /** The numbers of the lines that came with the assignment. */
  given: number[];
}

/** A piece of code, and what kind of thing it is, such as `keyword` or `comment`. */
export type Token = [text: string, kind?: string];

/**
 * One step of a person's work. Sending it twice does no more than sending it once, so the page can repeat one whose
 * answer was lost. `was` is what the page showed: if the disk has something else, the change is refused as a conflict.
 */
export type Change = { force?: boolean } & (
  | {
      kind: "comment";
      student: string;
      work: string;
      /** Of the placement. One that exists keeps its line, and gets this text in place of `was`. */
      id: string;
      was?: string;
      comment: string;
      /** For a comment that is new. */
      text?: CommentText;
      at?: Anchor;
    }
  | { kind: "remove-comment"; student: string; work: string; id: string }
  | { kind: "word"; comment: string; text: CommentText; was?: CommentText }
  | { kind: "mark"; student: string; work: string; item: string; points: number | null; was: number | null }
  | { kind: "done"; student: string; work: string; done: boolean }
  | { kind: "decide"; student?: string; decision: Decision }
  | { kind: "take-back"; student?: string; id: string }
);

/** `conflict` can be sent again with `force`. `failed` may succeed later as it is, and `refused` never will. */
export type Outcome = { kind: "saved" } | { kind: "conflict" | "refused" | "failed"; message: string };
