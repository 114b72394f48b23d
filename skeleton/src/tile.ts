/**
 * A numbered tile. It never changes: when it moves, the board puts a new tile in its place.
 *
 * `col` and `row` are its true position, whichever side the board is being viewed from.
 */
export class Tile {
  constructor(
    readonly value: number,
    readonly col: number,
    readonly row: number,
  ) {
    Object.freeze(this);
  }

  toString(): string {
    return `${this.value} at (${this.col}, ${this.row})`;
  }
}
