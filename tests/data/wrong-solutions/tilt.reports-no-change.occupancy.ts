// Wrong. It compares the list of values before and after, which a slide can leave as it is.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const census = () => this.board.toRows().flat().filter(Boolean).join();
    const before = census();
    this.board.setViewingPerspective(side);
    for (let c = 0; c < this.board.size; c++) {
      for (let hole = this.board.size - 1; hole > 0; hole--) {
        for (let r = hole - 1; r >= 0; r--) {
          const [here, there] = [this.board.tile(c, hole), this.board.tile(c, r)];
          if (!there) continue;
          if (here && here.value !== there.value) break;
          if (!this.board.move(c, hole, there)) continue;
          this.score += there.value * 2;
          break;
        }
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return census() !== before;
  }
}
