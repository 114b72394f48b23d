import type { CheckResult, SourceError, Status, TaskResult } from "../../contracts/result.js";
import type { Check, Task } from "../../exercise/task.js";
import type { Explanation } from "../diagnosis/explainer.js";
import type { Verdict } from "./verdict.js";

export function scoreCheck(check: Check, verdict: Verdict, explanation?: Explanation): CheckResult {
  if (verdict.kind === "passed" || check.credited) return checkResult(check, "passed");
  if (verdict.kind === "blocked") return { ...checkResult(check, "failed"), blockedBy: verdict.blockedBy };
  // A check can hold both a crash and a wrong result. Its status is that of the failure that is shown.
  const { fault } = explanation ?? verdict.failed;
  const status = fault.kind === "wrong" ? "failed" : fault.error.kind === "timeout" ? "timeout" : "crashed";
  return { ...checkResult(check, status), sameAs: explanation?.sameAs, failure: explanation?.failure };
}

export function scoreTask(id: string, checks: CheckResult[], error?: SourceError): TaskResult {
  const status = checks.find((check) => check.status !== "passed")?.status ?? "passed";
  return { id, status, ...addUp(checks), error, checks };
}

/** A task of which nothing could be graded. Credit is for submissions, so an entry with no code gets none. */
export function ungradedTask({ id, checks }: Task, status: Status, error?: SourceError, withCredit = true): TaskResult {
  const getsCredit = withCredit && status !== "grader-error";
  const results = checks.map((check) =>
    check.credited && getsCredit ? checkResult(check, "passed") : checkResult({ ...check, credited: false }, status),
  );
  return scoreTask(id, results, error);
}

/** One part without a score leaves the whole without one: a grader's fault is never counted as 0. */
export function addUp(parts: { score: number | null; maxScore: number }[]): { score: number | null; maxScore: number } {
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const scores = parts.flatMap(({ score }) => score ?? []);
  return {
    score: scores.length === parts.length ? sum(scores) : null,
    maxScore: sum(parts.map(({ maxScore }) => maxScore)),
  };
}

function checkResult({ id, title, points, hidden, credited }: Check, status: Status): CheckResult {
  const score = status === "grader-error" ? null : status === "passed" ? points : 0;
  return { id, title, status, score, maxScore: points, hidden: hidden || undefined, credited: credited || undefined };
}
