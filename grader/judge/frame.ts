import { type SourceError, type TaskResult, visibleFailure } from "../common/result.js";
import type { SourceFile } from "../common/submission.js";
import { plainText } from "../common/text.js";

const LINES_AROUND = 2;
const MAX_LINE = 160;

/** Gives every error of a task the lines of source around it. */
export function withFrames(task: TaskResult, files: SourceFile[]): TaskResult {
  const frame = (error: SourceError | undefined): SourceError | undefined =>
    error && { ...error, frame: frameOf(error, files) };
  const checks = task.checks.map((check) => {
    const failure = visibleFailure(check);
    return failure?.error ? { ...check, failure: { ...failure, error: frame(failure.error) } } : check;
  });
  return { ...task, error: frame(task.error), checks };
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
