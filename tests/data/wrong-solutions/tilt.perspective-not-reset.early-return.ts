// Wrong. It plans first, and returns early with the board still turned when there is nothing to do.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    this.board.setViewingPerspective(side);
    const jobs = [...this.jobs()];
    if (jobs.length === 0) return false;
    jobs.forEach((job) => job());
    this.board.setViewingPerspective(Side.NORTH);
    return true;
  }

  *jobs() {
    const { board } = this;
    for (let col = 0; col < board.size; col++) {
      let slot = board.size;
      let held = 0;
      for (let row = board.size - 1; row >= 0; row--) {
        const tile = board.tile(col, row);
        if (!tile) continue;
        const joins = held === tile.value;
        const to = joins ? slot : --slot;
        held = joins ? 0 : tile.value;
        if (to !== row) yield () => board.move(col, to, tile) && (this.score += tile.value * 2);
      }
    }
  }
}
