// What the grader and a runner say to each other: one line of JSON for each request, and one for its reply.
// Replies are untrusted, and are checked against `schemas/reply.schema.json`.
import type { Case, CaseError, Outcome, Rows, TaskId } from "../../skeleton/checks/case.js";
import type { Move, SourceError } from "../common/result.js";
import type { Warning } from "../common/submission.js";

/** A runner reports one move more than this where there are more, and about this many characters of output. */
export const MAX_MOVES = 64;
export const MAX_OUTPUT = 4000;

/** The argument that tells a child of Node's that it will see one submission only. */
export const BRIEF = "--brief";

export interface FileText {
  path: string;
  text: string;
}

/** Makes this the current submission. The first file holds the tasks. Nothing of it runs yet. */
export interface LoadRequest {
  type: "load";
  files: FileText[];
}

/**
 * Runs sets of cases in order, from a fresh copy of the submission's state.
 * A case that throws ends its set; one that uses up its steps ends the whole run.
 * After each call, the runner notes the perspective and turns it back to north. Before each, it enacts its events.
 */
export interface RunRequest {
  type: "run";
  task: TaskId;
  /** Names the sets. The runner keeps them, and later requests with this key leave `sets` out. */
  key?: string;
  sets?: Case[][];
  /** Also report what was printed, and the moves of the last call. */
  trace?: boolean;
}

/** For the type check alone. Each file is a whole submission. */
export interface ScreenRequest {
  type: "screen";
  files: FileText[];
}

export type Request = LoadRequest | RunRequest | ScreenRequest;

export interface Loaded {
  type: "loaded";
  /** Tasks that are as the skeleton left them. */
  stubs: TaskId[];
  warnings: Warning[];
}

export interface Screened {
  type: "screened";
  /** For each file, its stubs if it is sure to have no type error, and otherwise null. */
  stubs: (TaskId[] | null)[];
}

export interface Trace {
  moves: Move[];
  output: string;
}

export interface SentObservation {
  /** A predicate's outcome may leave the board out when it is as it was given. */
  outcomes: (Omit<Outcome, "board"> & { board?: Rows })[];
  error?: CaseError;
}

export interface Ran {
  type: "ran";
  sets: SentObservation[][];
  trace?: Trace;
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
export interface Fault {
  type: "fault";
  message: string;
}

/** Sent at any time, and no reply: the runner started a process whose CPU time counts as its own. */
export interface Helper {
  type: "helper";
  pid: number;
}

/** Sent at any time, and no reply: the submission may have damaged the runner, which is to grade nothing more. */
export interface Retiring {
  type: "retiring";
}

export type Reply = Loaded | Screened | Ran | Unavailable | Fault;
