// The sentences that every format uses for a result, so that they all tell the same story.
import { differs } from "../../skeleton/checks/compare.js";
import type { Picture } from "../../skeleton/checks/draw.js";
import {
  type CheckResult,
  type Failure,
  type Result,
  type SourceError,
  type TaskResult,
  visibleFailure,
} from "../common/result.js";

const STATUS_WORDS: Record<string, string> = {
  passed: "passed",
  failed: "failed",
  crashed: "crashed",
  timeout: "did not finish",
  "not-started": "not started",
  "compile-error": "does not compile",
  missing: "missing",
  "grader-error": "not graded (the grader's fault)",
};

export function statusWords(status: string): string {
  return STATUS_WORDS[status] ?? status;
}

export function points({ score, maxScore }: { score: number | null; maxScore: number }): string {
  return `${score ?? "-"}/${maxScore}`;
}

export function placeOf({ file, line }: Pick<SourceError, "file" | "line">): string {
  return file === undefined ? "" : line === undefined ? file : `${file}:${line}`;
}

/** What to look at first: a failed check, or with no check, a task that could not be run. */
export interface Problem {
  task: TaskResult;
  check?: CheckResult;
}

/** The most basic problem that there is something to say about. A task that is not started has none. */
export function firstProblem({ tasks }: Result): Problem | undefined {
  for (const task of tasks) {
    if (task.error) return { task };
    const check = task.checks.find(visibleFailure);
    if (check) return { task, check };
  }
  return undefined;
}

/** Such as `tilt(Side.NORTH)` or `maxTileExists(board)`. */
export function callOf(task: string, { sides }: Failure): string {
  return sides.length === 0 ? `${task}(board)` : `${task}(Side.${sides.at(-1)})`;
}

/** What was called, and each way in which the outcome was wrong. */
export function describeFailure(task: string, failure: Failure): string[] {
  const { sides, expected, actual, startScore } = failure;
  const call = callOf(task, failure);
  const sentences: string[] = [];
  if (sides.length > 1)
    sentences.push(`The model is first tilted ${sides.slice(0, -1).join(", then ").toLowerCase()}.`);
  if (failure.afterOtherCases)
    sentences.push("This goes wrong only after other boards have been tried, not on its own.");
  if (actual === undefined) return [...sentences, `${call} did not return.`];

  const returned = sides.length === 0 ? "answer" : "changed";
  if (differs("board", expected, actual)) {
    sentences.push(sides.length === 0 ? `${call} changed the board.` : `${call} left the wrong board.`);
  }
  if (differs(returned, expected, actual))
    sentences.push(`${call} returned ${actual[returned]}, but should return ${expected[returned]}.`);
  if (differs("gained", expected, actual)) {
    const from = startScore > 0 && sides.length === 1 ? ` from ${startScore}` : "";
    const change = typeof actual.gained === "number" ? `changed by ${actual.gained}${from}` : `became ${actual.gained}`;
    sentences.push(
      `The score ${change}, but should ${expected.gained === 0 ? "stay as it was" : `go up by ${expected.gained}`}.`,
    );
  }
  if (differs("perspective", expected, actual))
    sentences.push(`${call} left the perspective at ${actual.perspective}, not NORTH.`);
  return sentences;
}

/** The boards that show a failure, in reading order. */
export function picturesOf({ board, before, sides, expected, actual }: Failure): Picture[] {
  if (sides.length === 0) {
    const changed = actual && differs("board", expected, actual);
    return [
      { title: "Board", rows: board },
      ...(changed ? [{ title: "Afterwards", rows: actual.board, unlike: board }] : []),
    ];
  }
  return [
    ...(before ? [{ title: "Start", rows: board }] : []),
    { title: "Before", rows: before ?? board },
    { title: "Expected", rows: expected.board, unlike: actual?.board },
    ...(actual ? [{ title: "Yours", rows: actual.board, unlike: expected.board }] : []),
  ];
}

/** So that nobody takes the visible checks for all of them. */
export function hiddenNotice({ tasks }: Result): string | undefined {
  const hidden = tasks.flatMap(({ checks }) => checks.filter((check) => check.hidden));
  if (hidden.length === 0) return undefined;
  const worth = hidden.reduce((sum, { maxScore }) => sum + maxScore, 0);
  const passed = hidden.filter(({ status }) => status === "passed").length;
  const subject = hidden.length === 1 ? "1 check is hidden" : `${hidden.length} checks are hidden`;
  return `${subject}, worth ${worth} points of the total: ${passed} passed. Students are not shown the boards of hidden checks.`;
}
