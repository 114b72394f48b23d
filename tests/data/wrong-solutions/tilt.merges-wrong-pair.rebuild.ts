// Wrong. It rebuilds the board from arrays, and pairs tiles off from the far end.
import { Board } from "./board";
import { Side } from "./side";

export class Model {
  score = 0;

  constructor(public board: Board) {}

  tilt(side: Side): boolean {
    const turn = (grid: number[][]) => grid.map((_, i) => grid.map((row) => row[i]).reverse());
    const turns = [Side.WEST, Side.SOUTH, Side.EAST, Side.NORTH].indexOf(side);
    let grid = this.board.toRows();
    const old = JSON.stringify(grid);
    for (let k = 0; k < turns; k++) grid = turn(grid);
    grid = grid.map((row) => {
      const rest = row.filter((v) => v > 0);
      const out: number[] = [];
      while (rest.length) {
        let v = rest.pop()!;
        if (rest.at(-1) === v) this.score += v += rest.pop()!;
        out.unshift(v);
      }
      return row.map((_, i) => out[i] ?? 0);
    });
    for (let k = turns; k < 4; k++) grid = turn(grid);
    this.board = Board.fromRows(grid);
    return JSON.stringify(grid) !== old;
  }
}
