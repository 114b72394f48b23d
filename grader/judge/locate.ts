import { codeLines } from "../common/code-lines.js";
import type { TaskResult } from "../common/result.js";
import type { SourceFile } from "../common/submission.js";

/** Longer lines are generated text, and would make the search slow. */
const MAX_LINE = 300;

/** Says where a task that did not pass is written, since a wrong answer has no line of its own to point at. */
export function withDefinition(task: TaskResult, files: SourceFile[]): TaskResult {
  if (task.status === "passed") return task;
  const heading = headingOf(task.id);
  for (const { path, text } of files) {
    const index = codeLines(text).findIndex((line) => heading.test(line.slice(0, MAX_LINE)));
    if (index === -1) continue;
    const { checks, ...rest } = task;
    return { ...rest, definedAt: { file: path, line: index + 1 }, checks };
  }
  return task;
}

/** A function, a Java method or a constant; else a member at the start of a line, unless it is a call. */
function headingOf(name: string): RegExp {
  const declared = `\\b(function|boolean|const|let|var)\\s+${name}\\s*[(<=:]`;
  const member = `^\\s*((public|readonly|override|async)\\s+)*${name}\\s*(=[^=]|\\((\\s*$|\\s*\\w+\\s*:|.*\\).*\\{))`;
  return new RegExp(`${declared}|${member}`);
}
