// Decides which of a task's checks are passed, from what the code did with their cases.
import type { AnsweredCase, CaseError, CaseRules, FailedCase, Observation, Outcome } from "../../exercise/case.js";
import type { Check } from "../../exercise/task.js";
import { lightest } from "../shrinking/weight.js";

export type Verdict<C = object, O = Outcome> =
  { kind: "passed" } | { kind: "failed"; failed: FailedCase<C, O> } | { kind: "blocked"; blockedBy: string };

/** For each check's id, what the code did with that check's cases. A list ends early at a case that did not return. */
export type ObservationsByCheck<O = Outcome> = ReadonlyMap<string, Observation<O>[]>;

/** One task, and what one submission did with it. */
export interface GradedRun<C, O> {
  rules: CaseRules<C, O>;
  checks: Check<C, O>[];
  observed: ObservationsByCheck<O>;
}

/** Decides each of a task's checks, in their order. */
export function decide<C, O>(run: GradedRun<C, O>): Map<string, Verdict<C, O>> {
  const verdicts = new Map<string, Verdict<C, O>>();
  // Public and hidden checks are run apart, so a timeout only stops the later checks of its own group.
  const timedOut = new Map<boolean, string>();

  for (const check of run.checks) {
    // A timeout comes first, because it explains why the later checks were not run.
    const timeout = timeoutIn(check, run);
    const unmet =
      check.requires.find((id) => verdicts.get(id)?.kind !== "passed") ??
      run.checks.find((other) => check.requiresSome?.includes(other.id) && !isSometimesRight(other, run))?.id;
    const blockedBy = timedOut.get(check.hidden) ?? (timeout ? undefined : unmet);

    if (blockedBy !== undefined) verdicts.set(check.id, { kind: "blocked", blockedBy });
    else {
      const failed = timeout ?? lightest(failuresOf(check, run), (each) => run.rules.weigh(each.case));
      verdicts.set(check.id, failed ? { kind: "failed", failed } : { kind: "passed" });
    }
    if (timeout) timedOut.set(check.hidden, check.id);
  }
  return verdicts;
}

export function failedCase<C, O>(
  rules: CaseRules<C, O>,
  answered: AnsweredCase<C, O>,
  observation: Observation<O>,
  fields: string[],
): FailedCase<C, O> | undefined {
  const fault = rules.findFault(answered, observation, fields);
  return fault && { case: rules.firstCalls(answered, fault.step + 1), fault };
}

/** Every case, its own or borrowed, on which a check fails. */
export function failuresOf<C, O>(check: Check<C, O>, run: GradedRun<C, O>): FailedCase<C, O>[] {
  const own = failedCases(check, run, check.fields, excusedCases(check, run));
  const borrowed = check.borrows
    .flatMap(({ from, fields }) => run.checks.filter(({ id }) => id === from).map((owner) => ({ owner, fields })))
    .flatMap(({ owner, fields }) => failedCases(owner, run, fields))
    // A crash costs only the check whose case it is.
    .filter(({ fault }) => fault.kind === "wrong");
  return [...own, ...borrowed];
}

/**
 * The places of a check's cases that cannot speak to it, since they meet a fault that another check is lost for:
 * one of their controls is wrong, or they end in the same error. None is excused unless those that remain show that
 * the code does what the check is about. A check with `requiresSome` has that shown by others.
 */
function excusedCases<C, O>(check: Check<C, O>, run: GradedRun<C, O>): Set<number> {
  const excused = new Set<number>();
  const own = run.observed.get(check.id) ?? [];
  for (const { id, controls } of check.excusedBy ?? []) {
    const excuser = run.checks.find((other) => other.id === id);
    if (excuser === undefined) continue;
    const seen = run.observed.get(id) ?? [];
    const wrong = new Set(
      faultyPlaces(excuser, seen, run.rules).filter((at) => !isRight(run.rules, excuser.cases[at], seen[at])),
    );
    own.forEach(({ error }, index) => {
      if (
        error ? isSameError(error, seen.at(-1)?.error) : wrong.size > 0 && controls[index]?.some((at) => wrong.has(at))
      )
        excused.add(index);
    });
  }
  return excused.size === 0 || check.requiresSome || isSometimesRight(check, run, excused) ? excused : new Set();
}

/** Whether, for each value that a check's cases should return, the code is right on a case that is not left out. */
function isSometimesRight<C, O>(
  { id, cases }: Check<C, O>,
  { rules, observed }: GradedRun<C, O>,
  leftOut?: Set<number>,
): boolean {
  const seen = observed.get(id) ?? [];
  const answers = cases.map((answered) => rules.rightAnswer?.(answered));
  return [...new Set(answers)].every((value) =>
    seen.some(
      (observation, at) => !leftOut?.has(at) && answers[at] === value && isRight(rules, cases[at], observation),
    ),
  );
}

/** Whether every call returned, with its main field right. */
function isRight<C, O>(rules: CaseRules<C, O>, answered: AnsweredCase<C, O>, observation: Observation<O>): boolean {
  return observation.error === undefined && rules.findFault(answered, observation, [rules.fields[0]]) === undefined;
}

/** Where the stack or the memory runs out is chance, so only other errors are told apart by their place. */
export function isSameError(a: CaseError, b: CaseError | undefined): boolean {
  return (
    a.kind === b?.kind && (a.kind === "recursion" || a.kind === "memory" || (a.line === b.line && a.file === b.file))
  );
}

function timeoutIn<C, O>(check: Check<C, O>, { rules, observed }: GradedRun<C, O>): FailedCase<C, O> | undefined {
  const observations = observed.get(check.id) ?? [];
  const index = observations.findIndex(({ error }) => error?.kind === "timeout");
  return index === -1 ? undefined : crashIn(rules, check.cases[index], observations[index]);
}

function failedCases<C, O>(
  owner: Check<C, O>,
  { rules, observed }: GradedRun<C, O>,
  fields: string[],
  leftOut?: Set<number>,
): FailedCase<C, O>[] {
  const failures: FailedCase<C, O>[] = [];
  const seen = observed.get(owner.id) ?? [];
  for (const index of faultyPlaces(owner, seen, rules)) {
    if (leftOut?.has(index)) continue;
    const answered = owner.cases[index];
    // A crash cuts the list short, so it counts even when it follows a wrong call that this check is not about.
    const failed = failedCase(rules, answered, seen[index], fields) ?? crashIn(rules, answered, seen[index]);
    if (failed) failures.push(failed);
  }
  return failures;
}

const faultyByList = new WeakMap<Observation<unknown>[], number[]>();

/** The places of a check's cases on which anything at all went wrong. Several checks ask, so they are found once. */
function faultyPlaces<C, O>({ cases }: Check<C, O>, seen: Observation<O>[], rules: CaseRules<C, O>): number[] {
  const places =
    faultyByList.get(seen) ??
    [...seen.keys()].filter((at) => seen[at].error || rules.findFault(cases[at], seen[at], rules.fields));
  faultyByList.set(seen, places);
  return places;
}

/** The call that did not return, whatever the calls before it did. */
export function crashIn<C, O>(
  rules: CaseRules<C, O>,
  answered: AnsweredCase<C, O>,
  { outcomes, error }: Observation<O>,
): FailedCase<C, O> | undefined {
  const step = outcomes.length;
  return error && { case: rules.firstCalls(answered, step + 1), fault: { kind: "error", step, error } };
}

export function isTimeout(failed: FailedCase<unknown, unknown> | undefined): boolean {
  return failed?.fault.kind === "error" && failed.fault.error.kind === "timeout";
}
