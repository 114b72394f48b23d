// Wrong. It decides from a copy of the column that it does not update after a merge.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    let changed = false;
    this.board.setViewingPerspective(side);
    const top = this.board.size - 1;
    for (let x = 0; x <= top; x++) {
      const copy = Array.from({ length: top + 1 }, (_, y) => this.board.tile(x, y)?.value ?? 0);
      for (let y = top - 1; y >= 0; y--) {
        if (copy[y] === 0) continue;
        let z = y;
        while (copy[z + 1] === 0) z++;
        if (copy[z + 1] === copy[y]) z++;
        if (z === y) continue;
        if (this.board.move(x, z, this.board.tile(x, y)!)) this.score += 2 * copy[y];
        [copy[z], copy[y]] = [copy[y], 0];
        changed = true;
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return changed;
  }
}
