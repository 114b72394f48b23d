import picocolors from "picocolors";
import type { Result, TaskResult } from "../contracts/result.js";
import { say } from "../messages/index.js";
import { indent, padEnd, padStart, paragraphs, widthOf, wrap } from "./lines.js";
import { warningsOf } from "./problems.js";
import { problemLines, type Style } from "./text-problem.js";
import { totalNotice } from "./total.js";
import {
  describeAdjusted,
  hiddenNotice,
  nextStep,
  nothingGraded,
  placeOf,
  points,
  signOf,
  statusWords,
} from "./wording.js";

export { inert } from "./lines.js";

const MAX_WARNINGS = 5;
const MIN_WIDTH = 32;
const TINTS = { good: "green", open: "yellow", bad: "red" } as const;

export interface TextOptions {
  colour?: boolean;
  width?: number;
}

/** The scores, then the first problem. */
export function renderText(result: Result, options: TextOptions = {}): string {
  const { colour = false, width: given = 100 } = options;
  const [paint, width] = [picocolors.createColors(colour), Math.max(MIN_WIDTH, given)];
  const { adjusted, reason } = result;
  const problem = problemLines(result, { paint, width });
  const lines = paragraphs(
    scoreLines(result, { paint, width }),
    adjusted ? wrap(describeAdjusted(adjusted), width) : [],
    wrap(totalNotice(result), width),
    result.score === null ? wrap(say("score.none"), width) : [],
    reason ? wrap(nothingGraded(reason), width) : [],
    problem.length > 0 ? problem : wrap(nextStep(result) ?? "", width),
    wrap(hiddenNotice(result) ?? "", width),
    warningLines(result, { paint, width }),
  );
  return `${lines.join("\n")}\n`;
}

function scoreLines(result: Result, { paint, width }: Style): string[] {
  const nameWidth = Math.max(...result.tasks.map(({ id }) => widthOf(id))) + 1;
  const taskLines = (task: TaskResult): string[] => {
    const { sign, tone } = signOf(task.status);
    const tint = paint[TINTS[tone]];
    const [columns, words] = [`${padEnd(task.id, nameWidth)}${padStart(points(task), 8)}`, statusWords(task.status)];
    if (widthOf(columns) + widthOf(words) + 6 <= width) return [`  ${tint(sign)} ${columns}  ${tint(words)}`];
    const score = widthOf(columns) + 4 <= width ? columns : `${task.id} ${points(task)}`;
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
  if (warnings.length > MAX_WARNINGS) texts.push(say("text.more-warnings", { count: warnings.length - MAX_WARNINGS }));
  return [
    ...wrap(say("text.warnings", { count: warnings.length }), width).map(paint.yellow),
    ...texts.flatMap((text) => indent(wrap(text, width - 4), "  - ")),
  ];
}
