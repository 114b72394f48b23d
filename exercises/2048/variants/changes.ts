// What a variant changes, as far as wording has to know. It tells no answer, so a handout holds it too.
import type { TaskId } from "../cases/case.js";
import type { Claim } from "./claims.js";

export interface Changes {
  winningTile: number;
  /** The claims of the ordinary wording that are untrue. */
  broken: Claim[];
  /** The tasks that the ordinary solution gets wrong. */
  tasks: TaskId[];
}

/** Together, these say that tiles slide as they ordinarily do. */
export const SLIDES: Claim[] = ["keepsOrder", "slidesFully"];

export function keeps({ broken }: Changes, claims: readonly Claim[]): boolean {
  return claims.every((claim) => !broken.includes(claim));
}
