// Wrong. The inner loop starts at the outer one's index.
import { Board } from "./board";

export const emptySpaceExists = function (b: Board) {
  let seen = 0;
  outer: for (let i = 0; i < b.size; i++) {
    for (let j = i; j < b.size; j++) {
      if (b.tile(i, j)) continue;
      seen++;
      break outer;
    }
  }
  return Boolean(seen);
};
