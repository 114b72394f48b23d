import type { AnsweredCase, Check, Field, Observation } from "./case.js";
import { type Fault, findFault } from "./compare.js";
import { smallest } from "./size.js";

/** A case that went wrong, cut off after the first call that did. */
export interface FailedCase {
  case: AnsweredCase;
  fault: Fault;
}

export type Verdict =
  { kind: "passed" } | { kind: "failed"; failed: FailedCase } | { kind: "blocked"; blockedBy: string };

/** For each check's id, what the code did with that check's cases. A list ends early at a case that did not return. */
export type Observed = ReadonlyMap<string, Observation[]>;

/** Decides each of a task's checks, in their order. */
export function decide(checks: Check[], observed: Observed): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  // Public and hidden checks are run apart, so a timeout only stops the later checks of its own group.
  const timedOut = new Map<boolean, string>();

  for (const check of checks) {
    const failed = findFailure(check, checks, observed);
    const unmet = check.requires.find((id) => verdicts.get(id)?.kind !== "passed");
    const blockedBy = timedOut.get(check.hidden) ?? (isTimeout(failed) ? undefined : unmet);

    if (blockedBy !== undefined) verdicts.set(check.id, { kind: "blocked", blockedBy });
    else verdicts.set(check.id, failed ? { kind: "failed", failed } : { kind: "passed" });
    if (isTimeout(failed)) timedOut.set(check.hidden, check.id);
  }
  return verdicts;
}

export function failedCase(answered: AnsweredCase, observation: Observation, fields: Field[]): FailedCase | undefined {
  const fault = findFault(answered.expected, observation, fields);
  if (fault === undefined) return undefined;
  const calls = fault.step + 1;
  const { board, startScore, sides, expected } = answered;
  return { case: { board, startScore, sides: sides.slice(0, calls), expected: expected.slice(0, calls) }, fault };
}

function findFailure(check: Check, checks: Check[], observed: Observed): FailedCase | undefined {
  // A timeout comes first, because it explains why the later checks were not run.
  return timeoutIn(check, observed) ?? smallest(failuresOf(check, checks, observed), (failed) => failed.case);
}

/** Every case, its own or borrowed, on which a check fails. */
export function failuresOf(check: Check, checks: Check[], observed: Observed): FailedCase[] {
  const own = failedCases(check, observed, check.fields);
  const borrowed = check.borrows
    .flatMap(({ from, fields }) => checks.filter(({ id }) => id === from).map((owner) => ({ owner, fields })))
    .flatMap(({ owner, fields }) => failedCases(owner, observed, fields))
    // A crash costs only the check whose case it is.
    .filter(({ fault }) => fault.kind === "wrong");
  return [...own, ...borrowed];
}

function timeoutIn(check: Check, observed: Observed): FailedCase | undefined {
  const observations = observed.get(check.id) ?? [];
  const index = observations.findIndex(({ error }) => error?.kind === "timeout");
  return index === -1 ? undefined : crashIn(check.cases[index], observations[index]);
}

function failedCases(owner: Check, observed: Observed, fields: Field[]): FailedCase[] {
  const failures: FailedCase[] = [];
  observed.get(owner.id)?.forEach((observation, index) => {
    const answered = owner.cases[index];
    // A crash cuts the list short, so it counts even when it follows a wrong call that this check is not about.
    const failed = failedCase(answered, observation, fields) ?? crashIn(answered, observation);
    if (failed) failures.push(failed);
  });
  return failures;
}

/** The call that did not return, whatever the calls before it did. */
export function crashIn(answered: AnsweredCase, { outcomes, error }: Observation): FailedCase | undefined {
  return error && failedCase(answered, { outcomes: answered.expected.slice(0, outcomes.length), error }, []);
}

export function isTimeout(failed: FailedCase | undefined): boolean {
  return failed?.fault.kind === "error" && failed.fault.error.kind === "timeout";
}
