// Keeps the best score in the browser, and the game in this tab, so that saving your code does not cost you either.
// tiltgrade describes what is stored in its schemas/game.schema.json.
import type { Position, Settings } from "../state.js";

/** The version of what is stored, which every key holds. Raise it when the shape changes. Older entries are then left alone. */
const VERSION = 1;

export class Memory {
  private readonly bestKey: string;
  private readonly gameKey: string;

  constructor(private readonly settings: Settings) {
    this.bestKey = `2048 v${VERSION} best ${settings.size}`;
    this.gameKey = `2048 v${VERSION} game ${JSON.stringify(settings)}`;
  }

  /** Calls `onBest` with the best score, now and whenever another tab may have raised it. */
  followBest(onBest: (best: number) => void): void {
    onBest(this.readBest());
    // A page that comes back by the browser's Back button has missed the changes in between.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => onBest(this.readBest()));
  }

  private readBest(): number {
    const best = Number(ifAllowed(() => localStorage.getItem(this.bestKey)));
    return Number.isFinite(best) ? best : 0;
  }

  keepBest(best: number): void {
    // Another tab may have done better.
    if (best > this.readBest()) ifAllowed(() => localStorage.setItem(this.bestKey, String(best)));
  }

  readGame(): Position[] | undefined {
    return ifAllowed(() => {
      const positions: Position[] = JSON.parse(sessionStorage.getItem(this.gameKey) ?? "[]");
      return positions.length > 0 && positions.every((each) => this.isSound(each)) ? positions : undefined;
    });
  }

  keepGame(positions: Position[]): void {
    ifAllowed(() => sessionStorage.setItem(this.gameKey, JSON.stringify(positions)));
  }

  private isSound({ rows, score, dice, status }: Position): boolean {
    const isSquare = [rows, ...rows].every((list) => Array.isArray(list) && list.length === this.settings.size);
    const isKnown = ["playing", "won", "lost"].includes(status);
    return isSquare && isKnown && Number.isFinite(score) && [dice, ...rows.flat()].every(Number.isInteger);
  }
}

/** A browser's storage may be switched off, full or damaged. The game can do without it. */
function ifAllowed<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
