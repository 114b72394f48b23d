// Wrong. A table of directions, and one order of visiting that suits only two of them.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const [dx, dy] = { NORTH: [0, 1], EAST: [1, 0], SOUTH: [0, -1], WEST: [-1, 0] }[side];
    const inside = (v: number) => v >= 0 && v < this.board.size;
    const locked: string[] = [];
    let changed = false;
    for (let x = this.board.size - 1; x >= 0; x--) {
      for (let y = this.board.size - 1; y >= 0; y--) {
        const tile = this.board.tile(x, y);
        if (!tile) continue;
        let [nx, ny] = [x, y];
        while (inside(nx + dx) && inside(ny + dy)) {
          const other = this.board.tile(nx + dx, ny + dy);
          if (other && (other.value !== tile.value || locked.includes([nx + dx, ny + dy].join()))) break;
          nx += dx;
          ny += dy;
          if (other) break;
        }
        if (nx !== x || ny !== y) changed = true;
        if (this.board.move(nx, ny, tile)) {
          locked.push([nx, ny].join());
          this.score += tile.value * 2;
        }
      }
    }
    return changed;
  }
}
