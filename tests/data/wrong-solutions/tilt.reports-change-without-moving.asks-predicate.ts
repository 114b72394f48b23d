// Wrong. It answers whether any move existed, not whether this tilt was one.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const rows = this.board.toRows();
    const couldMove = rows.some((row, i) => row.some((v, j) => !v || v == row[j + 1] || v == rows[i + 1]?.[j]));
    this.board.setViewingPerspective(side);
    rows.forEach((_, col) => {
      let cursor = rows.length;
      let fresh = false;
      for (const row of [...rows.keys()].reverse()) {
        const tile = this.board.tile(col, row);
        if (!tile) continue;
        if (!fresh || this.board.tile(col, cursor)!.value != tile.value) cursor--;
        fresh = !this.board.move(col, cursor, tile);
        if (!fresh) this.score += tile.value * 2;
      }
    });
    this.board.setViewingPerspective(Side.NORTH);
    return couldMove;
  }
}
