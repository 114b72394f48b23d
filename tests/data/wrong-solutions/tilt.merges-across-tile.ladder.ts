// Wrong. A ladder of cases looks two cells ahead before it looks at the next one.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const n = this.board.size;
    const at = (c: number, r: number) => (r < n ? (this.board.tile(c, r)?.value ?? 0) : -1);
    let result = false;
    this.board.setViewingPerspective(side);
    for (let c = 0; c < n; c++) {
      const done = new Array(n).fill(false);
      for (let r = n - 2; r >= 0; r--) {
        const v = at(c, r);
        if (v == 0) continue;
        let free = r;
        while (at(c, free + 1) == 0) free++;
        let dest = free;
        if (at(c, free + 2) == v && !done[free + 2]) dest = free + 2;
        else if (at(c, free + 1) == v && !done[free + 1]) dest = free + 1;
        if (dest == r) continue;
        result = true;
        done[dest] = this.board.move(c, dest, this.board.tile(c, r)!);
        if (done[dest]) this.score += at(c, dest);
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return result;
  }
}
