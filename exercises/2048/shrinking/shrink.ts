// Makes a failing board smaller, while it keeps showing a symptom that it began with.
import { shrink as shrinkBy } from "../../../grader/judge/shrinking/shrink.js";
import { lastSide } from "../cases/boards.js";
import type { SideName } from "../cases/case.js";
import type { FailedCase, Prober } from "../cases/engine-types.js";
import { failureLike, sharedSymptoms, symptomsOf } from "../diagnosis/symptoms.js";
import { distantCases, nearbyCases } from "./candidates.js";

const MAX_ROUNDS = 24;

export interface ShrinkOptions {
  /** Each case gets a fresh copy of the submission, for code that keeps state between cases. */
  alone?: boolean;
  /** The cause is already known, so it does not matter which symptom the smaller case shows. */
  anySymptom?: boolean;
  /** The case must keep going to this side, since the others have a fault of their own. */
  side?: SideName;
}

export function shrink(
  start: FailedCase,
  prober: Prober,
  { alone, anySymptom, side }: ShrinkOptions = {},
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
      if (side !== undefined && lastSide(failed.case) !== side) return undefined;
      return symptoms === undefined || sharedSymptoms(symptoms, failed).length > 0 ? failed : undefined;
    },
    onSmaller(next) {
      symptoms &&= sharedSymptoms(symptoms, next);
    },
  });
}
