// What the grader and a runner say to each other: one line of JSON for each request, and one for its reply.
// Replies are untrusted, and are checked against `schemas/reply.schema.json`.
// An error or a warning may be sent as a `code` with its `values` alone: the grader adds the sentence.

import type { SourceError } from "../contracts/result.js";
import type { Warning } from "../contracts/submission.js";
import type { Case, CaseError } from "../exercise/case.js";

/** A runner reports one entry of a trace more than this where there are more, and about this many characters of output. */
export const MAX_ENTRIES = 64;
export const MAX_OUTPUT = 4000;

/** A trail holds the last so many lines that ran. */
export const MAX_TRAIL = 1024;
/** In a trail, a line is one number: the place of its file in the list, times this, plus the line. */
export const LINES_PER_FILE = 1_000_000;

/** The argument that tells a child of Node's that it will see one submission only. */
export const BRIEF = "--brief";

export interface FileText {
  path: string;
  text: string;
}

/** A file that comes with the exercise. The grader uses this copy, whatever a student has made of theirs. */
export interface GivenFile extends FileText {
  /** Only other given files import it, so a student's own file may have its name. */
  isInternal?: boolean;
}

/** What one task calls in a submission. */
export interface Subject {
  task: string;
  /** The name of a function, or else of a class. */
  function?: string;
  class?: string;
  /** The one method of the class that is the task. Without it, the whole class is. */
  method?: string;
  /** The budget of one call, where the driver does not work that out itself. */
  steps?: number;
  /** An error that a call throws is its outcome, and does not end the case. */
  catches?: boolean;
  /** An outcome also holds the arguments as the call left them. */
  reportsArgs?: boolean;
}

/** What a runner has to know of a binding. */
export interface Setup {
  /** For TypeScript, the worker in `dist/` that has the binding's driver. For Java, the class of the binding. */
  driver: string;
  /** What holds the tasks: the usual name of a TypeScript file, or the full name of a Java class. */
  entry: string;
  given: GivenFile[];
  subjects: Subject[];
  /** Whatever else the binding's own code in the runner has to be told. */
  options?: Record<string, number | boolean>;
}

/** Makes this the current submission. The first file holds the tasks. Nothing of it runs yet. */
export interface LoadRequest {
  type: "load";
  setup: Setup;
  files: FileText[];
  /** For Java's runner: what the compiler replied to the same request. */
  build?: object;
}

/**
 * Runs sets of cases in order, from a fresh copy of the submission's state.
 * A case that throws ends its set; one that uses up its steps ends the whole run.
 */
export interface RunRequest {
  type: "run";
  task: string;
  /** Names the sets. The runner keeps them, and later requests with this key leave `sets` out. */
  key?: string;
  sets?: Case[][];
  /** Also report what was printed, and what the driver noted. */
  trace?: boolean;
  /** Also report, for each set, the lines that ran. */
  cover?: boolean;
}

/** For the type check alone. Each file is a whole submission. */
export interface ScreenRequest {
  type: "screen";
  setup: Setup;
  files: FileText[];
}

export type Request = LoadRequest | RunRequest | ScreenRequest;

export interface Loaded {
  type: "loaded";
  /** Tasks that are as the skeleton left them. */
  stubs: string[];
  warnings: Warning[];
}

/** From Java's compiler, in place of `Loaded`. The grader hands the build to a runner unread. */
export interface Compiled {
  type: "compiled";
  build: object;
}

export interface Screened {
  type: "screened";
  /** For each file, its stubs if it is sure to have no type error, and otherwise null. */
  stubs: (string[] | null)[];
}

export interface SentTrace {
  entries: object[];
  output: string;
}

export interface SentTrails {
  files: string[];
  /** For each set, the lines in the order in which they ran. */
  sets: number[][];
}

export interface SentObservation {
  /** The exercise's rules check and complete these. */
  outcomes: object[];
  error?: CaseError;
}

export interface Ran {
  type: "ran";
  sets: SentObservation[][];
  trace?: SentTrace;
  trails?: SentTrails;
  /** What only running could show. */
  warnings?: Warning[];
}

/** The task cannot be run at all, for a reason that lies in the submission. */
export interface Unavailable {
  type: "unavailable";
  status: "compile-error" | "missing" | "crashed" | "timeout";
  error: SourceError;
}

/** The runner's own failure. It is replaced, and the request is tried once more. */
export interface RunnerFault {
  type: "fault";
  message: string;
}

/** Sent at any time, and no reply: this process works for the runner, and its CPU time counts as the runner's. */
export interface Helper {
  type: "helper";
  pid: number;
}

/** Sent at any time, and no reply: the submission may have damaged the runner, which is to grade nothing more. */
export interface Retiring {
  type: "retiring";
}

export type Reply = Loaded | Compiled | Screened | Ran | Unavailable | RunnerFault;
