// The job summary. Markdown is made only of our own words and numbers: all other text stands in a fenced block.
import type { Result, TaskResult } from "../contracts/result.js";
import { say } from "../messages/index.js";
import { describeWarning, explainCheck } from "./check-text.js";
import { inert, widthOf, wrap } from "./lines.js";
import { totalNotice } from "./total.js";
import { firstProblem, hiddenNotice, points, statusWords } from "./wording.js";

// Four blocks of this size stay far below the 1 MiB that GitHub takes from a step.
const MAX_LINES = 80;
const MAX_LINE = 500;
const WRAP_AT = 100;
const COLUMNS = ["task", "result", "points", "base", "change"] as const;

export interface Comparison {
  head: Result;
  /** Absent where there is no earlier commit to compare with. */
  base?: Result;
  /** Why the step fails, in the grader's own words. */
  objections: string[];
}

export function renderSummary({ head, base, objections }: Comparison): string {
  const { adjusted, warnings } = head;
  const sections = [
    `## tiltgrade: ${points(head)}`,
    ...objections.map((objection) => `**${objection}**`),
    table(head, base),
    adjusted && say("github.adjusted", { points: `**${points(adjusted)}**` }),
    totalNotice(head),
    hiddenNotice(head),
    ...problem(head),
    ...(warnings.length > 0
      ? [`### ${say("github.warnings", { count: warnings.length })}`, fenced(warnings.map(describeWarning))]
      : []),
    `_${say("github.footnote")}_`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function table(head: Result, base: Result | undefined): string {
  const compared = (now: Result | TaskResult, then: Result | TaskResult | undefined): string[] =>
    then ? [points(then), change(now.score, then.score)] : [];
  const rows = [
    COLUMNS.slice(0, base ? 5 : 3).map((column) => say(`github.column.${column}`)),
    ["---", "---", "--:", ...(base ? ["--:", "--:"] : [])],
    ...head.tasks.map((task) => [
      `\`${task.id}\``,
      `${task.status === "passed" ? "✓" : "✗"} ${statusWords(task.status)}`,
      points(task),
      ...compared(
        task,
        base?.tasks.find(({ id }) => id === task.id),
      ),
    ]),
    [`**${say("github.total")}**`, "", `**${points(head)}**`, ...compared(head, base)],
  ];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function change(now: number | null, then: number | null): string {
  if (now === null || then === null) return say("github.unknown");
  return now > then ? `+${now - then}` : String(now - then);
}

function problem(result: Result): string[] {
  if (result.reason) return [`### ${say("github.nothing-graded")}`, fenced([result.reason])];
  const first = firstProblem(result);
  const check = first?.check ?? first?.task.checks.find(({ status }) => status !== "passed");
  if (first === undefined || check === undefined) {
    const next = result.tasks.find(({ status }) => status === "not-started");
    return next ? [say("next.write", { task: `\`${next.id}\`` })] : [];
  }
  const heading = first.check ? [say("github.check", { title: check.title }), ""] : [];
  const title = say("text.heading", { kind: "first", tasks: `\`${first.task.id}\`` });
  return [`### ${title}`, fenced([...heading, ...explainCheck(result, first.task, check)])];
}

/** The fence is longer than any run of backticks within it, so nothing can close it early. */
function fenced(lines: string[]): string {
  const kept = lines.slice(0, MAX_LINES).flatMap((line) => fold(line.slice(0, MAX_LINE)));
  const text = [...kept.map(inert), ...(lines.length > MAX_LINES ? ["…"] : [])].join("\n");
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** A block does not wrap, so a long sentence would have to be scrolled. */
function fold(line: string): string[] {
  return widthOf(line) <= WRAP_AT ? [line] : wrap(line, WRAP_AT);
}
