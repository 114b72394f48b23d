// Wrong. A written-out list of rows, guarded so that small boards work.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const ROWS = [3, 2, 1, 0].filter((row) => row < this.board.size);
    const log: boolean[] = [];
    this.board.setViewingPerspective(side);
    for (let col = 0; col < this.board.size; col++) {
      const slots = [...ROWS];
      let partner: [value: number, row: number] | null = null;
      for (const row of ROWS) {
        const tile = this.board.tile(col, row);
        if (!tile) continue;
        const target: number = partner?.[0] === tile.value ? partner[1] : slots.shift()!;
        partner = this.board.move(col, target, tile) ? null : [tile.value, target];
        if (!partner) this.score += tile.value * 2;
        log.push(target !== row);
      }
    }
    this.board.setViewingPerspective(Side.NORTH);
    return log.includes(true);
  }
}
