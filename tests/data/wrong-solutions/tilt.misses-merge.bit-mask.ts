// Wrong. One mask of merged rows serves all the columns.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    let mask = 0;
    let flag = 0;
    this.board.setViewingPerspective(side);
    const N = this.board.size;
    for (let k = N * N - 1; k >= 0; k--) {
      const [c, r] = [(k / N) | 0, k % N];
      const t = this.board.tile(c, r);
      if (!t) continue;
      let p = r + 1;
      for (; p < N && !this.board.tile(c, p); p++);
      const hit = p < N && this.board.tile(c, p)!.value == t.value && !(mask & (1 << p));
      this.board.move(c, hit ? p : p - 1, t);
      if (hit) (mask |= 1 << p), (this.score += t.value << 1);
      flag |= Number(hit || p - 1 != r);
    }
    this.board.setViewingPerspective(Side.NORTH);
    return flag == 1;
  }
}
