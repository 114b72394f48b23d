// Wrong. Rows that have merged are kept in a static table that nothing clears.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  static spent: Record<string, boolean> = {};

  tilt(side: Side): boolean {
    let didSomething = false;
    this.board.setViewingPerspective(side);
    for (let a = 0; a < this.board.size; a++) {
      for (let b = this.board.size - 2; b >= 0; b--) {
        const piece = this.board.tile(a, b);
        if (!piece) continue;
        let stop = b + 1;
        while (stop < this.board.size && !this.board.tile(a, stop)) stop++;
        const key = a + ":" + stop;
        const same = stop < this.board.size && this.board.tile(a, stop)!.value === piece.value;
        if (same && !Model.spent[key]) {
          Model.spent[key] = true;
          this.score += piece.value * 2;
        } else stop--;
        this.board.move(a, stop, piece);
        didSomething ||= stop !== b;
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return didSomething;
  }
}
