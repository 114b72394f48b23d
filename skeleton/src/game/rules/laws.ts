// The game cannot tell whether a move on the screen is right. But it notices one that breaks a law, such as
// "the tiles add up to the same as before", and two answers that contradict each other.
import { Side } from "../../side.js";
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

/** A law that was broken, and how, in words that follow the name of the call. */
export interface Breach {
  law: Law;
  how: string;
}

const ONE_IS_WRONG = 'One of the two is wrong. Run "npm test" to learn which.';

export const CONTRADICTIONS = {
  room: (answer: boolean) =>
    `emptySpaceExists returned ${answer}, but there was ${answer ? "no " : ""}room for a new tile. ${seeTests("emptySpaceExists")}`,
  lostTooSoon: (side: Side) =>
    `atLeastOneMoveExists returned false, but tilt(Side.${side}) changes this board. ${ONE_IS_WRONG}`,
  notLostYet: `atLeastOneMoveExists returned true, but tilt changes this board towards no side. ${ONE_IS_WRONG}`,
};

/** The laws that are broken by a tilt that began with these rows and this score. */
export function breachesOf(rows: Rows, score: number, after: Tilted): Breach[] {
  const [had, has] = [tilesOf(rows), tilesOf(after.rows)];
  const looksTheSame = String(rows) === String(after.rows);
  const breaches: Breach[] = [];
  const broke = (law: Law, how: string) => breaches.push({ law, how });

  if (sum(had) !== sum(has)) broke("keepsSum", `was given tiles that add up to ${sum(had)}, and left ${sum(has)}.`);
  if (after.changed && looksTheSame) broke("reportsChange", "returned true, but the board did not change.");
  if (!after.changed && !looksTheSame) broke("reportsChange", "returned false, but it changed the board.");
  if (has.length < had.length && after.score <= score) {
    broke("scoresEveryMerge", "merged tiles, but the score did not grow.");
  }
  if (has.length === had.length && after.score !== score) {
    broke("scoresOnlyMerges", "changed the score, but merged nothing.");
  }
  if (after.perspective !== Side.NORTH) {
    broke("endsFacingNorth", `left the viewing perspective at Side.${after.perspective}.`);
  }
  return breaches;
}

function tilesOf(rows: Rows): number[] {
  return rows.flat().filter(Boolean);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
