// Wrong. The remainder keeps indices on the board, and joins opposite edges.
import { Board } from "./board";

export function atLeastOneMoveExists(board: Board): boolean {
  const { size } = board;
  const value = (x: number, y: number) => board.tile(x % size, y % size)?.value;
  const ks = [...Array(size * size).keys()].map((k) => [k % size, Math.floor(k / size)]);
  return !ks.every(([x, y]) => value(x, y) && value(x, y) !== value(x + 1, y) && value(x, y) !== value(x, y + 1));
}
