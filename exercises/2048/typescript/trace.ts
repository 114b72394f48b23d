import { MAX_ENTRIES } from "../../../grader/runners/protocol.js";
import { trace } from "../../../grader/runners/typescript/guest/basics.js";
import { Board } from "../../../skeleton/src/board.js";
import type { Tile } from "../../../skeleton/src/tile.js";
import type { Move } from "../cases/failure.js";

/** The host turns the stack into a file and a line. */
type TracedMove = Move & { stack?: string };

let watched: Board | undefined;

/** Begins the list anew, for one call on this board. */
export function watchMoves(board: Board): void {
  watched = board;
  trace.entries = [];
}

export function installTrace(): void {
  const { move } = Board.prototype;
  Board.prototype.move = function (this: Board, col: number, row: number, tile: Tile): boolean {
    if (this !== watched || trace.entries.length > MAX_ENTRIES || !tile) return move.call(this, col, row, tile);
    const traced: TracedMove = {
      value: tile.value,
      from: [tile.col, tile.row],
      to: [col, row],
      perspective: this.perspective,
      effect: "refused",
      board: this.toRows(),
      stack: new Error().stack,
    };
    trace.entries.push(traced);
    const merged = move.call(this, col, row, tile);
    const before = String(traced.board);
    traced.board = this.toRows();
    traced.effect = merged ? "merged" : String(traced.board) === before ? "stayed" : "moved";
    return merged;
  };
}
