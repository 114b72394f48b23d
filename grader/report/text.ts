import picocolors from "picocolors";
import { drawBoards } from "../../skeleton/checks/draw.js";
import { type Failure, type Result, type SourceError, type TaskResult, visibleFailure } from "../common/result.js";
import { count, plainLine, plainText } from "../common/text.js";
import { describeFailure, firstProblem, hiddenNotice, picturesOf, placeOf, points, statusWords } from "./wording.js";

const MAX_WARNINGS = 5;
const MAX_OUTPUT_LINES = 8;

export interface TextOptions {
  colour?: boolean;
  width?: number;
}

type Paint = ReturnType<typeof picocolors.createColors>;

/** The four scores, then the first problem. */
export function renderText(result: Result, { colour = false, width = 100 }: TextOptions = {}): string {
  const paint = picocolors.createColors(colour);
  const { adjusted, reason } = result;
  const sections = [
    [paint.bold(`${inert(result.id)}: ${points(result)}`), ...result.tasks.map((task) => taskLine(task, paint))],
    adjusted ? wrap(`Adjusted: ${points(adjusted)}. ${adjusted.reasons.map(inert).join(" ")}`, width) : [],
    reason ? wrap(`Nothing was graded. ${inert(reason)}`, width) : [],
    problemLines(result, paint, width),
    wrap(hiddenNotice(result) ?? "", width),
    warningLines(result, paint),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function taskLine(task: TaskResult, paint: Paint): string {
  const isOpen = task.status === "not-started" || task.status === "grader-error";
  const [mark, tint] = task.status === "passed" ? ["✓", paint.green] : isOpen ? ["-", paint.yellow] : ["✗", paint.red];
  return `  ${tint(mark)} ${task.id.padEnd(21)}${points(task).padStart(8)}  ${tint(statusWords(task.status))}`;
}

function problemLines(result: Result, paint: Paint, width: number): string[] {
  const problem = firstProblem(result);
  if (problem === undefined) {
    const next = result.tasks.find(({ status }) => status === "not-started");
    return next ? [`Next: write ${next.id}.`] : [];
  }
  const { task, check } = problem;
  const failure = check && visibleFailure(check);
  const heading = paint.bold(`First problem: ${task.id}${check ? `, "${inert(check.title)}"` : ""}`);
  const inner = width - 2;
  const body = failure ? failureLines(task.id, failure, paint, inner) : errorLines(task.error, inner);
  const alike = task.checks.filter(({ sameAs }) => check && sameAs === check.id).length;
  if (alike > 0) body.push("", paint.dim(`The same problem fails ${count(alike, "more check")}.`));
  return [heading, ...body.map((line) => `  ${line}`.trimEnd())];
}

function failureLines(task: string, failure: Failure, paint: Paint, width: number): string[] {
  const { mistake, error, output } = failure;
  const boards = drawBoards(picturesOf(failure), width).map((line) =>
    line.replace(/\[[^\]]+\]/g, (cell) => paint.bold(paint.yellow(cell))),
  );
  const printed = output?.trimEnd().split("\n") ?? [];
  return [
    ...wrap(describeFailure(task, failure).join(" "), width),
    "",
    ...boards,
    ...(error ? ["", ...errorLines(error, width)] : []),
    ...(mistake ? ["", paint.bold(`Mistake: ${mistake.id}`), ...wrap(mistake.message ?? "", width)] : []),
    ...(output ? ["", "Your code printed:", ...quote(printed.slice(0, MAX_OUTPUT_LINES).join("\n"))] : []),
    ...(printed.length > MAX_OUTPUT_LINES ? ["| … (the report has more)"] : []),
  ];
}

function errorLines(error: SourceError | undefined, width: number): string[] {
  if (error === undefined) return [];
  const place = placeOf(error);
  const frame = error.frame ? ["", ...plainText(error.frame).split("\n").map(defuse)] : [];
  return [...wrap(inert(`${place && `${place}: `}${error.message}`), width).map(defuse), ...frame];
}

function warningLines({ warnings }: Result, paint: Paint): string[] {
  if (warnings.length === 0) return [];
  const lines = warnings
    .slice(0, MAX_WARNINGS)
    .map((warning) => `  - ${inert(warning.line ? `${placeOf(warning)}: ${warning.message}` : warning.message)}`);
  const more = warnings.length > MAX_WARNINGS ? [`  … and ${warnings.length - MAX_WARNINGS} more in the report.`] : [];
  return [paint.yellow(`${count(warnings.length, "warning")} (no points are lost for a warning):`), ...lines, ...more];
}

function quote(text: string): string[] {
  return plainText(text)
    .split("\n")
    .map((line) => `| ${inert(line)}`);
}

/** Someone else's text, on one line, that neither a terminal nor a CI log will take for a command. */
export function inert(text: string): string {
  return defuse(plainLine(text));
}

function defuse(line: string): string {
  return line.replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=(vso)?\[)/g, "## ");
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(defuse(word));
  }
  return lines;
}
