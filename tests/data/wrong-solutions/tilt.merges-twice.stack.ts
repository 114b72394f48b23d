// Wrong. A stack takes each tile, and what a merge pushes can be popped by the next.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const b = this.board;
    const was = b.toString();
    b.setViewingPerspective(side);
    for (let c = 0; c < b.size; ++c) {
      const stack: number[] = [];
      for (let r = b.size; r--; ) {
        const t = b.tile(c, r);
        if (t == null) continue;
        const joins = stack[stack.length - 1] == t.value;
        if (joins) stack.pop();
        stack.push(joins ? t.value * 2 : t.value);
        if (b.move(c, b.size - stack.length, t)) this.score += t.value * 2;
      }
    }
    b.setViewingPerspective(Side.NORTH);
    return was != b.toString();
  }
}
