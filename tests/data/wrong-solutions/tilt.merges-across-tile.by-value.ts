// Wrong. A map from value to row finds a partner anywhere above.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    let dirty = false;
    this.board.setViewingPerspective(side);
    for (let col = 0; col < this.board.size; col++) {
      const waiting = new Map<number, number>();
      let next = this.board.size;
      for (let row = this.board.size - 1; row >= 0; row--) {
        const tile = this.board.tile(col, row);
        if (!tile) continue;
        const goal = waiting.get(tile.value) ?? --next;
        if (waiting.delete(tile.value)) this.score += tile.value * 2;
        else waiting.set(tile.value, goal);
        this.board.move(col, goal, tile);
        if (goal != row) dirty = true;
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return dirty;
  }
}
