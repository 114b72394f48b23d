// Wrong. It takes the value out of the cell above without asking whether there is a tile.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    let changed = false;
    this.board.setViewingPerspective(side);
    for (let col = 0; col < this.board.size; col++) {
      for (let row = this.board.size - 2, ceiling = row + 1; row >= 0; row--) {
        const tile = this.board.tile(col, row);
        if (!tile) continue;
        const { value } = this.board.tile(col, ceiling)!;
        if (value !== tile.value) ceiling--;
        changed ||= ceiling !== row;
        if (this.board.move(col, ceiling, tile)) {
          this.score += value * 2;
          ceiling--;
        }
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return changed;
  }
}
