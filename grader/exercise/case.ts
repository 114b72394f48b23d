// Cases, and what code did with them. The engine does not look inside a case or an outcome: `CaseRules` does that for it.
import type { SourceError } from "../contracts/result.js";

/** One question for a task, as JSON. It takes one call of the student's code, or several. */
export type Case = object;

/** How things stood after one call, as JSON. */
export type Outcome = object;

/** A case with the right outcome of each of its calls. */
export type AnsweredCase<C = Case, O = Outcome> = C & { expected: O[] };

/** Why a call did not return. */
export interface CaseError extends SourceError {
  /** `timeout`, `memory`, `recursion`, `compile` or `other`; or a kind that the exercise's driver knows. */
  kind: string;
}

/** What code did with one case: the outcome of each call that returned, and the error of the one that did not. */
export interface Observation<O = Outcome> {
  outcomes: O[];
  error?: CaseError;
}

/** The first thing that went wrong in a case. `step` counts its calls from 0. */
export type Fault<O = Outcome> =
  { kind: "wrong"; step: number; field: string; actual: O } | { kind: "error"; step: number; error: CaseError };

/** A case that went wrong, cut off after the first call that did. */
export interface FailedCase<C = Case, O = Outcome> {
  case: AnsweredCase<C, O>;
  fault: Fault<O>;
}

/** What the engine has to know about one kind of case. It holds no answer, so a handout may have it. */
export interface CaseRules<C = Case, O = Outcome> {
  /** The parts of an outcome that checks can compare one by one, the main one first. */
  fields: string[];
  countCalls(question: C): number;
  /** The case alone, without its answers or anything else that the object holds. */
  questionOf(question: C): C;
  /** The case cut off after this many calls. */
  firstCalls(answered: AnsweredCase<C, O>, calls: number): AnsweredCase<C, O>;
  /** How hard the case is to take in, as numbers in order of importance. */
  weigh(question: C): number[];
  /** The first call that did not return, or that is wrong in one of these fields. */
  findFault(answered: AnsweredCase<C, O>, observation: Observation<O>, fields: string[]): Fault<O> | undefined;
  /** Whether the assignment settles this case. A failure is never shrunk to one that it does not. */
  isFair?(answered: AnsweredCase<C, O>): boolean;
  /** What the first call should return, where that is one of a few values. A constant answer is right on only one. */
  rightAnswer?(answered: AnsweredCase<C, O>): unknown;
  /** An outcome as a runner sent it, checked and completed. Undefined if it is none, which is the runner's fault. */
  acceptOutcome(sent: object, question: C): O | undefined;
  /** Whether something that a runner noted in a trace is fit to keep. Without this, nothing is. */
  isTraceEntry?(sent: object): boolean;
}
