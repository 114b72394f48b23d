import type { CheckResult, Result } from "./result.js";

/** The result without anything that a hidden check could give away. All that a student sees is made from this. */
export function forStudent(result: Result): Result {
  const tasks = result.tasks.map((task) => ({
    ...task,
    checks: task.checks.map((check) => (check.hidden ? conceal(check) : check)),
  }));
  return { ...result, tasks };
}

/** It lists what may be shown, so that a field added later is hidden until someone decides otherwise. */
function conceal({ id, title, status, score, maxScore, credited, failure }: CheckResult): CheckResult {
  const mistake = failure?.mistake && { id: failure.mistake.id };
  return { id, title, status, score, maxScore, hidden: true, credited, failure: mistake && { mistake } };
}
