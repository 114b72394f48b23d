// Wrong. The tiles furthest from the wall move first, and stop behind those that have yet to move.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    this.board.setViewingPerspective(side);
    const outcomes = [];
    for (let col = 0; col < this.board.size; col++) {
      for (let row = 0; row < this.board.size - 1; row++) outcomes.push(this.push(col, row));
    }
    this.board.setViewingPerspective(Side.NORTH);
    return outcomes.includes(true);
  }

  push(col: number, row: number): boolean {
    const tile = this.board.tile(col, row);
    if (tile === null) return false;
    let end = row;
    search: while (end < this.board.size - 1) {
      switch (this.board.tile(col, end + 1)?.value) {
        case undefined:
          end++;
          break;
        case tile.value:
          end++;
          this.score += 2 * tile.value;
          break search;
        default:
          break search;
      }
    }
    this.board.move(col, end, tile);
    return end > row;
  }
}
