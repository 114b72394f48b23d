import picocolors from "picocolors";
import type { Result, TaskResult } from "../../common/result.js";
import { count } from "../../common/text.js";
import { inert } from "../../report/text.js";
import { points } from "../../report/wording.js";

const MAX_NAMED = 2;

/** What got better and what got worse, as lines of text. Both results have a score, from the same suite. */
export function describeChanges(before: Result, after: Result, colour = false): string[] {
  const paint = picocolors.createColors(colour);
  const better = turned(before, after, "passing").map((line) => `  ${paint.green("Better:")} ${line}`);
  const worse = turned(after, before, "failing").map((line) => `  ${paint.red("Worse:")}  ${line}`);
  if (better.length + worse.length === 0) return [`Still ${points(after)}: the same checks pass as before.`];
  const gain = Number(after.score) - Number(before.score);
  const heading = `From ${before.score} to ${points(after)} (${gain < 0 ? "" : "+"}${gain})`;
  return [paint.bold(heading), ...better, ...worse];
}

/** A line for each task with checks that pass in `good` and not in `bad`. */
function turned(bad: Result, good: Result, now: string): string[] {
  return good.tasks.flatMap((task, index) => {
    const titles = passing(task).filter(({ id }) => !passing(bad.tasks[index]).some((check) => check.id === id));
    if (titles.length === 0) return [];
    const all = titles.length === task.checks.length ? "all " : "";
    const named = titles.map(({ title }) => `"${inert(title)}"`).join(" and ");
    return `${task.id}, now ${now} ${titles.length > MAX_NAMED ? all + count(titles.length, "check") : named}`;
  });
}

function passing({ checks }: TaskResult): TaskResult["checks"] {
  return checks.filter(({ status }) => status === "passed");
}
