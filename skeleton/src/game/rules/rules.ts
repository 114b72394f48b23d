// All that the game knows of the rules. It is data, which `workOutRules` got by trying out a solution that is right.
import type { Law } from "./laws.js";
import type { Drill } from "./practice.js";
import rules from "./rules.json" with { type: "json" };

export interface Rules {
  /** The value of the tile that wins, or null if no single tile does. */
  winningTile: number | null;
  /** For each law, whether a right solution always keeps it. The game only warns about those that it does. */
  laws: Record<Law, boolean>;
  /** For each size of board and each drill, the fingerprint of the right answers. */
  fingerprints: Record<string, Record<Drill, string>>;
}

export const RULES: Rules = rules;
