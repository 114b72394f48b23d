// Wrong. After a merge it looks for the next tile, and reads the cell before it checks the row.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const start = this.board.toString();
    this.board.setViewingPerspective(side);
    for (let c = 0; c < this.board.size; c++) {
      let write = this.board.size - 1;
      let read = write;
      while (read >= 0) {
        const one = this.board.tile(c, read--);
        if (!one) continue;
        this.board.move(c, write, one);
        while (read >= 0 && !this.board.tile(c, read)) read--;
        if (read >= 0 && this.board.tile(c, read)!.value === one.value) {
          this.board.move(c, write, this.board.tile(c, read)!);
          this.score += 2 * one.value;
          while (!this.board.tile(c, read) && read >= 0) read--;
        }
        write--;
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return this.board.toString() !== start;
  }
}
