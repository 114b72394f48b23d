import { plainLine } from "../../common/text.js";
import type { CheckResult, TaskResult } from "../../contracts/result.js";
import { paragraph, say } from "../../messages/index.js";
import type { Problem } from "../problems.js";
import { points, signOf, statusWords } from "../wording.js";
import { anchorOf, MAX_NAME } from "./problem.js";

/** A task's score and its list of checks. Whatever failed links to its problem. */
export function taskView(task: TaskResult, problems: Problem[]): object {
  const own = problems.filter((problem) => problem.task === task || problem.alsoStops.includes(task));
  const passed = task.checks.filter(({ status }) => status === "passed").length;
  return {
    ...statusView(task),
    id: task.id,
    percent: task.maxScore > 0 ? Math.floor((100 * (task.score ?? 0)) / task.maxScore) : 0,
    anchor: own[0] ? anchorOf(own[0]) : `checks-${task.id}`,
    tally: task.score === null ? say("page.not-graded") : say("page.tally", { passed, count: task.checks.length }),
    checks: task.checks.map((check) => {
      const problem = own.find((known) => known.check === check || known.alike.includes(check));
      return {
        ...statusView(check),
        title: plainLine(check.title, MAX_NAME),
        note: plainLine(noteOn(check, task), 2 * MAX_NAME),
        anchor: problem && anchorOf(problem),
      };
    }),
  };
}

function statusView(part: TaskResult | CheckResult): object {
  return { ...signOf(part.status), points: points(part), words: statusWords(part.status) };
}

function noteOn(check: CheckResult, { checks }: TaskResult): string {
  const titleOf = (id: string): string => checks.find((other) => other.id === id)?.title ?? id;
  const { hidden, credited, blockedBy, status, failure } = check;
  return paragraph(
    hidden && say("page.note.hidden"),
    credited && say("page.note.credited"),
    blockedBy && say("page.note.blocked", { title: titleOf(blockedBy) }),
    (status === "crashed" || status === "timeout") && say(`page.note.${status}`),
    failure?.mistake && say("page.note.mistake", { id: failure.mistake.id }),
  );
}
