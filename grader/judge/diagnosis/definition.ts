import type { TaskResult } from "../../contracts/result.js";
import type { SourceFile } from "../../contracts/submission.js";
import type { Message } from "../../messages/message.js";
import { codeLines } from "../../source/masking.js";
import { withFrames } from "./frames.js";

/** Longer lines are generated text, and would make the search slow. */
const MAX_LINE = 300;

/** Says where a task that did not pass is written, since a wrong answer has no line of its own to point at. */
export function withDefinition(task: TaskResult, name: string, files: SourceFile[]): TaskResult {
  const definedAt = task.status === "passed" ? undefined : findDefinition(name, files);
  const { checks, ...rest } = withChangedHeading(task, files);
  return definedAt ? { ...rest, definedAt, checks } : { ...rest, checks };
}

/** A method whose heading was changed is there to point at, though the runner knows no line for it. */
function withChangedHeading(task: TaskResult, files: SourceFile[]): TaskResult {
  const { error } = task;
  const problem = error?.values?.problem as Message | undefined;
  if (error === undefined || problem?.code !== "java.changed-heading") return task;
  return withFrames({ ...task, error: { ...error, ...findDefinition(String(problem.values?.name), files) } }, files);
}

export function findDefinition(name: string, files: SourceFile[]): TaskResult["definedAt"] {
  const heading = headingOf(name.replaceAll("$", "\\$"));
  for (const { path, text } of files) {
    const index = codeLines(text).findIndex((line) => heading.test(line.slice(0, MAX_LINE)));
    if (index !== -1) return { file: path, line: index + 1 };
  }
  return undefined;
}

/** A function, a class, a Java method or a constant; else a member at the start of a line, unless it is a call. */
function headingOf(name: string): RegExp {
  const declared = `\\b(function|boolean|const|let|var|(static|public)\\s[^=(;]*)\\s+${name}\\s*[(<=:]|\\bclass\\s+${name}\\b`;
  const member = `^\\s*((public|readonly|override|async)\\s+)*${name}\\s*(=[^=]|\\((\\s*$|\\s*\\w+\\s*:|.*\\).*\\{))`;
  return new RegExp(`${declared}|${member}`);
}
