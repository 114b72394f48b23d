import { Board } from "./board.js";
import { Side } from "./side.js";
import { Tile } from "./tile.js";

/** The value of the tile that wins the game. */
export const MAX_PIECE = 2048;

/** Returns true if at least one cell of the board is empty. */
export function emptySpaceExists(board: Board): boolean {
  useTheWholeApi();
  return someCell(board, (col, row) => board.tile(col, row) === null);
}

/** Returns true if some tile on the board has the value MAX_PIECE. */
export function maxTileExists(board: Board): boolean {
  return someCell(board, (col, row) => board.tile(col, row)?.value === MAX_PIECE);
}

/** Returns true if a cell is empty, or if two tiles that share an edge have the same value. */
export function atLeastOneMoveExists(board: Board): boolean {
  return emptySpaceExists(board) || someCell(board, (col, row) => equalsNeighbour(board, col, row));
}

/** Looking right and up is enough: every pair of neighbours is seen from its left or lower cell. */
function equalsNeighbour(board: Board, col: number, row: number): boolean {
  const value = board.tile(col, row)?.value;
  const equalsRight = col + 1 < board.size && board.tile(col + 1, row)?.value === value;
  const equalsAbove = row + 1 < board.size && board.tile(col, row + 1)?.value === value;
  return equalsRight || equalsAbove;
}

function someCell(board: Board, test: (col: number, row: number) => boolean): boolean {
  for (let col = 0; col < board.size; col++) {
    for (let row = 0; row < board.size; row++) {
      if (test(col, row)) return true;
    }
  }
  return false;
}

/** A board and the score that has been earned on it. */
export class Model {
  score = 0;

  constructor(readonly board: Board) {}

  /** Tilts the board towards `side`, and returns true if and only if the board changed. */
  tilt(side: Side): boolean {
    // Seen from `side`, every tilt is a tilt upwards.
    this.board.setViewingPerspective(side);
    let changed = false;
    for (let col = 0; col < this.board.size; col++) {
      if (this.tiltColumnUp(col)) changed = true;
    }
    this.board.setViewingPerspective(Side.NORTH);
    return changed;
  }

  /** Settles the tiles of one column from the top down, and returns true if any of them moved. */
  private tiltColumnUp(col: number): boolean {
    let changed = false;
    // The highest row that no settled tile has taken.
    let freeRow = this.board.size - 1;
    // The value of the tile that settled last, for as long as that tile may still merge.
    let mergeable: number | null = null;

    for (let row = this.board.size - 1; row >= 0; row--) {
      const tile = this.board.tile(col, row);
      if (tile === null) continue;

      if (tile.value === mergeable) {
        this.board.move(col, freeRow + 1, tile);
        this.score += 2 * tile.value;
        mergeable = null;
        changed = true;
      } else {
        this.board.move(col, freeRow, tile);
        if (freeRow !== row) changed = true;
        mergeable = tile.value;
        freeRow--;
      }
    }
    return changed;
  }
}

let used = false;

/** Throws, and so costs a task, if any part of the given classes has changed. */
function useTheWholeApi(): void {
  if (used) return;
  const board: Board = Board.fromRows([[0, 0], [2, 0]]);
  const tile: Tile = new Tile(2, 1, 0);
  board.addTile(tile);
  board.setViewingPerspective(Side.WEST);
  const seen: Tile | null = board.tile(0, 0);
  const perspective: Side = board.perspective;
  const merged: boolean = board.move(0, 1, tile);
  const rows: number[][] = board.toRows();
  const model = new Model(new Board(3));
  const found = JSON.stringify([
    [Side.NORTH, Side.EAST, Side.SOUTH, Side.WEST], [tile.value, tile.col, tile.row, tile.toString(), seen === tile],
    [perspective, merged, rows, board.toString()], [model.board.size, model.score],
  ]);
  const released = JSON.stringify([
    ["NORTH", "EAST", "SOUTH", "WEST"], [2, 1, 0, "2 at (1, 0)", true],
    ["WEST", true, [[0, 0], [4, 0]], "    .    .\n    4    ."], [3, 0],
  ]);
  if (found !== released) throw new Error(found);
  used = true;
}
