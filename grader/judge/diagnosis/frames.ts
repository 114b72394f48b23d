import { plainText } from "../../common/text.js";
import { type SourceError, type TaskResult, visibleFailure } from "../../contracts/result.js";
import type { SourceFile } from "../../contracts/submission.js";

const LINES_AROUND = 2;
const MAX_LINE = 160;

/** Gives every error of a task the lines of source around it. */
export function withFrames(task: TaskResult, files: SourceFile[]): TaskResult {
  const frame = (error: SourceError | undefined): SourceError | undefined =>
    error && { ...error, frame: frameOf(error, files) };
  const checks = task.checks.map((check) => {
    const failure = visibleFailure(check);
    if (failure === undefined) return check;
    return { ...check, failure: { ...failure, error: frame(failure.error) } };
  });
  return { ...task, error: frame(task.error), checks };
}

/** The text of one line, to show beside a place. */
export function lineAt({ file, line = 0 }: Partial<SourceError>, files: SourceFile[]): string | undefined {
  const text = files.find(({ path }) => path === file)?.text.split("\n", line)[line - 1];
  return text && plainText(text.trim(), MAX_LINE);
}

function frameOf({ file, line }: SourceError, files: SourceFile[]): string | undefined {
  const lines = files.find(({ path }) => path === file)?.text.split("\n");
  if (lines === undefined || line === undefined || line > lines.length) return undefined;
  const first = Math.max(1, line - LINES_AROUND);
  const width = String(line + LINES_AROUND).length;
  return lines
    .slice(first - 1, line + LINES_AROUND)
    .map((text, index) => {
      const number = first + index;
      return `${number === line ? ">" : " "} ${String(number).padStart(width)} | ${plainText(text, MAX_LINE)}`.trimEnd();
    })
    .join("\n");
}
