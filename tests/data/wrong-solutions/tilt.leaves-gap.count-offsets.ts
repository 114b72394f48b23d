// Wrong. Each tile rises by the number of gaps above it, which forgets the cell that a merge frees.
import { Board } from "./board";
import { Side } from "./side";
import type { Tile } from "./tile";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    this.board.setViewingPerspective(side);
    const plan: { col: number; row: number; rise: number; tile: Tile }[] = [];
    for (let col = 0; col < this.board.size; col++) {
      let holes = 0;
      let open: (typeof plan)[number] | undefined;
      for (let row = this.board.size - 1; row >= 0; row--) {
        const tile = this.board.tile(col, row);
        if (tile === null) holes++;
        else if (open?.tile.value === tile.value) {
          plan.push({ col, row, rise: open.row + open.rise - row, tile });
          open = undefined;
        } else plan.push((open = { col, row, rise: holes, tile }));
      }
    }
    for (const { col, row, rise, tile } of plan) this.score += this.board.move(col, row + rise, tile) ? tile.value * 2 : 0;
    this.board.setViewingPerspective(Side.NORTH);
    return plan.some(({ rise }) => rise > 0);
  }
}
