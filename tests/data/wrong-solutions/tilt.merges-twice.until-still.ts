// Wrong. It sweeps until nothing moves, and the marks of merged cells do not travel with their tiles.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const marks = new Set<string>();
    let sweeps = 0;
    this.board.setViewingPerspective(side);
    for (let again = true; again; sweeps++) {
      again = false;
      for (let i = 0; i < this.board.size; i++) {
        for (let j = this.board.size - 1; j >= 1; j--) {
          const [front, back] = [this.board.tile(i, j), this.board.tile(i, j - 1)];
          if (!back) continue;
          if (front && (front.value !== back.value || marks.has(`${i} ${j}`))) continue;
          again = true;
          if (!this.board.move(i, j, back)) continue;
          marks.add(`${i} ${j}`);
          this.score += back.value * 2;
        }
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return sweeps > 1;
  }
}
