import { MAX_ENTRIES } from "../../../grader/runners/protocol.js";
import { trace } from "../../../grader/runners/typescript/guest/basics.js";
import { Board } from "../../../skeleton/src/board.js";
import type { Side } from "../../../skeleton/src/side.js";
import type { Tile } from "../../../skeleton/src/tile.js";
import { NOT_A_TILE, type Rows, type TaskId } from "../cases/case.js";
import type { Move } from "../cases/failure.js";
import type { Turn } from "../cases/trace.js";

/** The host turns the stack into a file and a line. */
type TracedMove = Move & { stack?: string };

/** The outermost predicate of a stack. */
const PREDICATE = /^.*\bat (?:\S+\.)?(emptySpaceExists|maxTileExists|atLeastOneMoveExists) /s;

let watched: Board | undefined;

/** Begins the list anew, for one call on this board. */
export function watchMoves(board: Board): void {
  watched = board;
  trace.entries = [];
}

export function installTrace(): void {
  traceMoves();
  traceTurns();
}

function traceMoves(): void {
  const { move } = Board.prototype;
  Board.prototype.move = function (this: Board, col: number, row: number, tile: Tile): boolean {
    if (this !== watched || trace.entries.length > MAX_ENTRIES) return move.call(this, col, row, tile);
    const traced: TracedMove = {
      value: tile ? asNumber(tile.value) : 0,
      from: tile ? [tile.col, tile.row] : [-1, -1],
      to: [col, row],
      perspective: this.perspective,
      effect: "refused",
      board: rowsOf(this),
      stack: new Error().stack,
    };
    trace.entries.push(traced);
    const merged = move.call(this, col, row, tile);
    const before = String(traced.board);
    traced.board = rowsOf(this);
    traced.effect = merged ? "merged" : String(traced.board) === before ? "stayed" : "moved";
    return merged;
  };
}

function rowsOf(board: Board): Rows {
  return board.toRows().map((values) => values.map((value) => (value === 0 ? 0 : asNumber(value))));
}

/** Code can put a tile of its own on the board, with a string for a value. */
function asNumber(value: unknown): number {
  return typeof value === "number" && value > 0 && (value | 0) === value ? value : NOT_A_TILE;
}

/** Turns that follow each other are noted as one, and as none if they end where they began. */
function traceTurns(): void {
  const { setViewingPerspective } = Board.prototype;
  Board.prototype.setViewingPerspective = function (this: Board, perspective: Side): void {
    const before = this.perspective;
    setViewingPerspective.call(this, perspective);
    if (this !== watched || trace.entries.length > MAX_ENTRIES) return;
    const { entries } = trace;
    const last: Partial<Turn> | undefined = entries[entries.length - 1];
    const turnedBy = PREDICATE.exec(new Error().stack ?? "")?.[1] as TaskId | undefined;
    if (last?.found === perspective) entries.pop();
    else if (turnedBy && last?.found) last.perspective = perspective;
    else if (turnedBy && before !== perspective) entries.push({ turnedBy, found: before, perspective } satisfies Turn);
  };
}
