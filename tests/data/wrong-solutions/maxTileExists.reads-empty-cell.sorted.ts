// Wrong. It sorts all the cells by value, the empty ones too.
import { Board } from "./board";

export function maxTileExists(board: Board): boolean {
  const cells = Array.from({ length: board.size ** 2 }, (_, k) => board.tile(k % board.size, Math.trunc(k / board.size))!);
  const [{ value }] = cells.sort(({ value: a }, { value: b }) => b - a);
  return value === 2048;
}
