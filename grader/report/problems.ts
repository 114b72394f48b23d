// Sorts what went wrong into problems, one for each reason, so that every format leads with the same one.
import { USUAL_SIZE } from "../../skeleton/checks/size.js";
import { type CheckResult, type Result, type TaskResult, visibleFailure } from "../common/result.js";

/** Something to look at: a failed check, or with no check, a task that could not be run. */
export interface Problem {
  task: TaskResult;
  check?: CheckResult;
  /** The task's other checks that fail for this reason, or that wait for one that does. */
  alike: CheckResult[];
  /** Other tasks that the same error stops. */
  alsoStops: TaskResult[];
}

/** The most basic problem comes first. A task that is not started has none, nor has a check that is hidden. */
export function problemsOf({ tasks }: Result): Problem[] {
  const problems: Problem[] = [];
  for (const task of tasks) {
    if (task.error === undefined) {
      problems.push(...failuresOf(task));
      continue;
    }
    const known = problems.find((problem) => sameError(problem.task, task));
    if (known) known.alsoStops.push(task);
    else problems.push({ task, alike: [], alsoStops: [] });
  }
  return problems.sort((a, b) => rank(a) - rank(b));
}

function failuresOf(task: TaskResult): Problem[] {
  const problems = new Map<string, Problem>();
  for (const check of task.checks) {
    const known = problems.get(check.sameAs ?? check.blockedBy ?? "");
    const problem = known ?? (visibleFailure(check) && { task, check, alike: [], alsoStops: [] });
    known?.alike.push(check);
    if (problem) problems.set(check.id, problem);
  }
  return [...new Set(problems.values())];
}

function sameError({ error: a }: TaskResult, { error: b }: TaskResult): boolean {
  return a?.message === b?.message && a?.file === b?.file && a?.line === b?.line;
}

/** Code that does not compile stops the local tests too. Other sizes matter last, and a grader's fault needs no fix. */
function rank({ task, check }: Problem): number {
  if (task.status === "grader-error") return 3;
  if (check === undefined) return task.status === "compile-error" ? 0 : 1;
  return visibleFailure(check)?.board.length === USUAL_SIZE ? 1 : 2;
}
