import { atLeastOneMoveExists, emptySpaceExists, Model, maxTileExists } from "../../../reference/model.js";
import { Board } from "../../../skeleton/src/board.js";
import { Side } from "../../../skeleton/src/side.js";
import type { AnsweredCase, Case, Outcome, TaskId } from "../cases/case.js";
import { boardAfter, countCalls } from "../cases/history.js";

const PREDICATES = { emptySpaceExists, maxTileExists, atLeastOneMoveExists };

/** The right outcome of each call of a case, from the reference. */
export function expected(task: TaskId, question: Case): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let call = 0; call < countCalls(question); call++) {
    const rows = (question.events?.[call] ?? []).reduce(boardAfter, outcomes.at(-1)?.board ?? question.board);
    const board = Board.fromRows(rows);
    if (task === "tilt") {
      const model = new Model(board);
      const changed = model.tilt(Side[question.sides[call]]);
      outcomes.push({ board: board.toRows(), gained: model.score, changed, perspective: board.perspective });
    } else {
      outcomes.push({ board: rows, answer: PREDICATES[task](board), perspective: board.perspective });
    }
  }
  return outcomes;
}

export function answer(task: TaskId, question: Case): AnsweredCase {
  return { ...question, expected: expected(task, question) };
}
