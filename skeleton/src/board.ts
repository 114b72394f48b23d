import { Side } from "./side.js";
import { Tile } from "./tile.js";
import { type View, viewsOf } from "./view.js";

/** A square grid of tiles. Cell (0, 0) is at the bottom left: columns count to the right, rows count up. */
export class Board {
  /** The bottom row from left to right, then the row above it, and so on. */
  private readonly cells: (Tile | null)[];
  private readonly views: ReadonlyMap<Side, View>;
  private view: View = [];
  private side = Side.NORTH;

  /** An empty board with `size` cells along each edge. */
  constructor(readonly size: number) {
    if (!Number.isInteger(size) || size < 2 || size > 8) {
      throw new RangeError(`A board has 2 to 8 cells along an edge, not ${size}.`);
    }
    this.cells = new Array<Tile | null>(size * size).fill(null);
    this.views = viewsOf(size);
    this.setViewingPerspective(Side.NORTH);
  }

  /** A board from its values as they are drawn: top row first, 0 for an empty cell. */
  static fromRows(rows: readonly (readonly number[])[]): Board {
    const board = new Board(rows.length);
    rows.forEach((values, fromTop) => {
      if (values.length !== board.size) {
        throw new RangeError(`A board is square, but it has ${board.size} rows and one holds ${values.length} cells.`);
      }
      values.forEach((value, col) => {
        if (value !== 0) board.addTile(new Tile(value, col, board.size - 1 - fromTop));
      });
    });
    return board;
  }

  /** The tile in cell (col, row) as seen from the current perspective, or null if that cell is empty. */
  tile(col: number, row: number): Tile | null {
    const index = this.view[col]?.[row];
    if (index === undefined) throw offBoard(col, row, this.size);
    return this.cells[index];
  }

  /**
   * Moves `tile` to cell (col, row) as seen from the current perspective, and returns true if it merged with a tile
   * that was there. Moving a tile onto its own cell does nothing. The cells on the way are not looked at.
   */
  move(col: number, row: number, tile: Tile): boolean {
    const to = this.view[col]?.[row];
    if (to === undefined) throw offBoard(col, row, this.size);
    if (!tile) throw noTile(tile);
    const from = tile.row * this.size + tile.col;
    if (from === to) return false;

    const target = this.cells[to];
    if (target !== null && target.value !== tile.value) throw differentTile(tile.value, target.value, col, row);
    const merged = target !== null;
    this.cells[from] = null;
    this.cells[to] = new Tile(merged ? 2 * tile.value : tile.value, to % this.size, Math.floor(to / this.size));
    return merged;
  }

  /** From now on, `tile` and `move` act as if `side` were north. No tile moves. */
  setViewingPerspective(side: Side): void {
    const view = this.views.get(side);
    if (view === undefined) throw noSide(side);
    this.side = side;
    this.view = view;
  }

  /** The side that is being treated as north. */
  get perspective(): Side {
    return this.side;
  }

  /** Puts a tile at its true position, in place of whatever is there. */
  addTile(tile: Tile): void {
    const index = this.views.get(Side.NORTH)?.[tile.col]?.[tile.row];
    if (index === undefined) throw offBoard(tile.col, tile.row, this.size);
    this.cells[index] = tile;
  }

  /** The values as they are drawn, whatever the perspective: top row first, 0 for an empty cell. */
  toRows(): number[][] {
    const rows: number[][] = [];
    for (let row = this.size - 1; row >= 0; row--) {
      rows.push(this.cells.slice(row * this.size, (row + 1) * this.size).map((tile) => tile?.value ?? 0));
    }
    return rows;
  }

  toString(): string {
    return this.toRows()
      .map((values) => values.map((value) => String(value || ".").padStart(5)).join(""))
      .join("\n");
  }
}

// The board's errors. Each has a code and values beside its message, so that the grader can say it in other languages.

function offBoard(col: number, row: number, size: number): RangeError {
  const last = size - 1;
  const error = new RangeError(`Cell (${col}, ${row}) is off the board: columns and rows go from 0 to ${last}.`);
  return Object.assign(error, { code: "off-board", values: { col: `${col}`, row: `${row}`, last } });
}

function differentTile(moved: number, target: number, col: number, row: number): Error {
  const error = new Error(`A ${moved} cannot move onto the ${target} in cell (${col}, ${row}).`);
  return Object.assign(error, { code: "different-tile", values: { moved, target, col, row } });
}

function noTile(given: unknown): TypeError {
  const error = new TypeError(`board.move needs a tile, but was given ${given}.`);
  return Object.assign(error, { code: given === null ? "empty-cell" : "no-tile", values: { given: `${given}` } });
}

function noSide(given: unknown): TypeError {
  const error = new TypeError(`setViewingPerspective needs a Side, but was given ${given}.`);
  return Object.assign(error, { code: "no-side", values: { given: `${given}` } });
}
