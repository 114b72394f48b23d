import { type Replay, type SourceError, type TaskResult, visibleFailure } from "../common/result.js";
import type { SourceFile } from "../common/submission.js";
import { plainText } from "../common/text.js";

const LINES_AROUND = 2;
const MAX_LINE = 160;

/** Gives every error of a task the lines of source around it, and every move of a replay its own line. */
export function withFrames(task: TaskResult, files: SourceFile[]): TaskResult {
  const frame = (error: SourceError | undefined): SourceError | undefined =>
    error && { ...error, frame: frameOf(error, files) };
  const checks = task.checks.map((check) => {
    const failure = visibleFailure(check);
    if (failure === undefined) return check;
    const replay = failure.replay && withCode(failure.replay, files);
    return { ...check, failure: { ...failure, error: frame(failure.error), replay } };
  });
  return { ...task, error: frame(task.error), checks };
}

function withCode(replay: Replay, files: SourceFile[]): Replay {
  const lines = new Map(files.map(({ path, text }) => [path, text.split("\n")]));
  const moves = replay.moves.map((move) => {
    const text = lines.get(move.file ?? "")?.[(move.line ?? 0) - 1];
    return { ...move, code: text && plainText(text.trim(), MAX_LINE) };
  });
  return { ...replay, moves };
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
