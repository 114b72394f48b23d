import { atLeastOneMoveExists, emptySpaceExists, Model, maxTileExists } from "../../reference/model.js";
import type { AnsweredCase, Case, Outcome, TaskId } from "../../skeleton/checks/case.js";
import { Board } from "../../skeleton/src/board.js";
import { Side } from "../../skeleton/src/side.js";

const PREDICATES = { emptySpaceExists, maxTileExists, atLeastOneMoveExists };

/** The right outcome of each call of a case, from the reference. */
export function expected(task: TaskId, { board: rows, startScore, sides }: Case): Outcome[] {
  const board = Board.fromRows(rows);
  if (task !== "tilt") return [{ board: rows, answer: PREDICATES[task](board), perspective: board.perspective }];

  const model = new Model(board);
  model.score = startScore;
  return sides.map((side) => {
    const before = model.score;
    const changed = model.tilt(Side[side]);
    return { board: board.toRows(), gained: model.score - before, changed, perspective: board.perspective };
  });
}

export function answer(task: TaskId, question: Case): AnsweredCase {
  return { ...question, expected: expected(task, question) };
}
