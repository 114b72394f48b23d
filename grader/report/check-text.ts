// What went wrong in one check, as plain lines, for the formats that other programs read.

import { type Failure, visibleFailure } from "../../exercises/2048/cases/failure.js";
import { drawBoards } from "../../exercises/2048/drawing/draw.js";
import type { CheckResult, Result, SourceError, TaskResult } from "../common/result.js";
import type { Warning } from "../common/submission.js";
import { plainText } from "../common/text.js";
import { inert } from "./text.js";
import { describeFailure, picturesOf, placeOf, statusWords } from "./wording.js";

const WIDTH = 80;
const MAX_OUTPUT_LINES = 20;

/** The first line stands alone as a summary. No line can pass for a command in a CI log. Empty for a check that passed. */
export function explainCheck(result: Result, task: TaskResult, check: CheckResult): string[] {
  return linesOf(result, task, check).map(inert);
}

export function describeWarning(warning: Warning): string {
  return inert(warning.line ? `${placeOf(warning)}: ${warning.message}` : warning.message);
}

function linesOf({ reason }: Result, task: TaskResult, check: CheckResult): string[] {
  const titleOf = (id: string): string => task.checks.find((other) => other.id === id)?.title ?? id;
  const failure = visibleFailure(check);
  if (check.status === "passed") return [];
  if (reason) return [`Nothing was graded. ${reason}`];
  if (task.error) return errorLines(task.error);
  if (check.blockedBy) return [`This check waits for "${titleOf(check.blockedBy)}". Make that one pass first.`];
  if (failure) {
    const alike = check.sameAs ? ["", `This is the same problem as in "${titleOf(check.sameAs)}".`] : [];
    return [...failureLines(task.id, failure), ...alike];
  }
  if (check.status === "not-started") return [`${task.id} is not written yet.`];
  const mistake = check.failure?.mistake ? ["", `Mistake: ${check.failure.mistake.id}`] : [];
  return [`${check.hidden ? "Hidden check" : "Check"}: ${statusWords(check.status)}.`, ...mistake];
}

function failureLines(task: string, failure: Failure): string[] {
  const { error, mistake, output } = failure;
  const printed = plainText(output ?? "")
    .trimEnd()
    .split("\n");
  return [
    describeFailure(task, failure).join(" "),
    "",
    ...drawBoards(picturesOf(failure), WIDTH),
    ...(error ? ["", ...errorLines(error)] : []),
    ...(mistake ? ["", `Mistake: ${mistake.id}`, mistake.message ?? ""] : []),
    ...(output ? ["", "Your code printed:", ...printed.slice(0, MAX_OUTPUT_LINES).map((line) => `| ${line}`)] : []),
    ...(printed.length > MAX_OUTPUT_LINES ? ["| …"] : []),
  ];
}

function errorLines(error: SourceError): string[] {
  const place = placeOf(error);
  return [`${place && `${place}: `}${error.message}`, ...(error.frame ? ["", ...error.frame.split("\n")] : [])];
}
