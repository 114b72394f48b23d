import { firstCalls } from "./calls.js";
import type { AnsweredCase, CaseError, Check, Field, Observation } from "./case.js";
import { type Fault, findFault, mainField } from "./compare.js";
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
    const unmet =
      check.requires.find((id) => verdicts.get(id)?.kind !== "passed") ??
      checks.find((other) => check.requiresSome?.includes(other.id) && !isSometimesRight(other, observed))?.id;
    const blockedBy = timedOut.get(check.hidden) ?? (isTimeout(failed) ? undefined : unmet);

    if (blockedBy !== undefined) verdicts.set(check.id, { kind: "blocked", blockedBy });
    else verdicts.set(check.id, failed ? { kind: "failed", failed } : { kind: "passed" });
    if (isTimeout(failed)) timedOut.set(check.hidden, check.id);
  }
  return verdicts;
}

export function failedCase(answered: AnsweredCase, observation: Observation, fields: Field[]): FailedCase | undefined {
  const fault = findFault(answered.expected, observation, fields);
  return fault && { case: firstCalls(answered, fault.step + 1), fault };
}

function findFailure(check: Check, checks: Check[], observed: Observed): FailedCase | undefined {
  // A timeout comes first, because it explains why the later checks were not run.
  return timeoutIn(check, observed) ?? smallest(failuresOf(check, checks, observed), (failed) => failed.case);
}

/** Every case, its own or borrowed, on which a check fails. */
export function failuresOf(check: Check, checks: Check[], observed: Observed): FailedCase[] {
  const excused = excusedCases(check, checks, observed);
  const own = failedCases(check, observed, check.fields, excused);
  const borrowed = check.borrows
    .flatMap(({ from, fields }) => checks.filter(({ id }) => id === from).map((owner) => ({ owner, fields })))
    .flatMap(({ owner, fields }) => failedCases(owner, observed, fields))
    // A crash costs only the check whose case it is.
    .filter(({ fault }) => fault.kind === "wrong");
  return [...own, ...borrowed];
}

/**
 * The places of a check's cases that cannot speak to it, since they meet a fault that another check is lost for:
 * one of their controls is wrong, or they end in the same error. None is excused unless those that remain show that
 * the code does what the check is about. A check with `requiresSome` has that shown by others.
 */
function excusedCases(check: Check, checks: Check[], observed: Observed): Set<number> {
  const excused = new Set<number>();
  const own = observed.get(check.id) ?? [];
  for (const { id, controls } of check.excusedBy ?? []) {
    const cases = checks.find((other) => other.id === id)?.cases ?? [];
    const seen = observed.get(id) ?? [];
    const isWrong = seen.map((observation, at) => !isRight(cases[at], observation));
    own.forEach(({ error }, index) => {
      if (error ? isSameError(error, seen.at(-1)?.error) : controls[index]?.some((at) => isWrong[at]))
        excused.add(index);
    });
  }
  return excused.size === 0 || check.requiresSome || isSometimesRight(check, observed, excused) ? excused : new Set();
}

/** Whether, for each value that a check's cases should return, the code is right on a case that is not left out. */
function isSometimesRight({ id, cases }: Check, observed: Observed, leftOut?: Set<number>): boolean {
  const seen = observed.get(id) ?? [];
  const returned = ({ expected: [first] }: AnsweredCase): unknown => first.answer ?? first.changed;
  return [...new Set(cases.map(returned))].every((value) =>
    seen.some(
      (observation, at) => !leftOut?.has(at) && returned(cases[at]) === value && isRight(cases[at], observation),
    ),
  );
}

/** Whether every call returned, with its main field right. */
function isRight({ expected }: AnsweredCase, observation: Observation): boolean {
  return observation.error === undefined && findFault(expected, observation, [mainField(expected[0])]) === undefined;
}

/** Where the stack or the memory runs out is chance, so only other errors are told apart by their place. */
export function isSameError(a: CaseError, b: CaseError | undefined): boolean {
  return (
    a.kind === b?.kind && (a.kind === "recursion" || a.kind === "memory" || (a.line === b.line && a.file === b.file))
  );
}

function timeoutIn(check: Check, observed: Observed): FailedCase | undefined {
  const observations = observed.get(check.id) ?? [];
  const index = observations.findIndex(({ error }) => error?.kind === "timeout");
  return index === -1 ? undefined : crashIn(check.cases[index], observations[index]);
}

function failedCases(owner: Check, observed: Observed, fields: Field[], leftOut?: Set<number>): FailedCase[] {
  const failures: FailedCase[] = [];
  observed.get(owner.id)?.forEach((observation, index) => {
    if (leftOut?.has(index)) return;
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
