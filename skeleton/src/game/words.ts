// What the views say. Both use the same words, and a screen reader speaks them.
import { say } from "./say.js";
import type { GameState, Happening, Position } from "./state.js";

/** A sentence or two on what has just happened. */
export function describe({ happening, position, autoplay, winningTile }: GameState): string {
  if (happening.kind === "unknown-key") return say("unknown-key");
  if (position.status === "won") return say("won", { score: position.score });
  if (position.status === "lost") return say("lost", { score: position.score });
  return autoplay ? say("autoplay-on") : describeHappening(happening, position, winningTile);
}

/** What a player who cannot see the board needs to hear as well. */
export function describeNewTile({ happening, position, autoplay }: GameState): string {
  if (happening.kind !== "moved" || !happening.newTile || autoplay) return "";
  const { x, y } = happening.newTile;
  return say("new-tile", { value: position.rows[y][x], row: y + 1, column: x + 1, score: position.score });
}

function describeHappening(happening: Happening, position: Position, winningTile: number | null): string {
  switch (happening.kind) {
    case "started":
      // Each doubling takes one more cell, so a small board has no room to reach a large tile.
      return winningTile !== null && winningTile <= 2 ** position.rows.flat().length
        ? say("started", { winningTile })
        : say("started-without-goal");
    case "moved":
      return say(happening.gained > 1 ? "tilted-for-points" : happening.gained > 0 ? "tilted-for-a-point" : "tilted", {
        direction: say(`direction.${happening.side}`),
        points: happening.gained,
      });
    case "blocked":
    case "hint":
      return say(happening.kind, { direction: say(`direction.${happening.side}`) });
    default:
      return say(happening.kind);
  }
}
