import { Board } from "../../board.js";
import { Tile } from "../../tile.js";
import { truePosition } from "../../view.js";
import type { Cell, Rows, Slide } from "../state.js";

/** A board that notes where your code moves each tile, so that a view can animate it. */
export class TrackingBoard extends Board {
  readonly slides: Slide[] = [];

  constructor(rows: Rows) {
    super(rows.length);
    rows.forEach((values, y) => {
      values.forEach((value, x) => {
        if (!value) return;
        this.addTile(new Tile(value, x, this.size - 1 - y));
        this.slides.push({ value, from: { x, y }, to: { x, y } });
      });
    });
  }

  override move(col: number, row: number, tile: Tile): boolean {
    const merged = super.move(col, row, tile);
    const left = this.cellAt(tile.col, tile.row);
    const reached = this.cellAt(...truePosition(col, row, this.perspective, this.size));
    // A tile may be moved several times, and after a merge it carries two of the first tiles with it.
    for (const slide of this.slides) {
      if (slide.to.x === left.x && slide.to.y === left.y) slide.to = reached;
    }
    return merged;
  }

  private cellAt(col: number, row: number): Cell {
    return { x: col, y: this.size - 1 - row };
  }
}
