// What the judge asks of an exercise when a check has failed: the smallest case, and the name of the mistake.
import type { FailureBase } from "../../contracts/result.js";
import type { SourceFile } from "../../contracts/submission.js";
import type { Case, FailedCase, Fault, Outcome } from "../../exercise/case.js";
import type { Check } from "../../exercise/task.js";
import type { ObservationsByCheck } from "../scoring/verdict.js";
import type { Prober } from "../shrinking/prober.js";
import type { Clue } from "./clues.js";
import type { Scene } from "./scene.js";

/** Explains the failed checks of one task in their order, so that it can recognise a cause that it has already found. */
export interface Explainer<C extends Case = Case, O extends Outcome = Outcome> {
  explain(failed: FailedCheck<C, O>, inquiry: Inquiry<C, O>): Promise<Explanation>;
}

export interface FailedCheck<C = Case, O = Outcome> {
  check: Check<C, O>;
  /** The smallest of its cases that went wrong. */
  failed: FailedCase<C, O>;
  /** All of them. */
  others(): FailedCase<C, O>[];
}

/** All that an explanation may draw on. The public checks share one, and the hidden checks another. */
export interface Inquiry<C extends Case = Case, O extends Outcome = Outcome> {
  prober: Prober<C, O>;
  /** While a public check is explained, no hidden one is among these. */
  checks: Check<C, O>[];
  observed: ObservationsByCheck<O>;
  /** The submission's source. */
  files: SourceFile[];
}

export interface Explanation {
  failure: FailureBase;
  /** What goes wrong on the case that is shown. */
  fault: Fault;
  /** The case that is shown. Without it, no line is suspected. */
  case?: Case;
  /** What the exercise can tell of the faulty line from the way that the code took, the likeliest first. */
  clues?(scene: Scene): Clue[];
  /** An earlier check that fails for the same reason. */
  sameAs?: string;
}
