// Says in words what a tilt or a predicate did wrong.
import type { Message } from "../../../grader/messages/message.js";
import { shownValue } from "../../../grader/report/calls/values.js";
import { type Field, NOT_A_TILE } from "../cases/case.js";
import { differs, sameRows } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { coded, say } from "../messages/index.js";
import { callText, hasPlainArray } from "../terms/terms.js";
import { picturesOf } from "./draw.js";
import { describeHistory, isOtherModel } from "./history.js";

/** A sentence, once it is known what its subject is called. */
type Fault = (subject: Message) => string;

/** What was called, and each way in which the outcome was wrong. */
export function describeFailure(task: string, failure: Failure): string[] {
  const { startScore, bestScore, events, term } = failure;
  const history = describeHistory(task, failure);
  const call = callText(task, failure);
  const named =
    events?.flat().some(isOtherModel) && !hasPlainArray(term) ? "first-model" : history.length > 0 ? "then" : "call";
  const subjectAt = (index: number): Message =>
    index === 0 ? coded(`2048.subject.${named}`, { call }) : coded("2048.subject.it");
  const isDrawn = picturesOf(failure).length > 0;
  return [
    ...(bestScore ? [say("2048.failure.starts-with", { startScore, bestScore })] : []),
    ...(isDrawn ? [] : [say("2048.failure.empty-board", { size: failure.board.length })]),
    ...history,
    ...faultsOf(failure).map((fault, index) => fault(subjectAt(index))),
    ...(isDrawn ? aboutTiles(failure) : []),
  ];
}

/** What the boards that are drawn would leave open. */
function aboutTiles({ board, before = board, sides, expected, actual }: Failure): string[] {
  if (actual?.board.flat().includes(NOT_A_TILE)) return [say("2048.failure.not-a-tile")];
  if (sides.length === 0 || actual === undefined || differs("board", expected, actual)) return [];
  return [say(sameRows(before, actual.board) ? "2048.failure.rightly-still" : "2048.failure.rightly-moved")];
}

function faultsOf({ sides, events, expected, actual }: Failure): Fault[] {
  if (actual === undefined) return [(subject) => say("2048.failure.stopped", { subject })];
  const isTilt = sides.length > 0;
  const returned = expected.returned === undefined ? (isTilt ? "changed" : "answer") : "returned";
  const answers = { actual: shownValue(String(actual[returned])), expected: String(expected[returned]) };
  const { gained, perspective } = actual;
  const score = {
    change: typeof gained !== "number" ? "odd" : gained < 0 ? "less" : gained > 0 ? "more" : "none",
    actual: typeof gained === "number" ? Math.abs(gained) : shownValue(String(gained)),
    expected: Number(expected.gained),
    shared: events?.at(-1)?.some(isOtherModel) ?? false,
  };
  const faults: [Field, Fault][] = [
    ["board", (subject) => say(isTilt ? "2048.failure.wrong-board" : "2048.failure.changed-board", { subject })],
    [returned, (subject) => say("2048.failure.returned", { subject, ...answers })],
    ["gained", (subject) => say("2048.failure.score", { subject, ...score })],
    ["perspective", (subject) => say("2048.failure.perspective", { subject, perspective })],
  ];
  return faults.filter(([field]) => differs(field, expected, actual)).map(([, fault]) => fault);
}
