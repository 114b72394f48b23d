// The body of the test to paste, for the terms whose board is an array.
import type { CaseEvent, Rows } from "../cases/case.js";
import type { Failure } from "../cases/failure.js";
import { historyLines, rowLines } from "../drawing/test-lines.js";
import { callText } from "./terms.js";

export function arrayLines(task: string, failure: Failure): string[] {
  const { board, expected, actual, events } = failure;
  const call = (index: number): string => `GameLogic.${callText(task, failure, index)};`;
  const enact = (event: CaseEvent): string[] => {
    if (event.kind === "add") return [`board[${board.length - 1 - event.cell[1]}][${event.cell[0]}] = ${event.value};`];
    return event.kind === "other-model"
      ? arrayOf("GameLogic.tilt(new int[][] ", event.board, `, Side.${event.side});`)
      : [];
  };
  // Where the terms differ on what is returned, the test asks for it only if that is what went wrong.
  const asksReturned = actual !== undefined && actual.returned !== expected.returned;
  return [
    ...arrayOf("int[][] board = ", board, ";"),
    ...historyLines(failure, call, enact),
    ...(events?.at(-1) ?? []).flatMap(enact),
    `${asksReturned ? "int returned = " : ""}${call(-1)}`,
    ...arrayOf("int[][] after = ", expected.board, ";"),
    'check("board", java.util.Arrays.deepToString(after), java.util.Arrays.deepToString(board));',
    ...(asksReturned ? [`check("returned", ${expected.returned}, returned);`] : []),
  ];
}

function arrayOf(start: string, rows: Rows, end: string): string[] {
  return [`${start}{`, ...rowLines(rows, "{}", "    "), `}${end}`];
}
