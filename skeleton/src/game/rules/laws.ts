// The game cannot tell whether a move on the screen is right. But it notices one that breaks a law, such as
// "the tiles add up to the same as before", and two answers that contradict each other.

import { Side } from "../../side.js";
import { type Code, inTurn, say } from "../say.js";
import type { Rows } from "../state.js";
import { seeTests, type Tilted } from "../tasks/tasks.js";

/** The last law is that `atLeastOneMoveExists` is true exactly when some tilt changes the board. */
export const LAWS = [
  "keepsSum",
  "reportsChange",
  "scoresEveryMerge",
  "scoresOnlyMerges",
  "endsFacingNorth",
  "agreesOnMoves",
] as const;
export type Law = (typeof LAWS)[number];

/** A law that was broken, and the sentence that says how. */
export interface Breach {
  law: Law;
  code: Code;
  values?: Record<string, unknown>;
}

export const CONTRADICTIONS = {
  room: (answer: boolean) => inTurn(say(answer ? "no-room-after-all" : "room-after-all"), seeTests("emptySpaceExists")),
  lostTooSoon: (side: Side) => inTurn(say("lost-too-soon", { side }), say("one-is-wrong")),
  notLostYet: inTurn(say("not-lost-yet"), say("one-is-wrong")),
};

/** The laws that are broken by a tilt that began with these rows and this score. */
export function breachesOf(rows: Rows, score: number, after: Tilted): Breach[] {
  const [had, has] = [tilesOf(rows), tilesOf(after.rows)];
  const looksTheSame = String(rows) === String(after.rows);
  const breaches: Breach[] = [];
  const broke = (law: Law, code: Code, values?: Breach["values"]) => breaches.push({ law, code, values });

  if (sum(had) !== sum(has)) broke("keepsSum", "law.sum", { had: sum(had), has: sum(has) });
  if (after.changed && looksTheSame) broke("reportsChange", "law.true-but-same");
  if (!after.changed && !looksTheSame) broke("reportsChange", "law.false-but-changed");
  if (has.length < had.length && after.score <= score) {
    broke("scoresEveryMerge", "law.merge-without-score");
  }
  if (has.length === had.length && after.score !== score) {
    broke("scoresOnlyMerges", "law.score-without-merge");
  }
  if (after.perspective !== Side.NORTH) {
    broke("endsFacingNorth", "law.perspective", { perspective: after.perspective });
  }
  return breaches;
}

function tilesOf(rows: Rows): number[] {
  return rows.flat().filter(Boolean);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
