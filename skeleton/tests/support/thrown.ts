import { SourceMap } from "node:module";
import { types } from "node:util";
import type { CaseError } from "../../checks/case.js";
import { errorKind } from "../../checks/errors.js";
import type { SourceError, Work } from "./grader.js";
import { scriptName, TimedOut } from "./realm.js";

const ENDLESS = "It did not finish in time. Look for a loop that never ends.";
const TOO_DEEP = "Its calls went too deep. Look for a recursion that never reaches its base case.";

/** Puts what a task threw into words, with the line of your code that it came from. */
export function explainThrown(thrown: unknown, work: Work): CaseError {
  if (thrown instanceof TimedOut) return { kind: "timeout", message: ENDLESS };
  if (!types.isNativeError(thrown)) {
    return { kind: "other", message: `The code threw ${Object(thrown) === thrown ? "an object" : String(thrown)}.` };
  }
  const message = String(thrown.message);
  const problem = work.problemBehind(message);
  if (problem) return { kind: "compile", ...problem };

  const kind = errorKind(message);
  const named = thrown.name === "Error" || kind === "off-board" ? message : `${thrown.name}: ${message}`;
  return { kind, message: kind === "recursion" ? TOO_DEEP : named, ...locate(String(thrown.stack), work) };
}

function locate(stack: string, { files }: Work): Omit<SourceError, "message"> {
  for (const [, name, line, column] of stack.matchAll(/([\w-]+):(\d+):(\d+)\)?$/gm)) {
    const file = files.find((_, index) => scriptName(index) === name);
    if (!file?.map) continue;
    const entry = new SourceMap(JSON.parse(file.map)).findEntry(Number(line) - 1, Number(column) - 1);
    if ("originalLine" in entry) return { file: file.path, line: entry.originalLine + 1 };
  }
  return {};
}
