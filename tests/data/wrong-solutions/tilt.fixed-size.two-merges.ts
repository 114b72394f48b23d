// Wrong. It allows two merges in a column, which is all that four cells have room for.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    let changed = false;
    this.board.setViewingPerspective(side);
    for (let col = 0; col < this.board.size; col++) {
      let first = -1;
      let second = -1;
      for (let row = this.board.size - 2; row >= 0; row--) {
        const tile = this.board.tile(col, row);
        if (tile === null) continue;
        let end = row;
        while (end < this.board.size - 1 && this.board.tile(col, end + 1) === null) end++;
        const mayMerge = second === -1 && end + 1 !== first && end < this.board.size - 1;
        if (mayMerge && this.board.tile(col, end + 1)!.value === tile.value) {
          end++;
          if (first === -1) first = end;
          else second = end;
          this.score += 2 * tile.value;
        }
        if (end > row) changed = true;
        this.board.move(col, end, tile);
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return changed;
  }
}
