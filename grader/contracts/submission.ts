import type { Message, Worded } from "../messages/message.js";

export type Language = "typescript" | "java";

export interface SourceFile {
  /** Relative to the submission, with `/` between folders. */
  path: string;
  /** Decoded, with `\n` for line ends. */
  text: string;
  /** Of the bytes as they were handed in. */
  sha256: string;
}

/** Something worth telling that costs no points. */
export interface Warning extends Worded {
  /** Such as `type-error` or `other-candidates`. */
  kind: string;
  file?: string;
  line?: number;
}

/** Code to grade. The first of `files` is the one that holds the tasks; the rest are its helpers. */
export interface CodeSubmission {
  id: string;
  language: Language;
  /** The id of its binding, where the exercise has several for the language. Without it, the first. */
  binding?: string;
  files: SourceFile[];
  warnings: Warning[];
}

/** An entry that could not be opened, or that holds no code. */
export interface EmptySubmission {
  id: string;
  language: "unknown";
  reason: string;
  reasonCode?: Message;
  /** The fault is on the grader's side, such as a file that it may not read, so there is no score rather than 0. */
  graderError?: boolean;
}

export type Submission = CodeSubmission | EmptySubmission;
