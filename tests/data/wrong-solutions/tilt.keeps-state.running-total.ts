// Wrong. The points of a tilt gather in a field that is never emptied.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  private pending = 0;

  tilt(side: Side): boolean {
    const picture = `${this.board}`;
    this.board.setViewingPerspective(side);
    for (let col = 0; col < this.board.size; col++) this.drain(col, this.board.size - 1, this.board.size - 1, false);
    this.board.setViewingPerspective(Side.NORTH);
    this.score += this.pending;
    return picture !== `${this.board}`;
  }

  private drain(col: number, read: number, write: number, holding: boolean): void {
    if (read < 0) return;
    const tile = this.board.tile(col, read);
    if (tile === null) return this.drain(col, read - 1, write, holding);
    if (holding && this.board.tile(col, write)!.value !== tile.value) return this.drain(col, read, write - 1, false);
    const merged = this.board.move(col, write, tile);
    if (merged) this.pending += 2 * tile.value;
    this.drain(col, read - 1, merged ? write - 1 : write, !merged);
  }
}
