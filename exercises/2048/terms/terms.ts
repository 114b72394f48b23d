// The versions of 2048 that CS61B has set in Java, and how each writes a call. Reports use this, so it holds no answer.
import type { Failure } from "../cases/failure.js";

/** Each is named for its first term. */
export type Term = "sp21" | "su21" | "fa22" | "fa23" | "sp24" | "sp25";

export const MOVE_TILE = "moveTileUpAsFarAsPossible";
export const TILT_COLUMN = "tiltColumn";
export const TILT_UP = "tiltUp";

/** In this version the board is an array, `board[r][c]` with row 0 at the top. There is no model, and no score. */
export function hasPlainArray(term: Term | undefined): boolean {
  return term === "sp25";
}

/** One call of the failure's case, as its term writes it. The last call is the one that went wrong. */
export function callText(task: string, { term, sides, arguments: args }: Failure, call = -1): string {
  const side = task === "tilt" ? [`Side.${sides.at(call)}`] : [];
  const takesBoard = hasPlainArray(term) || (sides.length === 0 && term !== "sp24");
  return `${task}(${[...(takesBoard ? ["board"] : []), ...side, ...(args?.at(call) ?? [])].join(", ")})`;
}

/** The package of the file that students edit. */
export function packageOf(term: Term | undefined): string {
  return term === "sp24" || term === "sp25" ? "game2048logic" : "game2048";
}

/** The arguments of a model's constructor that follow its tiles. */
export function afterTiles(term: Term | undefined, score: number, bestScore: number): string {
  if (term === "sp24") return `${score}`;
  return term === "fa23" ? `${score}, ${bestScore}` : `${score}, ${bestScore}, false`;
}
