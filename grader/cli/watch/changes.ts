import picocolors from "picocolors";
import type { Result, TaskResult } from "../../contracts/result.js";
import { coded, listOf, say } from "../../messages/index.js";
import { inert, padEnd, widthOf } from "../../report/lines.js";
import { points } from "../../report/wording.js";

const MAX_NAMED = 2;

/** What got better and what got worse, as lines of text. Both results have a score, from the same suite. */
export function describeChanges(before: Result, after: Result, colour = false): string[] {
  const paint = picocolors.createColors(colour);
  const labels = [say("watch.better"), say("watch.worse")];
  const [up, down] = labels.map((label) => padEnd(label, Math.max(...labels.map(widthOf))));
  const better = turned(before, after, "passing").map((line) => `  ${paint.green(up)} ${line}`);
  const worse = turned(after, before, "failing").map((line) => `  ${paint.red(down)} ${line}`);
  if (better.length + worse.length === 0) return [say("watch.same", { points: points(after) })];
  const gain = Number(after.score) - Number(before.score);
  const heading = say("watch.changed", {
    before: Number(before.score),
    points: points(after),
    gain: `${gain < 0 ? "" : "+"}${gain}`,
  });
  return [paint.bold(heading), ...better, ...worse];
}

/** A line for each task with checks that pass in `good` and not in `bad`. */
function turned(bad: Result, good: Result, now: "passing" | "failing"): string[] {
  return good.tasks.flatMap((task) => {
    const other = bad.tasks.find(({ id }) => id === task.id);
    const titles = passing(task).filter(({ id }) => !(other && passing(other).some((check) => check.id === id)));
    if (titles.length === 0) return [];
    const about = { task: task.id, now };
    if (titles.length > MAX_NAMED)
      return say("watch.many-checks", { ...about, count: titles.length, all: titles.length === task.checks.length });
    return say("watch.checks", {
      ...about,
      titles: listOf(titles.map(({ title }) => coded("watch.title", { title: inert(title) }))),
    });
  });
}

function passing({ checks }: TaskResult): TaskResult["checks"] {
  return checks.filter(({ status }) => status === "passed");
}
