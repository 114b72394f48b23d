// Experiments that tell a cause from a symptom. Code that is wrong on one side can show any symptom there.

import { lastSide, mirrorCase, skipCalls, turnCase } from "../cases/boards.js";
import type { Field } from "../cases/case.js";
import { type Rows, SIDE_NAMES, type SideName } from "../cases/case.js";
import { findFault, mainField, sameRows } from "../cases/compare.js";
import type { FailedCase, Prober, Trial } from "../cases/engine-types.js";
import { fromLines, linesOf, makeRows, range, tilesOf } from "../cases/geometry.js";
import { hasHistory } from "../cases/history.js";
import { holds, PIECES } from "../cases/pieces.js";
import type { Evidence } from "./evidence.js";

/** No two of its tiles are equal, so no way of comparing cells for equality can find a move on it. */
const ALL_DIFFERENT = [
  [2, 4, 8, 16],
  [256, 128, 64, 32],
  [512, 1024, 6, 12],
  [192, 96, 48, 24],
];

/** What 2, 4, 8 and so on become. Equal tiles stay equal, and no other relation survives. */
const OTHER_VALUES = [256, 16, 1024, 64, 2, 512, 8, 32, 128, 4];

/** Engines word the use of null in many ways. QuickJS does not even name it when it is destructured or spread. */
const ABOUT_NULL = /\bnull\b|NullPointerException|cannot convert to object/i;

/** The sides on which the case goes wrong when it is turned to face them, if there is also one on which it is right. */
export async function sidesAtFault(
  failed: FailedCase,
  prober: Prober,
  { workingSides }: Evidence,
): Promise<SideName[] | undefined> {
  const { fault } = failed;
  // A perspective that is never reset is right for north by luck, and a loop is too costly to try eight times.
  const isTelling =
    fault.kind === "wrong" ? fault.field !== "perspective" : !["timeout", "memory"].includes(fault.error.kind);
  if (failed.case.sides.length !== 1 || hasHistory(failed.case) || !isTelling) return undefined;

  // Code with one loop for each side may walk its lanes either way round, so the mirror image has to be right too.
  const turns = [failed.case, mirrorCase(failed.case)].flatMap((question) =>
    range(4).map((by) => turnCase(question, by)),
  );
  const trials = await prober.together(turns);
  if (trials.length < turns.length) return undefined;
  const wrong = SIDE_NAMES.filter((side) =>
    trials.some((trial) => lastSide(trial.case) === side && !isRightOn(failed, trial)),
  );
  // A side that is not written yet is right on every board where nothing should move, which proves nothing.
  const isRightElsewhere = SIDE_NAMES.some((side) => !wrong.includes(side) && workingSides.has(side));
  return wrong.length > 0 && isRightElsewhere ? wrong : undefined;
}

/** Whether the last call is right when nothing comes before it, though it was wrong after the rest of its case. */
export async function needsHistory(failed: FailedCase, traced: Trial, prober: Prober): Promise<boolean> {
  const earlier = failed.case.expected.slice(0, -1);
  if (!hasHistory(failed.case)) return false;
  if (!earlier.every(({ board }, step) => sameRows(board, traced.observation.outcomes[step].board))) return false;
  const trial = await prober.alone({ ...skipCalls(failed.case, earlier.length), events: undefined });
  return trial !== undefined && isRightOn(failed, trial);
}

/**
 * Whether a merge too many hangs on an equal tile at the wall, which takes no part in it. In 4,2,2,4 the last 4 may join
 * the new 4 only because a search went on to the first one.
 */
export async function seeksFarPartner(failed: FailedCase, prober: Prober): Promise<boolean> {
  const { case: question, fault } = failed;
  if (fault.kind !== "wrong" || hasHistory(question)) return false;
  const side = lastSide(question);
  const results = linesOf(fault.actual.board, side);
  const unused = OTHER_VALUES.find((value) => !question.board.flat().some((tile) => [1, 2, 4].includes(value / tile)));
  const lines = linesOf(question.board, side).map((line, lane) => {
    const [first, ...rest] = tilesOf(line);
    const isBystander = first === results[lane][0] && rest.includes(first);
    return isBystander && unused ? line.with(line.indexOf(first), unused) : line;
  });
  const board = fromLines(lines, side, question.board.length);
  const trial = sameRows(board, question.board) ? undefined : await prober.alone({ ...question, board });
  return trial !== undefined && isRightOn(failed, trial);
}

/** Whether the wrong answer of `atLeastOneMoveExists` hangs on which tiles are equal, and on nothing else. */
export async function looksForEqualTiles({ case: question }: FailedCase, prober: Prober): Promise<boolean> {
  const answerTo = async (board: Rows): Promise<unknown> =>
    (await prober.alone({ board, startScore: 0, sides: [] }))?.observation.outcomes[0]?.answer;
  const relabelled = question.board.map((values) => values.map((value) => OTHER_VALUES[Math.log2(value) - 1] ?? value));
  return (await answerTo(ALL_DIFFERENT)) === false && (await answerTo(relabelled)) === !question.expected[0].answer;
}

/** Whether an error that speaks of null is gone once the board has no empty cell. */
export async function tripsOverGaps({ case: question, fault }: FailedCase, prober: Prober): Promise<boolean> {
  if (fault.kind !== "error" || !ABOUT_NULL.test(fault.error.message) || !holds(question.board, PIECES.gap))
    return false;
  const board = makeRows(question.board.length, (row, col) => ((row + col) % 2 === 0 ? 2 : 4));
  const trial = await prober.alone({ board, startScore: 0, sides: question.sides.slice(-1) });
  return trial !== undefined && trial.observation.error === undefined;
}

function isRightOn({ fault }: FailedCase, { case: { expected }, observation }: Trial): boolean {
  const main = mainField(expected[0]);
  return findFault(expected, observation, fault.kind === "wrong" ? [main, fault.field as Field] : [main]) === undefined;
}
