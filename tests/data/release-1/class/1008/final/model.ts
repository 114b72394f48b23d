// Wrong. A merge scores the value of the old tile, not of the new one.
import type { Board } from "./board.ts";
import { Side } from "./side.ts";
import type { Tile } from "./tile.ts";

export const MAX_PIECE = 2048;

const indices = (board: Board): number[] => [...Array(board.size).keys()];

const columns = (board: Board): number[][] =>
  indices(board).map((col) => indices(board).map((row) => board.tile(col, row)?.value ?? 0));

export const emptySpaceExists = (board: Board): boolean => columns(board).flat().includes(0);

export const maxTileExists = (board: Board): boolean => columns(board).flat().includes(MAX_PIECE);

export const atLeastOneMoveExists = (board: Board): boolean =>
  columns(board).some((values, col, all) =>
    values.some((value, row) => value === 0 || value === values[row + 1] || value === all[col + 1]?.[row]),
  );

const intoGroups = (tiles: Tile[]): Tile[][] =>
  tiles.reduce<Tile[][]>((groups, tile) => {
    const last = groups.at(-1);
    const joins = last?.length === 1 && last[0].value === tile.value;
    return joins ? [...groups.slice(0, -1), [...last, tile]] : [...groups, [tile]];
  }, []);

export class Model {
  score = 0;

  constructor(readonly board: Board) {}

  tilt(side: Side): boolean {
    const { board } = this;
    const before = String(columns(board));
    const downwards = indices(board).reverse();
    board.setViewingPerspective(side);
    indices(board).forEach((col) => {
      const tiles = downwards.flatMap((row) => board.tile(col, row) ?? []);
      intoGroups(tiles).forEach((group, place) => {
        group.forEach((tile) => board.move(col, downwards[place], tile));
        if (group.length === 2) this.score += group[0].value;
      });
    });
    board.setViewingPerspective(Side.NORTH);
    return String(columns(board)) !== before;
  }
}
