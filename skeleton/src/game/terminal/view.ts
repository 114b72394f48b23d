// The view for the terminal.
import type { GameState, View } from "../state.js";
import { layOut } from "./layout.js";
import type { Screen } from "./screen.js";

const MOST_PRINTED = 4000;

export class TerminalView implements View {
  private state?: GameState;
  /** The end of what your code has printed since the last key. */
  private printed?: string;
  private drawSoon?: NodeJS.Timeout;

  constructor(private readonly screen: Screen) {}

  show(state: GameState): void {
    this.state = state;
    this.draw();
  }

  draw(): void {
    clearTimeout(this.drawSoon);
    this.drawSoon = undefined;
    if (this.state) this.screen.draw(layOut(this.state, this.printed, this.screen.room));
  }

  addPrinted(text: string): void {
    this.printed = `${this.printed ?? ""}${text}`.slice(-MOST_PRINTED);
    // A loop can print much faster than a terminal can draw.
    this.drawSoon ??= setTimeout(() => this.draw(), 100);
  }

  clearPrinted(): void {
    this.printed &&= "";
  }
}
