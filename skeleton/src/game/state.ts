// The words that the game, its views and its controller share.
import type { Side } from "../side.js";

/** A board as it is drawn: top row first, 0 for an empty cell. */
export type Rows = number[][];

/** A cell in `Rows`: `rows[y][x]`. Screens count from the top left, unlike the `Board`. */
export interface Cell {
  x: number;
  y: number;
}

/** The journey of one tile during a tilt. A tile that stayed put has a slide that ends where it began. */
export interface Slide {
  value: number;
  from: Cell;
  to: Cell;
}

export interface Settings {
  size: number;
  /** With a seed, the same moves always give the same game. */
  seed?: string;
  onlyTwos: boolean;
}

/** All that undo has to bring back. */
export interface Position {
  rows: Rows;
  score: number;
  status: "playing" | "won" | "lost";
  /** Decides the next new tile. It is kept here so that undo cannot be used to fish for a better one. */
  dice: number;
}

/** What has just happened. */
export type Happening =
  | { kind: "started" | "resumed" | "undone" | "nothing-to-undo" | "autoplay-switched" | "unknown-key" }
  | { kind: "failed" | "stuck" }
  | { kind: "moved"; side: Side; gained: number; slides: Slide[]; newTile?: Cell }
  | { kind: "blocked" | "hint"; side: Side };

/** All that a view needs in order to draw the game. */
export interface GameState {
  position: Position;
  best: number;
  winningTile: number | null;
  canUndo: boolean;
  autoplay: boolean;
  happening: Happening;
  /** Set if one of your tasks has just gone wrong. It is a sentence or two that name the task. */
  problem?: string;
  /** The same, for a task that went wrong before the first move. It stays for as long as the game runs. */
  warning?: string;
}

/** Anything that wants to be told when the game changes. */
export interface View {
  show(state: GameState): void;
}
