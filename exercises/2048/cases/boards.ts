// Facts about cases that shrinking and naming both need.

import type { AnsweredCase, Case, CaseEvent, Cell, Rows, SideName } from "./case.js";
import { range, rotate, rotateSide } from "./geometry.js";
import { boardBefore, questionOf } from "./history.js";

/** The board as it should stand before the last call. */
export function boardBeforeLast(answered: AnsweredCase): Rows {
  return boardBefore(answered, answered.expected.length - 1);
}

export function lastSide({ sides }: Case): SideName {
  return sides.at(-1) ?? "NORTH";
}

/** The same case, begun on the board as it should stand after its first `calls` calls and the events that follow. */
export function skipCalls(answered: AnsweredCase, calls: number): Case {
  const { startScore, bestScore, sides, events, expected } = answered;
  const gained = expected.slice(0, calls).reduce((sum, outcome) => sum + Number(outcome.gained ?? 0), 0);
  return questionOf({
    board: boardBefore(answered, calls),
    startScore: startScore + gained,
    bestScore,
    sides: sides.slice(calls),
    // What happened to the board is now a part of it.
    events: events?.slice(calls).map((list, call) => list.filter(({ kind }) => call > 0 || kind === "other-model")),
  });
}

export function turnCase(question: Case, quarters: number): Case {
  const last = question.board.length - 1;
  const turns = ((quarters % 4) + 4) % 4;
  return transform(question, {
    rows: (rows) => rotate(rows, turns),
    side: (side) => rotateSide(side, turns),
    cell: (cell) => range(turns).reduce<Cell>(([col, row]) => [row, last - col], cell),
  });
}

/** Left and right swapped. */
export function mirrorCase(question: Case): Case {
  return transform(question, {
    rows: (rows) => rows.map((values) => values.toReversed()),
    side: (side) => (side === "EAST" || side === "WEST" ? rotateSide(side, 2) : side),
    cell: ([col, row]) => [question.board.length - 1 - col, row],
  });
}

interface Symmetry {
  rows(rows: Rows): Rows;
  side(side: SideName): SideName;
  cell(cell: Cell): Cell;
}

function transform(question: Case, { rows, side, cell }: Symmetry): Case {
  const event = (old: CaseEvent): CaseEvent => {
    if (old.kind === "add") return { ...old, cell: cell(old.cell) };
    if (old.kind === "move") return { ...old, from: cell(old.from), to: cell(old.to) };
    return { ...old, board: rows(old.board), side: side(old.side) };
  };
  const { board, sides, events } = question;
  return questionOf({
    ...question,
    board: rows(board),
    sides: sides.map(side),
    events: events?.map((list) => list.map(event)),
  });
}
