// The setting "tasks", which gives a task its total and leaves the sharing out to the grader.
import { count, suggest } from "../common/text.js";
import type { Config } from "./config.js";
import type { RubricTask } from "./rubric.js";

/** Checks whose points the configuration names keep them. The others share what is left, as their points stand. */
export function applyTaskPoints(tasks: RubricTask[], { value, errorAt }: Config): void {
  for (const [id, { points }] of Object.entries(value.tasks ?? {})) {
    const task = tasks.find((each) => each.id === id);
    const ids = tasks.map((each) => each.id);
    if (!task) throw errorAt(["tasks", id], `There is no such task. ${suggest(id, ids)}`);

    const isNamed = (check: string): boolean =>
      value.checks?.[`${id}/${check}`]?.points !== undefined ||
      (value.extraChecks ?? []).some((extra) => extra.task === id && extra.id === check);
    const sharing = task.checks.filter((check) => !isNamed(check.id) && check.points > 0);
    const named = sum(task.checks.filter((check) => !sharing.includes(check)).map((check) => check.points));
    const problem = problemWith(points, named, sharing.length);
    if (problem) throw errorAt(["tasks", id, "points"], problem);

    const weights = sharing.map((check) => check.points);
    for (const [index, share] of spread(points - named, weights).entries()) sharing[index].points = share;
  }
}

function problemWith(total: number, named: number, sharers: number): string | undefined {
  if (total === named) return undefined;
  if (total < named || sharers === 0) {
    return `The points that "checks" and "extraChecks" give this task come to ${named}, not ${total}. Change one or the other.`;
  }
  if (total - named >= sharers) return undefined;
  // A check that rounding left with no points would let a wrong solution have full marks.
  return `${count(total - named, "point")} cannot be shared by ${sharers} checks. Give every task ten times as many, and set "scaleTo" to the total that you want.`;
}

/** Whole shares that come to `total`, as near to the weights' proportions as they can be. None is 0 unless all are. */
export function spread(total: number, weights: number[]): number[] {
  if (total === 0) return weights.map(() => 0);
  const exact = weights.map((weight) => (total * weight) / sum(weights));
  const shares = exact.map((share) => Math.max(1, Math.floor(share)));
  while (sum(shares) !== total) {
    const step = Math.sign(total - sum(shares));
    const gaps = shares.map((share, index) => (share + step > 0 ? step * (exact[index] - share) : -Infinity));
    shares[gaps.indexOf(Math.max(...gaps))] += step;
  }
  return shares;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
