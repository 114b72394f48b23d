// Wrong. Only the inner cells look at their four neighbours, so pairs along the rim are missed.
import { Board } from "./board";

export function atLeastOneMoveExists(board: Board): boolean {
  const g = board.toRows();
  if (g.some((row) => row.indexOf(0) !== -1)) return true;
  for (let i = 1; i < g.length - 1; i++) {
    for (let j = 1; j < g.length - 1; j++) {
      if ([g[i - 1][j], g[i + 1][j], g[i][j - 1], g[i][j + 1]].includes(g[i][j])) return true;
    }
  }
  return false;
}
