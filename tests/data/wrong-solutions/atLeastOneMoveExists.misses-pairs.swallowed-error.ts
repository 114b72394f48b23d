// Wrong. The error at the right edge is caught, and takes the look upwards with it.
import { Board } from "./board";

export function atLeastOneMoveExists(board: Board): boolean {
  let count = 0;
  for (let x = 0; x < board.size; x++) {
    for (let y = 0; y < board.size; y++) {
      const here = board.tile(x, y);
      if (here === null) return true;
      try {
        count += +(board.tile(x + 1, y)?.value === here.value);
        count += +(board.tile(x, y + 1)?.value === here.value);
      } catch {}
    }
  }
  return count > 0;
}
