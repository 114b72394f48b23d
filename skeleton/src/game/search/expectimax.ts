// Chooses a move by looking ahead. The player's turns take the best outcome (the "max"), and the turns on which a
// new tile appears take the average over all that may happen (the "expecti").
import { Side } from "../../side.js";
import type { Rows } from "../state.js";
import { foreseeing, type Grid, gridOf, type Tilt } from "./lines.js";
import { rating } from "./rating.js";

/** The search looks no further into a future that is less likely than this. */
const TOO_UNLIKELY = 0.02;
const MOST_NEW_TILES = 2;
/** Worse than the rating of any board. */
const STUCK = -1e7;

export class Expectimax {
  private readonly moves: { side: Side; foresee: (grid: Grid) => Grid | null }[];
  private readonly rate: (grid: Grid) => number;

  constructor(
    tilt: Tilt,
    size: number,
    private readonly chanceOfFour: number,
  ) {
    this.moves = Object.values(Side).map((side) => ({ side, foresee: foreseeing(tilt, side, size) }));
    this.rate = rating(size);
  }

  /** The most promising side, or null if your Model says that no tilt changes the board. */
  bestSide(rows: Rows): Side | null {
    const grid = gridOf(rows);
    let best: { side: Side; worth: number } | undefined;
    for (const { side, foresee } of this.moves) {
      const after = foresee(grid);
      if (after === null) continue;
      const worth = this.averageOverNewTiles(after, 1, MOST_NEW_TILES);
      if (best === undefined || worth > best.worth) best = { side, worth };
    }
    return best?.side ?? null;
  }

  private bestOverMoves(grid: Grid, chance: number, tilesLeft: number): number {
    let best = STUCK;
    for (const { foresee } of this.moves) {
      const after = foresee(grid);
      if (after !== null) best = Math.max(best, this.averageOverNewTiles(after, chance, tilesLeft));
    }
    return best;
  }

  /** `chance` is how likely it is that the game gets to this grid. */
  private averageOverNewTiles(grid: Grid, chance: number, tilesLeft: number): number {
    if (tilesLeft === 0 || chance < TOO_UNLIKELY) return this.rate(grid);
    const places = [...grid.keys()].filter((place) => !grid[place]);

    const worthWith = (place: number, rank: number, chanceOfRank: number): number => {
      if (chanceOfRank === 0) return 0;
      const share = chanceOfRank / places.length;
      return share * this.bestOverMoves(grid.with(place, rank), chance * share, tilesLeft - 1);
    };
    let average = 0;
    for (const place of places) {
      average += worthWith(place, 1, 1 - this.chanceOfFour) + worthWith(place, 2, this.chanceOfFour);
    }
    return average;
  }
}
