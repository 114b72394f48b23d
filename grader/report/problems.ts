// Sorts what went wrong into problems, one for each reason, so that every format leads with the same one.

import { presenterOf } from "../../exercises/presenters.js";
import {
  type CheckResult,
  type Result,
  type SourceError,
  type TaskResult,
  visibleFailure,
} from "../contracts/result.js";
import type { Warning } from "../contracts/submission.js";
import { type Pointer, pointersOf, warningsBeside } from "./pointers.js";

/** Something to look at: a failed check, or with no check, a task that could not be run. */
export interface Problem {
  task: TaskResult;
  check?: CheckResult;
  /** The task's other checks that fail for this reason, or that wait for one that does. */
  alike: CheckResult[];
  /** Other tasks that the same error stops. */
  alsoStops: TaskResult[];
  /** Where in the code to look. */
  pointers: Pointer[];
}

/** The most basic problem comes first. A task that is not started has none, nor has a check that is hidden. */
export function problemsOf({ tasks, warnings }: Result): Problem[] {
  const problems: Problem[] = [];
  for (const task of tasks) {
    if (task.error === undefined) {
      problems.push(...failuresOf(task, warnings));
      continue;
    }
    const known = problems.find((problem) => sameError(problem.task.error, task.error));
    if (known) known.alsoStops.push(task);
    else problems.push({ task, alike: [], alsoStops: [], pointers: [{ ...task.error, isError: true }] });
  }
  return problems.sort((a, b) => rank(a) - rank(b));
}

/** An error that stops a task, or a warning that explains a failure, is shown with its problem, and not again as free. */
export function warningsOf({ warnings, tasks }: Result): Warning[] {
  const explaining = tasks
    .flatMap((task) => failuresOf(task, warnings))
    .flatMap(({ check }) => (check && visibleFailure(check)) ?? [])
    .flatMap((failure) => warningsBeside(failure, warnings));
  return warnings.filter(
    (warning) => !explaining.includes(warning) && !tasks.some(({ error }) => sameError(error, warning)),
  );
}

function failuresOf(task: TaskResult, warnings: Warning[]): Problem[] {
  const causes = task.checks.map((check) => causeOf(check, task.checks));
  return task.checks
    .filter((check, index) => causes[index] === check)
    .map((check) => {
      const alike = task.checks.filter((other, index) => causes[index] === check && other !== check);
      const failure = visibleFailure(check);
      return { task, check, alike, alsoStops: [], pointers: failure ? pointersOf(failure, warnings) : [] };
    });
}

/** The check whose failure explains this one. It may come later in the list, since hidden checks are explained last. */
function causeOf(check: CheckResult, checks: CheckResult[]): CheckResult | undefined {
  const others = checks.filter((other) => other !== check);
  const linked = others.find(({ id }) => id === (check.sameAs ?? check.blockedBy));
  return (linked && causeOf(linked, others)) ?? (visibleFailure(check) && check);
}

function sameError(a: SourceError | undefined, b: SourceError | undefined): boolean {
  return a?.message === b?.message && a?.file === b?.file && a?.line === b?.line;
}

/** Code that does not compile stops the local tests too. Unusual cases matter last, and a grader's fault needs no fix. */
function rank({ task, check }: Problem): number {
  if (task.status === "grader-error") return 3;
  if (check === undefined) return task.status === "compile-error" ? 0 : 1;
  const failure = visibleFailure(check);
  return failure && presenterOf(failure).canWait?.(failure) ? 2 : 1;
}
