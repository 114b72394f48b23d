// A driver calls the student's code inside the sandbox, and reports what happened. Each binding has one, in two halves.
//
// The half in the sandbox is a script that exports `prepare(cases)`, `start(subject, log, trace)` and `runSet(index)`,
// and what `guest/basics.ts` does. The half on the host is described here.
import type { Case } from "../../exercise/case.js";

/** Cases as the script is given them: text as it is, and numbers as an `ArrayBuffer` of doubles. */
export type Encoded = string | number[];

export interface Place {
  file?: string;
  line?: number;
}

/** The ways to look into a sandbox after a set of cases has run. */
export interface Reader {
  /** The numbers that both sides can reach. They survive an endless loop. */
  log: Float64Array;
  /** Calls one of the script's functions for JSON. Undefined if the sandbox can no longer answer. */
  ask<T>(name: string): T | undefined;
  /** The innermost place of a stack that lies in the student's own source. */
  locate(stack: string): Place;
}

export interface Driver<C = Case> {
  /** The name of the script in `dist/`. */
  script: string;
  /** The script has the given files in it. Otherwise they are compiled along with each submission. */
  hasGivenFiles?: boolean;
  /** The most numbers that the script writes to the log for one call. */
  recordLength: number;
  countCalls(question: C): number;
  /** What `prepare` is given. */
  encode(sets: C[][]): Encoded;
  /** The outcomes of the first `calls` calls of these cases, in one list. */
  readOutcomes(cases: C[], calls: number, reader: Reader): object[];
  /**
   * The kind of an error that only this exercise knows, such as one that its given code throws, and the code of its
   * sentence in a catalogue. The error's own `values` fill that. `thrown.code` is empty where the error has none.
   */
  errorKind?(thrown: { code: string; message: string }): { kind: string; code?: string } | undefined;
}
