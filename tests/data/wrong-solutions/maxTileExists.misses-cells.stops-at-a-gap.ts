// Wrong. An empty cell ends the search of its column.
import { Board } from "./board";

export function maxTileExists(board: Board): boolean {
  let best = 0;
  for (let col = 0; col < board.size; col++) {
    let row = 0;
    for (let tile; row < board.size && (tile = board.tile(col, row)); row++) best = Math.max(best, tile.value);
  }
  return best === 2048;
}
