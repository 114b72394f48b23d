// Wrong. Merged tiles go into a set, but the board has already replaced the tile that is added.
import { Board } from "./board";
import { Side } from "./side";
import type { Tile } from "./tile";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const used = new Set<Tile>();
    let any = false;
    this.board.setViewingPerspective(side);
    for (let y = this.board.size - 2; y > -1; y -= 1) {
      for (let x = 0; x < this.board.size; x += 1) {
        const me = this.board.tile(x, y);
        if (me === null) continue;
        let to = y;
        while (to + 1 < this.board.size && this.board.tile(x, to + 1) === null) to += 1;
        const wall = to + 1 < this.board.size ? this.board.tile(x, to + 1) : null;
        if (wall !== null && wall.value === me.value && !used.has(wall)) {
          used.add(wall);
          to += 1;
          this.score += wall.value + me.value;
        }
        any = any || to > y;
        this.board.move(x, to, me);
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return any;
  }
}
