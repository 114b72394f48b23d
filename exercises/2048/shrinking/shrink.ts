// Makes a failing board smaller, while it keeps showing a symptom that it began with.
import { shrink as shrinkBy } from "../../../grader/judge/shrinking/shrink.js";
import type { FailedCase, Prober } from "../cases/engine-types.js";
import { failureLike, sharedSymptoms, symptomsOf } from "../diagnosis/symptoms.js";
import { distantCases, nearbyCases } from "./candidates.js";

const MAX_ROUNDS = 24;

interface ShrinkOptions {
  /** Each case gets a fresh copy of the submission, for code that keeps state between cases. */
  alone?: boolean;
  /** The cause is already known, so it does not matter which symptom the smaller case shows. */
  anySymptom?: boolean;
}

export function shrink(
  start: FailedCase,
  prober: Prober,
  { alone, anySymptom }: ShrinkOptions = {},
): Promise<FailedCase> {
  let symptoms = anySymptom ? undefined : symptomsOf(start).flat();
  return shrinkBy(start, prober, {
    rounds: MAX_ROUNDS,
    alone,
    *candidates(current) {
      yield nearbyCases(current.case);
      yield distantCases(current.case);
    },
    failureIn(trial, current) {
      const failed = failureLike(current, trial);
      if (failed === undefined || prober.rules.isFair?.(failed.case) === false) return undefined;
      return symptoms === undefined || sharedSymptoms(symptoms, failed).length > 0 ? failed : undefined;
    },
    onSmaller(next) {
      symptoms &&= sharedSymptoms(symptoms, next);
    },
  });
}
