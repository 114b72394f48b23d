// How the judge has cases run, without knowing of processes or languages.
import type { Case, CaseRules, Observation, Outcome } from "../exercise/case.js";
import type { SourceError } from "./result.js";

/** Sets of cases to run on one task, in order. */
export interface RunOrder<C = Case, O = Outcome> {
  task: string;
  rules: CaseRules<C, O>;
  sets: C[][];
  /** Given for sets that are run on many submissions. Equal keys must mean equal sets. */
  key?: string;
  /** The cases come from hidden checks, so a warning that they lead to is not passed on. */
  hidden?: boolean;
  trace?: boolean;
  /** Also report the lines that ran. */
  cover?: boolean;
}

/** The lines that ran for one set, in order. Of a long run it holds the end. */
export type Trail = { file: string; line: number }[];

/** What the code did on its way through one case. */
export interface Trace {
  /** What the binding's driver noted during the last call, such as each use of a given method. */
  entries: object[];
  /** There were more entries than these. */
  truncated: boolean;
  /** What the code printed. */
  output: string;
}

export interface Observed<O = Outcome> {
  kind: "observed";
  /** A list for each set. It ends early at a case that did not return, and all are empty after a timeout. */
  sets: Observation<O>[][];
  trace?: Trace;
  /** One for each set, where they were asked for. */
  trails?: Trail[];
}

export interface NotRun {
  kind: "not-run";
  status: "compile-error" | "missing" | "crashed" | "timeout" | "grader-error";
  error: SourceError;
}

/** Runs the cases from a fresh copy of the submission's state. */
export type Run = <C extends Case, O extends Outcome>(order: RunOrder<C, O>) => Promise<Observed<O> | NotRun>;
