// The controller: turns what the player does into calls on the game. The terminal and the browser share it.
import { Side } from "../side.js";
import type { Game } from "./game.js";

export class Controller {
  /** The game does one thing at a time, so keys that are pressed meanwhile wait here for their turn. */
  private waiting: string[] = [];
  private working?: Promise<void>;

  /** `pause` is the time between two moves of autoplay, in milliseconds. */
  constructor(
    private readonly game: Game,
    private readonly pause: number,
  ) {}

  /** Takes a letter, or `up`, `right`, `down` or `left`. The promise is kept when there is nothing left to do. */
  press(key: string): Promise<void> {
    this.waiting.push(key.toLowerCase());
    this.working ??= this.work();
    return this.working;
  }

  private async work(): Promise<void> {
    do {
      const key = this.waiting.shift();
      await (key === undefined ? this.game.moveAsHinted() : this.obey(key));
      // The player has to see a problem first: keys that were pressed before it showed would wipe it away.
      if (this.game.state.problem) this.waiting = [];
      if (this.game.state.autoplay) await new Promise((resolve) => setTimeout(resolve, this.pause));
    } while (this.waiting.length > 0 || this.game.state.autoplay);
    this.working = undefined;
  }

  private async obey(key: string): Promise<void> {
    const { game } = this;
    const side = SIDES.get(key);
    // A player who steps in takes over from autoplay.
    if (game.state.autoplay && (side || key === "u" || key === "h")) game.setAutoplay(false);

    if (side) await game.move(side);
    else if (key === "h") await game.hint();
    else if (key === "u") game.undo();
    else if (key === "n") game.newGame();
    else if (key === "p") game.setAutoplay(!game.state.autoplay);
    else game.tell({ kind: "unknown-key" });
  }
}

const SIDES = new Map([
  ["up", Side.NORTH],
  ["right", Side.EAST],
  ["down", Side.SOUTH],
  ["left", Side.WEST],
  ["w", Side.NORTH],
  ["d", Side.EAST],
  ["s", Side.SOUTH],
  ["a", Side.WEST],
]);
