import type { Case, FailedCase, Outcome } from "../../exercise/case.js";
import type { Prober, Trial } from "./prober.js";
import { compareWeights, lightest, lightestFirst } from "./weight.js";

/** How many candidates of a list are tried when each needs a run of its own. */
const MAX_TRIED_ALONE = 24;

/** How one failure is to be made smaller. */
export interface ShrinkPlan<C, O> {
  /** How often a smaller case may take the place of the last. */
  rounds: number;
  /** Each case gets a fresh copy of the submission, for code that keeps state between cases. */
  alone?: boolean;
  /** The first candidate that fails is taken, not the lightest: they come in an order that the later ones rely on. */
  keepsOrder?: boolean;
  /** Lists of cases that may be smaller. A list is tried only if none of the one before it fails. */
  candidates(current: FailedCase<C, O>): Iterable<C[]>;
  /** The failure of a trial, if it goes wrong in the same way as the current case. */
  failureIn(trial: Trial<C, O>, current: FailedCase<C, O>): FailedCase<C, O> | undefined;
  onSmaller?(failed: FailedCase<C, O>): void;
}

/** The smallest case found that fails in the same way. The same code always gives the same case. */
export async function shrink<C extends Case, O extends Outcome>(
  start: FailedCase<C, O>,
  prober: Prober<C, O>,
  plan: ShrinkPlan<C, O>,
): Promise<FailedCase<C, O>> {
  let current = start;
  for (let round = 0; round < plan.rounds; round++) {
    let next: FailedCase<C, O> | undefined;
    for (const cases of plan.candidates(current)) {
      next = await smallestToFail(cases, current, prober, plan);
      if (next) break;
    }
    if (next === undefined) break;
    current = next;
    plan.onSmaller?.(next);
  }
  return current;
}

async function smallestToFail<C extends Case, O extends Outcome>(
  cases: C[],
  current: FailedCase<C, O>,
  prober: Prober<C, O>,
  plan: ShrinkPlan<C, O>,
): Promise<FailedCase<C, O> | undefined> {
  const { weigh } = prober.rules;
  const limit = weigh(current.case);
  const lighter = cases.filter((candidate) => compareWeights(weigh(candidate), limit) < 0);
  const smaller = plan.keepsOrder ? lighter : lightestFirst(lighter, weigh);

  // A run of many cases goes on after running out of memory, at a high price each time.
  const isCostly = current.fault.kind === "error" && current.fault.error.kind === "memory";
  if (!plan.alone && !isCostly) {
    const failures = (await prober.together(smaller)).flatMap((trial) => plan.failureIn(trial, current) ?? []);
    return plan.keepsOrder ? failures[0] : lightest(failures, (failed) => weigh(failed.case));
  }
  for (const candidate of smaller.slice(0, MAX_TRIED_ALONE)) {
    const trial = await prober.alone(candidate);
    const failed = trial && plan.failureIn(trial, current);
    if (failed) return failed;
  }
  return undefined;
}
