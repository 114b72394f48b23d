// Draws a failing case.
import { boardBefore } from "../../checks/calls.js";
import type { TaskId } from "../../checks/case.js";
import { findFault } from "../../checks/compare.js";
import { drawBoards } from "../../checks/draw.js";
import type { FailedCase } from "../../checks/verdict.js";
import {
  describeFailure,
  type Failure,
  picturesOf,
  plainText,
  type SourceError,
  type Work,
  withPlace,
} from "./grader.js";
import { observe } from "./observe.js";

const WIDTH = 78;
const MAX_PRINTED_LINES = 30;

export function isUnwritten({ message }: SourceError, task: string): boolean {
  return message.startsWith(`TODO: write ${task}`);
}

export function failureLines(task: TaskId, failed: FailedCase, work: Work): string[] {
  const { fault } = failed;
  const { board, startScore, sides, events, expected } = failed.case;
  const { passes, printed } = tryAlone(task, failed, work);
  const before = boardBefore(failed.case, fault.step);
  const failure: Failure = {
    board,
    startScore,
    sides,
    events,
    before: before === board ? undefined : before,
    expected: expected[fault.step],
    actual: fault.kind === "wrong" ? fault.actual : undefined,
    afterOtherCases: passes,
  };
  const isOpen = fault.kind === "error" && isUnwritten(fault.error, task);
  return [
    ...(isOpen ? describeGoal(task, failure) : describeFailure(task, failure)),
    "",
    ...drawBoards(picturesOf(failure), WIDTH),
    ...(fault.kind === "error" ? ["", ...errorLines(fault.error, work)] : []),
    ...printedLines(printed),
  ];
}

/** The message, then the line of code that it is about, between its neighbours. */
export function errorLines(error: SourceError, { files }: Work): string[] {
  const { file, line = 0 } = error;
  const source = files.find(({ path }) => path === file && line > 0)?.text.split("\n") ?? [];
  const frame = source
    .map((text, index) => `${index + 1 === line ? ">" : " "} ${String(index + 1).padStart(3)} | ${text}`)
    .slice(Math.max(0, line - 3), line + 2)
    .map((text) => plainText(text, 160));
  return [withPlace(error), ...(frame.length > 0 ? ["", ...frame] : [])];
}

function describeGoal(task: TaskId, { sides, expected }: Failure): string[] {
  const goal =
    sides.length === 0
      ? `For this board, it should return ${expected.answer}.`
      : `tilt(Side.${sides.at(-1)}) should do this:`;
  return [`${task} is not written yet. ${goal}`];
}

/** Runs the case again on a fresh copy, so that what is printed is about this board only. */
function tryAlone(
  task: TaskId,
  { case: question, fault }: FailedCase,
  work: Work,
): { passes: boolean; printed: string } {
  const prints = work.files.some(({ code }) => /\b(console|stdout|stderr)\b/.test(code));
  if (fault.kind === "error" && fault.error.kind === "timeout" && !prints) return { passes: false, printed: "" };
  const run = observe(work, task, [[question]], { listen: true });
  if (run.kind === "not-run") return { passes: false, printed: "" };
  const fields = fault.kind === "wrong" ? [fault.field] : [];
  return { passes: findFault(question.expected, run.sets[0][0], fields) === undefined, printed: run.printed };
}

function printedLines(printed: string): string[] {
  if (printed === "") return [];
  const lines = plainText(printed).trimEnd().split("\n");
  const shown = [...lines.slice(0, MAX_PRINTED_LINES), ...(lines.length > MAX_PRINTED_LINES ? ["…"] : [])];
  return ["", "On this board, your code printed:", ...shown.map((line) => `| ${plainText(line, 200)}`)];
}
