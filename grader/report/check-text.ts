// What went wrong in one check, as plain lines, for the formats that other programs read.

import { presenterOf } from "../../exercises/presenters.js";
import { plainText } from "../common/text.js";
import {
  type CheckResult,
  type FailureBase,
  type Result,
  type SourceError,
  type TaskResult,
  visibleFailure,
} from "../contracts/result.js";
import type { Warning } from "../contracts/submission.js";
import { paragraph, say } from "../messages/index.js";
import { inert, paragraphs } from "./lines.js";
import { pointersOf } from "./pointers.js";
import { describeFailure, nothingGraded, placeOf, statusWords } from "./wording.js";

const WIDTH = 80;
const MAX_OUTPUT_LINES = 20;

/** The first line stands alone as a summary. No line can pass for a command in a CI log. Empty for a check that passed. */
export function explainCheck(result: Result, task: TaskResult, check: CheckResult): string[] {
  return linesOf(result, task, check).map(inert);
}

export function describeWarning(warning: Warning): string {
  return inert(warning.line ? `${placeOf(warning)}: ${warning.message}` : warning.message);
}

function linesOf({ reason, warnings }: Result, task: TaskResult, check: CheckResult): string[] {
  const titleOf = (id: string): string => task.checks.find((other) => other.id === id)?.title ?? id;
  const failure = visibleFailure(check);
  if (check.status === "passed") return [];
  if (reason) return [nothingGraded(reason)];
  if (task.error) return errorLines(task.error);
  if (check.blockedBy) return [say("check.waits", { title: titleOf(check.blockedBy) })];
  if (failure) {
    const alike = check.sameAs ? ["", say("check.same-problem", { title: titleOf(check.sameAs) })] : [];
    return [...failureLines(task.id, failure, warnings), ...alike];
  }
  if (check.status === "not-started") return [say("check.not-written", { task: task.id })];
  const mistake = check.failure?.mistake ? ["", say("failure.mistake", { id: check.failure.mistake.id })] : [];
  return [
    say(check.hidden ? "check.hidden-status" : "check.status", { status: statusWords(check.status) }),
    ...mistake,
  ];
}

function failureLines(task: string, failure: FailureBase, warnings: Warning[]): string[] {
  const { mistake, suspects, output } = failure;
  const printed = plainText(output ?? "")
    .trimEnd()
    .split("\n");
  const more = printed.length > MAX_OUTPUT_LINES ? ["…"] : [];
  const shown = [...printed.slice(0, MAX_OUTPUT_LINES), ...more].map((line) => `| ${line}`);
  return paragraphs(
    [paragraph(...describeFailure(task, failure))],
    mistake ? [say("failure.mistake", { id: mistake.id }), mistake.message ?? ""] : [],
    [
      ...(suspects ? [say("failure.where-to-look")] : []),
      ...paragraphs(...pointersOf(failure, warnings).map(errorLines)),
    ],
    presenterOf(failure).draw(failure, { width: WIDTH }),
    output ? [say("failure.printed"), ...shown] : [],
  );
}

function errorLines(error: SourceError): string[] {
  const place = placeOf(error);
  return [`${place && `${place}: `}${error.message}`, ...(error.frame ? error.frame.split("\n") : [])];
}
