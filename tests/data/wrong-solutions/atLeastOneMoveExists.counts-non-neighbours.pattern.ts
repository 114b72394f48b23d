// Wrong. A pattern finds a repeated number in the text of a line, with anything between.
import { Board } from "./board";

export function atLeastOneMoveExists(board: Board): boolean {
  const rows = board.toRows();
  const columns = rows.map((_, i) => rows.map((row) => row[i]));
  return [...rows, ...columns].some((line) => /\b0\b|\b(\d+)\b.*\b\1\b/.test(line.join(" ")));
}
