// Wrong. Merges are marked by the turned cell, and looked up by the true one.
import { Board } from "./board";
import { Side } from "./side";
import type { Tile } from "./tile";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const grid = this.board;
    const fused = Array.from(Array(grid.size), () => Array(grid.size).fill(false));
    const moved: Tile[] = [];
    grid.setViewingPerspective(side);
    for (let r = grid.size - 2; r >= 0; r--) {
      for (let c = 0; c < grid.size; c++) {
        const t = grid.tile(c, r);
        if (t == null) continue;
        let k = r + 1;
        while (k < grid.size && grid.tile(c, k) == null) k++;
        const u = k < grid.size ? grid.tile(c, k) : null;
        if (u != null && u.value == t.value && !fused[u.col][u.row]) {
          fused[c][k] = grid.move(c, k, t);
          this.score += grid.tile(c, k)!.value;
          moved.push(t);
        } else if (k - 1 > r) {
          grid.move(c, k - 1, t);
          moved.push(t);
        }
      }
    }
    grid.setViewingPerspective(Side.NORTH);
    return moved.length > 0;
  }
}
