// Chooses a move by looking ahead. The player's turns take the best outcome (the "max"), and the turns on which a
// new tile appears take the average over all that may happen (the "expecti").
import { Side } from "../../side.js";
import type { Rows } from "../state.js";
import { foreseeing, type Grid, gridOf, type Tilt } from "./lines.js";
import { rating } from "./rating.js";

/** Worse than the rating of any board. */
const STUCK = -1e7;
const RANK_OF_TWO = 1;
const RANK_OF_FOUR = 2;

export class Expectimax {
  private readonly moves: ((grid: Grid) => Grid | null)[];
  private readonly rate: (grid: Grid) => number;

  constructor(
    private readonly tilt: Tilt,
    size: number,
    private readonly chanceOfFour: number,
  ) {
    this.moves = Object.values(Side).map((side) => foreseeing(tilt, side, size));
    this.rate = rating(size);
  }

  /** The most promising side, or null if your Model says that no tilt changes the board. */
  bestSide(rows: Rows): Side | null {
    const depth = depthFor(placesForNewTile(gridOf(rows)).length);
    let best: { side: Side; worth: number } | undefined;
    for (const side of Object.values(Side)) {
      // The first move is tried on the whole board, so the side that is chosen does move, whatever the rules are.
      const after = this.tilt(rows, side);
      if (!after.changed) continue;
      const worth = this.averageOverNewTiles(gridOf(after.rows), depth, this.chanceOfFour);
      if (best === undefined || worth > best.worth) best = { side, worth };
    }
    return best?.side ?? null;
  }

  private bestOverMoves(grid: Grid, depth: number): number {
    let best = STUCK;
    for (const foresee of this.moves) {
      const after = foresee(grid);
      // A 4 that may come later on seldom changes the choice, and leaving it out halves the work.
      if (after !== null) best = Math.max(best, this.averageOverNewTiles(after, depth, 0));
    }
    return best;
  }

  /** `depth` is how many new tiles are still to be imagined. */
  private averageOverNewTiles(grid: Grid, depth: number, chanceOfFour: number): number {
    if (depth === 0) return this.rate(grid);
    const places = placesForNewTile(grid);
    let total = 0;
    for (const place of places) {
      grid[place] = RANK_OF_TWO;
      total += (1 - chanceOfFour) * this.bestOverMoves(grid, depth - 1);
      grid[place] = RANK_OF_FOUR;
      if (chanceOfFour > 0) total += chanceOfFour * this.bestOverMoves(grid, depth - 1);
      grid[place] = 0;
    }
    return places.length > 0 ? total / places.length : STUCK;
  }
}

/** A crowded board needs the most thought. It also has the fewest futures, so there is time to look further. */
function depthFor(room: number): number {
  return room <= 5 ? 2 : 1;
}

function placesForNewTile(grid: Grid): number[] {
  const places: number[] = [];
  for (let place = 0; place < grid.length; place++) {
    if (!grid[place]) places.push(place);
  }
  return places;
}
