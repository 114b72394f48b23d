import picocolors from "picocolors";
import type { Result, TaskResult } from "../common/result.js";
import { count } from "../common/text.js";
import { indent, paragraphs, wrap } from "./lines.js";
import { warningsOf } from "./problems.js";
import { problemLines, type Style } from "./text-problem.js";
import { hiddenNotice, NO_SCORE, nextStep, placeOf, points, signOf, statusWords } from "./wording.js";

export { inert } from "./lines.js";

const MAX_WARNINGS = 5;
const MIN_WIDTH = 32;
const TINTS = { good: "green", open: "yellow", bad: "red" } as const;

export interface TextOptions {
  colour?: boolean;
  width?: number;
}

/** The four scores, then the first problem. */
export function renderText(result: Result, options: TextOptions = {}): string {
  const { colour = false, width: given = 100 } = options;
  const [paint, width] = [picocolors.createColors(colour), Math.max(MIN_WIDTH, given)];
  const { adjusted, reason } = result;
  const problem = problemLines(result, { paint, width });
  const lines = paragraphs(
    scoreLines(result, { paint, width }),
    adjusted ? wrap(`Adjusted: ${points(adjusted)}. ${adjusted.reasons.join(" ")}`, width) : [],
    result.score === null ? wrap(NO_SCORE, width) : [],
    reason ? wrap(`Nothing was graded. ${reason}`, width) : [],
    problem.length > 0 ? problem : wrap(nextStep(result) ?? "", width),
    wrap(hiddenNotice(result) ?? "", width),
    warningLines(result, { paint, width }),
  );
  return `${lines.join("\n")}\n`;
}

function scoreLines(result: Result, { paint, width }: Style): string[] {
  const taskLines = (task: TaskResult): string[] => {
    const { sign, tone } = signOf(task.status);
    const tint = paint[TINTS[tone]];
    const [columns, words] = [`${task.id.padEnd(21)}${points(task).padStart(8)}`, statusWords(task.status)];
    if (columns.length + words.length + 6 <= width) return [`  ${tint(sign)} ${columns}  ${tint(words)}`];
    const score = columns.length + 4 <= width ? columns : `${task.id} ${points(task)}`;
    // The sign alone tells "passed" from "failed".
    const below = ["passed", "failed"].includes(task.status) ? [] : wrap(words, width - 4);
    return [`  ${tint(sign)} ${score}`, ...indent(below.map(tint), "    ")];
  };
  return [...wrap(`${result.id}: ${points(result)}`, width).map(paint.bold), ...result.tasks.flatMap(taskLines)];
}

function warningLines(result: Result, { paint, width }: Style): string[] {
  const warnings = warningsOf(result);
  if (warnings.length === 0) return [];
  const texts = warnings
    .slice(0, MAX_WARNINGS)
    .map((warning) => (warning.line ? `${placeOf(warning)}: ${warning.message}` : warning.message));
  if (warnings.length > MAX_WARNINGS) texts.push(`… and ${warnings.length - MAX_WARNINGS} more in the report.`);
  return [
    ...wrap(`${count(warnings.length, "warning")} (no points are lost for a warning):`, width).map(paint.yellow),
    ...texts.flatMap((text) => indent(wrap(text, width - 4), "  - ")),
  ];
}
