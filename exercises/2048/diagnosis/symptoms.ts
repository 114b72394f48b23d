import { crashIn, failedCase } from "../../../grader/judge/scoring/verdict.js";
import { boardBeforeLast, lastSide } from "../cases/boards.js";
import type { Field, Outcome, Rows } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import type { FailedCase, Trial } from "../cases/engine-types.js";
import { linesOf } from "../cases/geometry.js";
import { holds, PIECES } from "../cases/pieces.js";
import { BOARD_RULES } from "../cases/rules.js";
import { lineSymptoms } from "./line-symptoms.js";
import type { MistakeId } from "./mistakes.js";

/** What one failed case looks like: a mistake that would explain it, or a look that takes more evidence to name. */
export type Symptom = MistakeId | "missed-cell" | "missed-pair" | "false-alarm" | "unexplained";

const ERROR_SYMPTOMS: Partial<Record<string, Symptom>> = {
  "off-board": "off-board",
  "different-tile": "moves-onto-different-tile",
  "empty-cell": "reads-empty-cell",
};

/** For each wrong part of the outcome, such as a lane, the symptoms that fit it, the likeliest first. */
export function symptomsOf(failed: FailedCase): Symptom[][] {
  const { fault } = failed;
  if (fault.kind === "error") return [[ERROR_SYMPTOMS[fault.error.kind] ?? "unexplained"]];
  const expected = failed.case.expected[fault.step];

  switch (fault.field as Field) {
    case "board":
      return failed.case.sides.length === 0 ? [["changes-board"]] : laneSymptoms(failed, expected, fault.actual);
    case "returned":
      return [["unexplained"]];
    case "gained":
      return [["wrong-score"]];
    case "perspective":
      return [["perspective-not-reset"]];
    case "changed":
      if (typeof fault.actual.changed !== "boolean") return [["returns-non-boolean"]];
      return [[fault.actual.changed ? "reports-change-without-moving" : "reports-no-change"]];
    case "answer":
      if (typeof fault.actual.answer !== "boolean") return [["returns-non-boolean"]];
      return [[fault.actual.answer ? "false-alarm" : overlookedOn(boardBeforeLast(failed.case))]];
  }
}

/** Nobody is asked about moves once 2048 is on the board, so a pair cannot be what was looked for there. */
function overlookedOn(board: Rows): Symptom {
  return holds(board, [...PIECES.gap, ...PIECES.win]) ? "missed-cell" : "missed-pair";
}

function laneSymptoms(failed: FailedCase, expected: Outcome, actual: Outcome): Symptom[][] {
  if (actual.board.length !== expected.board.length) return [["unexplained"]];
  const [given, right, got] = [boardBeforeLast(failed.case), expected.board, actual.board].map((rows) =>
    linesOf(rows, lastSide(failed.case)),
  );
  return given.flatMap((line, lane) => {
    if (String(right[lane]) === String(got[lane])) return [];
    const symptoms: Symptom[] = lineSymptoms(line, right[lane], got[lane]);
    return [symptoms.length > 0 ? symptoms : ["unexplained"]];
  });
}

/** The same field is wrong, or the same sort of error is thrown. */
export function failsAlike({ fault: a }: FailedCase, { fault: b }: FailedCase): boolean {
  if (a.kind === "wrong") return b.kind === "wrong" && a.field === b.field;
  return b.kind === "error" && a.error.kind === b.error.kind;
}

/** The trial as a failed case, if it fails as `model` does. */
export function failureLike(model: FailedCase, trial: Trial | undefined): FailedCase | undefined {
  if (trial === undefined) return undefined;
  const failed =
    model.fault.kind === "error"
      ? crashIn(BOARD_RULES, trial.case, trial.observation)
      : failedCase(BOARD_RULES, trial.case, trial.observation, [model.fault.field]);
  return failed && failsAlike(model, failed) ? failed : undefined;
}

export function sharedSymptoms(symptoms: Symptom[], failed: FailedCase): Symptom[] {
  const others = symptomsOf(failed).flat();
  return symptoms.filter((symptom) => others.includes(symptom));
}

export function isLeftAsGiven({ case: question, fault }: FailedCase): boolean {
  if (fault.kind !== "wrong") return false;
  if (fault.field === "answer") return fault.actual.answer === false;
  return fault.field === "board" && sameRows(boardBeforeLast(question), fault.actual.board);
}

export function movesWrongly({ case: { sides }, fault }: FailedCase): boolean {
  return sides.length > 0 && fault.kind === "wrong" && fault.field === "board";
}

/** Tiles ended in the wrong places, or the board refused to put one where it was sent. */
export function tilesGoAstray(failed: FailedCase): boolean {
  const { fault } = failed;
  return fault.kind === "error" ? fault.error.kind === "different-tile" : movesWrongly(failed);
}
