// Wrong. It merges touching tiles first and slides afterwards, so a gap keeps a pair apart.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    let steps = 0;
    this.board.setViewingPerspective(side);
    for (const col of Array(this.board.size).keys()) {
      let row = this.board.size - 1;
      do {
        const a = this.board.tile(col, row);
        const b = this.board.tile(col, row - 1);
        if (a && a.value === b?.value) {
          this.board.move(col, row, b);
          this.score += a.value * 2;
          steps++;
        }
      } while (--row > 0);
      for (let from = this.board.size - 1, to = from; from >= 0; from--) {
        const tile = this.board.tile(col, from);
        if (!tile) continue;
        if (from !== to) steps++;
        this.board.move(col, to--, tile);
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return steps !== 0;
  }
}
