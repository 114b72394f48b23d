// The stored formats. `schemas/result.schema.json` and `schemas/results.schema.json` say the same for other readers.
import type { Message, Worded } from "../messages/message.js";
import type { Language, Warning } from "./submission.js";

export type Status =
  "passed" | "failed" | "crashed" | "timeout" | "not-started" | "compile-error" | "missing" | "grader-error";

export interface SourceError extends Worded {
  file?: string;
  line?: number;
  /** The lines of source around `line`, numbered. */
  frame?: string;
}

export interface Mistake extends Partial<Message> {
  id: string;
  /** Absent, with the code and its values, only in a student's view of a hidden check. */
  message?: string;
}

/** A line that may hold the fault. Its sentence gives the evidence. */
export interface Suspect extends Worded {
  file: string;
  line: number;
  /** The text of that line. */
  text?: string;
  /** A change to this line was found that makes the task pass. The change itself is kept nowhere. */
  proven?: true;
}

/** The smallest case found that fails a check. Each exercise adds the fields that describe its kind of case. */
export interface FailureBase {
  /** The right outcome of the call that went wrong. */
  expected: object;
  actual?: object;
  error?: SourceError;
  mistake?: Mistake;
  /** At most three, the likeliest first. Absent where the evidence is thin, and for a hidden check. */
  suspects?: Suspect[];
  /** What the code printed on this case alone. */
  output?: string;
  /** The case goes wrong only after other cases have run, so it does not fail alone. */
  afterOtherCases?: boolean;
}

/** All that a student is told about the failure of a hidden check. */
export interface HiddenFailure {
  mistake: Mistake;
}

export interface CheckResult<F = FailureBase> {
  id: string;
  title: string;
  status: Status;
  score: number | null;
  maxScore: number;
  hidden?: boolean;
  credited?: boolean;
  /** The check that this one requires, or whose timeout stopped it. */
  blockedBy?: string;
  /** An earlier check of this task that fails for the same reason. */
  sameAs?: string;
  failure?: F | HiddenFailure;
}

export interface TaskResult<F = FailureBase> {
  id: string;
  status: Status;
  score: number | null;
  maxScore: number;
  /** Why the task as a whole could not be run. */
  error?: SourceError;
  /** Where a task that did not pass is written, if that could be found. */
  definedAt?: { file: string; line: number };
  checks: CheckResult<F>[];
}

/** The score after late rules, overrides and scaling. */
export interface Adjusted {
  /** Null after a `grader-error`, and for a student who is excused. */
  score: number | null;
  maxScore: number;
  excused?: boolean;
  /** One sentence for each thing that changed the earned score. */
  reasons: string[];
  /** The same, for a reader of another language. */
  reasonCodes?: Message[];
}

/** The points that a person gave for one `manual` item of the configuration. */
export interface Mark {
  id: string;
  title: string;
  /** Null until somebody has marked it. */
  score: number | null;
  maxScore: number;
}

/** What staff wrote about the work, or about one line of it. */
export interface Comment {
  text: string;
  points?: number;
  /** The id of the mark that holds `points`. Without one they move the total. */
  item?: string;
  file?: string;
  line?: number;
  /** A few lines of code, which end with `line`. */
  code?: string[];
  /** The line has since been changed or removed. `file`, `line` and `code` are as they were then. */
  outdated?: boolean;
}

/** What the course makes of the points of its checks. */
export interface CourseTotal {
  /** Of all its checks, hidden ones included. */
  maxScore: number;
  scaleTo?: number;
  /** The points that staff give by hand, which are added after scaling. */
  byHand?: number;
}

export interface Result<F = FailureBase> {
  schemaVersion: 1;
  /** The id of the exercise. A result of release 1 has none, and is of the default exercise. */
  exercise?: string;
  /** Its title, where that is not its id. */
  exerciseTitle?: string;
  id: string;
  /** The student's name, where the export or the roster gives one. */
  name?: string;
  language: Language | "unknown";
  /** The version of the exercise that the code is for, where the exercise has several. */
  term?: string;
  /** What the code earned, unscaled; null after a `grader-error`. */
  score: number | null;
  maxScore: number;
  adjusted?: Adjusted;
  /** From a batch. Their points are in `adjusted`. */
  manual?: Mark[];
  comments?: Comment[];
  /** Why there was no code to grade. */
  reason?: string;
  /** The same, for a reader of another language. */
  reasonCode?: Message;
  /** Only where this result may be out of another total, as in a handout, or before marks by hand. */
  course?: CourseTotal;
  tasks: TaskResult<F>[];
  warnings: Warning[];
  files: { path: string; sha256: string }[];
  /** `suite` is a fingerprint of the checks, cases and points. */
  grader: { version: string; suite: string };
}

/** What `results.json` says of a student, whether or not they handed in work. */
export interface StudentRow {
  id: string;
  name?: string;
  /** The student's id on the roster, where one was given and has them. */
  rosterId?: string;
  /** The roster's other ids for the student: a login, an address. */
  aliases?: string[];
  section?: string;
  /** One sentence for each thing that staff decided, in the overrides or in the LMS. */
  decisions?: string[];
  /** On this assignment. Both are absent where the course has no slip days. */
  slipDaysUsed?: number;
  slipDaysLeft?: number;
}

/** One submission's line in `results.json`. */
export interface ResultRow
  extends StudentRow,
    Pick<Result, "language" | "term" | "score" | "maxScore" | "adjusted" | "reason"> {
  /** The entry or the replacement that was graded, where that is not `id`. */
  work?: string;
  /** When the work that counts was handed in, such as `2026-03-01 23:10:00 -05:00`. */
  submittedAt?: string;
  /** The days begun after this student's deadline, before slip days. Absent where that is not known. */
  daysLate?: number;
  manual?: Mark[];
  comments?: Omit<Comment, "code">[];
  tasks: Pick<TaskResult, "id" | "status" | "score" | "maxScore">[];
  /** The path of its `result.json`, relative to `results.json`. */
  result: string;
}

/** A student on the roster with no work and no score from staff, and so with no result. */
export interface AbsentRow extends StudentRow {
  excused?: boolean;
}

/** Something that needs a person. */
export interface Attention {
  /** Of a submission, or of a student on the roster who has none. */
  id?: string;
  /** Such as `no-submission`, `not-on-roster` or `other-candidates`. */
  kind: string;
  message: string;
  /** The decision that settled it, as a sentence. A settled item needs nobody any more. */
  settled?: string;
}

/** A score that differs from the one which the last finished batch in the same folder gave. */
export interface ScoreChange {
  id: string;
  name?: string;
  /** Absent where there was no score, or is none now. A null score is an excusal. */
  before?: Pick<Adjusted, "score" | "maxScore">;
  after?: Pick<Adjusted, "score" | "maxScore">;
  why: string;
}

export interface ClassResults {
  schemaVersion: 1;
  submissions: ResultRow[];
  absent?: AbsentRow[];
  attention?: Attention[];
  changes?: ScoreChange[];
}

/** The failure of a check, unless it is hidden from this reader. */
export function visibleFailure({ failure }: CheckResult): FailureBase | undefined {
  return failure && "expected" in failure ? failure : undefined;
}
