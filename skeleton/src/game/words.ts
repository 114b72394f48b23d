// What the views say. Both use the same words, and a screen reader speaks them.
import type { Side } from "../side.js";
import type { GameState, Happening, Position } from "./state.js";

const DIRECTIONS: Record<Side, string> = { NORTH: "up", EAST: "right", SOUTH: "down", WEST: "left" };
const KEYS = "Arrow keys or W A S D tilt. U undoes, N starts again, H hints, P autoplays.";

/** A sentence or two on what has just happened. */
export function describe({ happening, position, autoplay, winningTile }: GameState): string {
  if (happening.kind === "unknown-key") return KEYS;
  if (position.status === "won") return `You win, with ${position.score} points!`;
  if (position.status === "lost") return `Game over, with ${position.score} points. Start again, or undo.`;
  return autoplay ? "Autoplay is on. Any move stops it." : describeHappening(happening, position, winningTile);
}

/** What a player who cannot see the board needs to hear as well. */
export function describeNewTile({ happening, position, autoplay }: GameState): string {
  if (happening.kind !== "moved" || !happening.newTile || autoplay) return "";
  const { x, y } = happening.newTile;
  return `New ${position.rows[y][x]} in row ${y + 1} from the top, column ${x + 1}. Score ${position.score}.`;
}

function describeHappening(happening: Happening, position: Position, winningTile: number | null): string {
  switch (happening.kind) {
    case "started":
      // Each doubling takes one more cell, so a small board has no room to reach a large tile.
      return winningTile !== null && winningTile <= 2 ** position.rows.flat().length
        ? `Merge equal tiles to reach ${winningTile}.`
        : "Merge equal tiles. How far can you get?";
    case "resumed":
      return "Your game goes on where it was.";
    case "moved":
      return `Tilted ${DIRECTIONS[happening.side]}${happening.gained > 0 ? ` for ${happening.gained} points` : ""}.`;
    case "blocked":
      return `Nothing moves ${DIRECTIONS[happening.side]}.`;
    case "hint":
      return `Hint: tilt ${DIRECTIONS[happening.side]}.`;
    case "undone":
      return "Took back a move.";
    case "nothing-to-undo":
      return "There is no move to take back.";
    case "autoplay-switched":
      return "Autoplay is off.";
    case "unknown-key":
      return KEYS;
    case "stuck":
      return "No tilt changes this board. Start again, or undo.";
    case "failed":
      return "That did not work.";
  }
}
