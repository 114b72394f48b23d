// This is the one file that you edit. README.md explains the rules and the four tasks.
import type { Board } from "./board.js";
import { Side } from "./side.js";

/** The value of the tile that wins the game. */
export const MAX_PIECE = 2048;

/** Task 1. Returns true if at least one cell of the board is empty. */
export function emptySpaceExists(board: Board): boolean {
  throw new Error("TODO: write emptySpaceExists");
}

/** Task 2. Returns true if some tile on the board has the value MAX_PIECE. */
export function maxTileExists(board: Board): boolean {
  throw new Error("TODO: write maxTileExists");
}

/** Task 3. Returns true if a cell is empty, or if two tiles that share an edge have the same value. */
export function atLeastOneMoveExists(board: Board): boolean {
  throw new Error("TODO: write atLeastOneMoveExists");
}

/** A board and the score that has been earned on it. */
export class Model {
  score = 0;

  constructor(readonly board: Board) {}

  /**
   * Task 4. Tilts the board towards `side`, and returns true if and only if the board changed.
   *
   * - Every tile slides as far as it can.
   * - Two equal tiles that meet merge into one, and its value is added to the score.
   * - A tile merges at most once in a tilt.
   * - Of three equal tiles in a line, the two nearest to `side` merge.
   *
   * When it returns, the board must be viewed from Side.NORTH again.
   */
  tilt(side: Side): boolean {
    throw new Error(`TODO: write tilt, first for ${Side.NORTH} and then for every side`);
  }
}
