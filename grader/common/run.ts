// How the judge has cases run, without knowing of processes or languages.
import type { Case, Observation, TaskId } from "../../skeleton/checks/case.js";
import type { Move, SourceError } from "./result.js";

export interface Batch {
  task: TaskId;
  sets: Case[][];
  /** Given for sets that are run on many submissions. Equal keys must mean equal sets. */
  key?: string;
  trace?: boolean;
  /** The cases come from hidden checks, so a warning that they lead to is not passed on. */
  hidden?: boolean;
}

export interface Observed {
  kind: "observed";
  /** A list for each set. It ends early at a case that did not return, and all are empty after a timeout. */
  sets: Observation[][];
  trace?: { moves: Move[]; truncated: boolean; output: string };
}

export interface NotRun {
  kind: "not-run";
  status: "compile-error" | "missing" | "crashed" | "timeout" | "grader-error";
  error: SourceError;
}

/** Runs a batch from a fresh copy of the submission's state. */
export type Run = (batch: Batch) => Promise<Observed | NotRun>;
