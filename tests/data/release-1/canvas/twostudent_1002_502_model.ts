// Wrong. The top row is skipped.
import type { Board } from "./board";
import { Side } from "./side";

export const MAX_PIECE = 2048;

export function emptySpaceExists(board: Board): boolean {
  for (let col = 0; col < board.size; col++) {
    for (let row = 0; row < board.size; row++) {
      if (board.tile(col, row) === null) return true;
    }
  }
  return false;
}

export function maxTileExists(board: Board): boolean {
  for (let col = 0; col < board.size; col++) {
    for (let row = 0; row < board.size - 1; row++) {
      const tile = board.tile(col, row);
      if (tile !== null && tile.value === MAX_PIECE) return true;
    }
  }
  return false;
}

export function atLeastOneMoveExists(board: Board): boolean {
  if (emptySpaceExists(board)) return true;
  const last = board.size - 1;
  for (let col = 0; col <= last; col++) {
    for (let row = 0; row <= last; row++) {
      const value = board.tile(col, row)!.value;
      if (col < last && board.tile(col + 1, row)!.value === value) return true;
      if (row < last && board.tile(col, row + 1)!.value === value) return true;
    }
  }
  return false;
}

export class Model {
  score = 0;

  constructor(readonly board: Board) {}

  tilt(side: Side): boolean {
    const board = this.board;
    const top = board.size - 1;
    let changed = false;
    board.setViewingPerspective(side);
    for (let col = 0; col <= top; col++) {
      const merged: boolean[] = [];
      for (let start = top - 1; start >= 0; start--) {
        for (let row = start; row < top; row++) {
          const tile = board.tile(col, row);
          const above = board.tile(col, row + 1);
          if (tile === null) break;
          if (above !== null && (above.value !== tile.value || merged[row + 1])) break;
          changed = true;
          if (board.move(col, row + 1, tile)) {
            this.score += tile.value * 2;
            merged[row + 1] = true;
            break;
          }
        }
      }
    }
    board.setViewingPerspective(Side.NORTH);
    return changed;
  }
}
