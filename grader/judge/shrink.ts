import type { Case } from "../../skeleton/checks/case.js";
import { compareWeights, simplestFirst, smallest, weigh } from "../../skeleton/checks/size.js";
import type { FailedCase } from "../../skeleton/checks/verdict.js";
import { isFair } from "../common/fair.js";
import { distantCases, nearbyCases } from "./candidates.js";
import type { Prober, Trial } from "./prober.js";
import { failureLike, type Symptom, sharedSymptoms, symptomsOf } from "./symptoms.js";

const MAX_ROUNDS = 24;
/** How many candidates of a round are tried when each needs a run of its own. */
const MAX_TRIED_ALONE = 24;

export interface ShrinkOptions {
  /** Each case gets a fresh copy of the submission, for code that keeps state between cases. */
  alone?: boolean;
  /** The cause is already known, so it does not matter which symptom the smaller case shows. */
  anySymptom?: boolean;
}

/** The smallest case found that fails in the same way. The same code always gives the same case. */
export async function shrink(start: FailedCase, prober: Prober, options: ShrinkOptions = {}): Promise<FailedCase> {
  let current = start;
  let symptoms = options.anySymptom ? undefined : symptomsOf(start).flat();

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const search = { current, symptoms, prober, alone: options.alone ?? false };
    const next =
      (await firstToFail(nearbyCases(current.case), search)) ?? (await firstToFail(distantCases(current.case), search));
    if (next === undefined) break;
    current = next;
    symptoms &&= sharedSymptoms(symptoms, next);
  }
  return current;
}

interface Search {
  current: FailedCase;
  symptoms: Symptom[] | undefined;
  prober: Prober;
  alone: boolean;
}

async function firstToFail(
  cases: Case[],
  { current, symptoms, prober, alone }: Search,
): Promise<FailedCase | undefined> {
  // A changed board can make an event impossible, and the runner must not be sent that.
  const possible = cases.filter((each) => each.events === undefined || isFair(prober.task, prober.answer(each)));
  const smaller = smallerThan(current.case, possible);
  const accept = (trial: Trial | undefined): FailedCase[] => {
    const failed = failureLike(current, trial);
    if (failed === undefined || !isFair(prober.task, failed.case)) return [];
    return symptoms === undefined || sharedSymptoms(symptoms, failed).length > 0 ? [failed] : [];
  };

  // A batch goes on after running out of memory, at a high price each time.
  const isCostly = current.fault.kind === "error" && current.fault.error.kind === "memory";
  if (!alone && !isCostly) return smallest((await prober.together(smaller)).flatMap(accept), (failed) => failed.case);

  for (const candidate of smaller.slice(0, MAX_TRIED_ALONE)) {
    const [failed] = accept(await prober.alone(candidate));
    if (failed) return failed;
  }
  return undefined;
}

/** The smallest first. */
function smallerThan(current: Case, cases: Case[]): Case[] {
  const limit = weigh(current);
  return simplestFirst(cases.filter((candidate) => compareWeights(weigh(candidate), limit) < 0));
}
