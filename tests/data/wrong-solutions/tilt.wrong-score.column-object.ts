// Wrong. An object for each column keeps only the points of its last merge.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    class Lane {
      points = 0;
      moved = false;
      constructor(board: Board, col: number) {
        const tiles = Array.from({ length: board.size }, (_, row) => ({ row, tile: board.tile(col, row) }));
        const pile = tiles.filter(({ tile }) => tile);
        for (let row = board.size - 1; pile.length > 0; row--) {
          const taken = pile.splice(pile.at(-1)!.tile!.value === pile.at(-2)?.tile!.value ? -2 : -1).reverse();
          for (const each of taken) {
            this.moved ||= each.row !== row;
            if (board.move(col, row, each.tile!)) this.points = each.tile!.value * 2;
          }
        }
      }
    }
    this.board.setViewingPerspective(side);
    const lanes = Array.from({ length: this.board.size }, (_, col) => new Lane(this.board, col));
    this.board.setViewingPerspective(Side.NORTH);
    for (const lane of lanes) this.score += lane.points;
    return lanes.some((lane) => lane.moved);
  }
}
