// Answers as data, from which a handout looks up those of the boards that shrinking tries. It holds no rule of the game.

import type { Case, Outcome, Rows } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import { fromLines, type Line, linesOf } from "../cases/geometry.js";
import { boardAfter, countCalls } from "../cases/history.js";
import { holds } from "../cases/pieces.js";

/** A line is written from the wall, with spaces between its values. */
export interface AnswerTable {
  /** For a tilt: what becomes of each line, followed by what that adds to the score. */
  lines?: Record<string, string>;
  /** For a predicate: the values that the table knows, and the pieces of a line that make the answer true. */
  values?: number[];
  pieces?: string[];
}

export function textOf(line: Line): string {
  return line.join(" ");
}

/** The right outcome of each call. Undefined if the table does not cover the case. */
export function lookUp(table: AnswerTable, question: Case): Outcome[] | undefined {
  const outcomes: Outcome[] = [];
  for (let call = 0; call < countCalls(question); call++) {
    const rows = (question.events?.[call] ?? []).reduce(boardAfter, outcomes.at(-1)?.board ?? question.board);
    const side = question.sides[call];
    const outcome = side ? lookUpTilt(table, rows, side) : lookUpPredicate(table, rows);
    if (outcome === undefined) return undefined;
    outcomes.push(outcome);
  }
  return outcomes;
}

function lookUpTilt({ lines = {} }: AnswerTable, rows: Rows, side: Case["sides"][number]): Outcome | undefined {
  const found = linesOf(rows, side).map((line) => lines[textOf(line)]?.split(" ").map(Number));
  if (!found.every(Boolean)) return undefined;
  const board = fromLines(found, side, rows.length);
  const gained = found.reduce((sum, entry) => sum + entry[rows.length], 0);
  return { board, gained, changed: !sameRows(rows, board), perspective: "NORTH" };
}

function lookUpPredicate({ values = [], pieces = [] }: AnswerTable, board: Rows): Outcome | undefined {
  if (!board.flat().every((value) => values.includes(value))) return undefined;
  return { board, answer: holds(board, pieces), perspective: "NORTH" };
}
