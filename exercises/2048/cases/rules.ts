// What the engine has to know about a case of 2048.

import type { CaseRules } from "../../../grader/exercise/case.js";
import { validatorOf } from "../../../grader/files/schema.js";
import type { Case, Field, Outcome, TaskId } from "./case.js";
import { fieldsOf, findFault } from "./compare.js";
import { isFair, WINNING_TILE } from "./fair.js";
import { countCalls, firstCalls, questionOf } from "./history.js";
import { weigh } from "./size.js";

export function rulesOf(task: TaskId, winningTile = WINNING_TILE): CaseRules<Case, Outcome> {
  return { ...BOARD_RULES, fields: fieldsOf(task), isFair: (answered) => isFair(task, answered, winningTile) };
}

export const BOARD_RULES: CaseRules<Case, Outcome> = {
  fields: fieldsOf("tilt"),
  countCalls,
  questionOf,
  firstCalls,
  weigh,
  findFault: ({ expected }, observation, fields) => findFault(expected, observation, fields as Field[]),
  rightAnswer: ({ expected: [first] }) => first.answer ?? first.changed,
  acceptOutcome(sent, { board }) {
    if (!validatorOf<Outcome>("board-outcome")(sent)) return undefined;
    // A predicate's outcome leaves the board out when it is as it was given.
    sent.board ??= board;
    return sent;
  },
  // A move to a cell such as (0.5, NaN) cannot be drawn; its error is shown all the same.
  isTraceEntry: (sent) => validatorOf("board-move")(sent) || validatorOf("board-turn")(sent),
};
