// The cases of the helper methods, which move one tile or one column north.
import type { CaseRules } from "../../../grader/exercise/case.js";
import type { Case, Outcome, Rows } from "../cases/case.js";
import { findFault } from "../cases/compare.js";
import { BOARD_RULES } from "../cases/rules.js";
import { weigh } from "../cases/size.js";
import { hasPlainArray, type Term } from "./terms.js";

/** What one call is for. Rows count from the top. */
export interface Target {
  col: number;
  /** The tile to move. Without it, the whole column is tilted. */
  row?: number;
  /** The highest row that the tile may reach. */
  minRow?: number;
}

/** It has a target and a side, which is north, for each call. */
export interface HelperCase extends Case {
  targets: Target[];
}

export interface AnsweredHelperCase extends HelperCase {
  expected: Outcome[];
}

export function helperCase(board: Rows, targets: Target[], startScore = 0): HelperCase {
  return { board, startScore, sides: targets.map(() => "NORTH"), targets };
}

/** The numbers that a term's method is called with, after the board. */
export function argumentsOf({ col, row, minRow = 0 }: Target, size: number, term: Term): number[] {
  if (row === undefined) return [col];
  return hasPlainArray(term) ? [row, col, minRow] : [col, size - 1 - row];
}

/** With `acceptsEither`, a call that merges nothing may return its `minRow` in place of 0. */
export function helperRules(fields: (keyof Outcome)[], acceptsEither = false): CaseRules<HelperCase, Outcome> {
  const forgiven = (actual: Outcome, expected: Outcome | undefined, { minRow }: Target): Outcome =>
    expected?.returned === 0 && actual.returned === minRow ? { ...actual, returned: 0 } : actual;
  return {
    fields,
    acceptOutcome: BOARD_RULES.acceptOutcome,
    isTraceEntry: BOARD_RULES.isTraceEntry,
    countCalls: ({ targets }) => targets.length,
    questionOf: ({ board, targets, startScore }) => helperCase(board, targets, startScore),
    firstCalls: ({ board, targets, startScore, expected }, calls) => ({
      ...helperCase(board, targets.slice(0, calls), startScore),
      expected: expected.slice(0, calls),
    }),
    weigh: (question) => [...weigh(question), ...question.targets.flatMap(({ col, minRow = 0 }) => [minRow, col])],
    findFault({ expected, targets }, observation, compared) {
      const outcomes = acceptsEither
        ? observation.outcomes.map((actual, call) => forgiven(actual, expected[call], targets[call]))
        : observation.outcomes;
      return findFault(expected, { ...observation, outcomes }, compared as (keyof Outcome)[]);
    },
    // A method that does nothing is right on every case in which nothing moves.
    rightAnswer: ({ board, expected: [first] }) => String(first.board) !== String(board),
  };
}
