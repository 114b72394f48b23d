import { Side } from "./side.js";

/** For one perspective, `view[col][row]` is the place of that cell in the board's list of cells. */
export type View = readonly (readonly number[])[];

/** Where the cell (col, row) truly is, when the board is viewed as if `side` were north. */
export function truePosition(col: number, row: number, side: Side, size: number): [col: number, row: number] {
  const last = size - 1;
  switch (side) {
    case Side.NORTH:
      return [col, row];
    case Side.EAST:
      return [row, last - col];
    case Side.SOUTH:
      return [last - col, last - row];
    case Side.WEST:
      return [last - row, col];
  }
}

const viewsBySize: Map<Side, View>[] = [];

/** The four views of a board of this size. They are worked out once and shared by all such boards. */
export function viewsOf(size: number): ReadonlyMap<Side, View> {
  viewsBySize[size] ??= new Map(Object.values(Side).map((side) => [side, makeView(side, size)]));
  return viewsBySize[size];
}

function makeView(side: Side, size: number): View {
  const indices = Array.from({ length: size }, (_, index) => index);
  return indices.map((col) =>
    indices.map((row) => {
      const [trueCol, trueRow] = truePosition(col, row, side, size);
      return trueRow * size + trueCol;
    }),
  );
}
