// The game does not know the rules, so it cannot tell whether an answer is right.
// But it notices an answer that cannot be right, and two answers that contradict each other.
import { Side } from "../../side.js";
import type { Rows } from "../state.js";
import { seeTests, type Tilted } from "./tasks.js";

const ONE_IS_WRONG = 'One of the two is wrong. Run "npm test" to learn which.';

export const DOUBTS = {
  room: (answer: boolean) =>
    `emptySpaceExists returned ${answer}, but there is ${answer ? "no " : ""}room for a new tile on this board. ${seeTests("emptySpaceExists")}`,
  lostTooSoon: (side: Side) =>
    `atLeastOneMoveExists returned false, but tilt(Side.${side}) changes this board. ${ONE_IS_WRONG}`,
  notLostYet: `atLeastOneMoveExists returned true, but tilt changes this board towards no side. ${ONE_IS_WRONG}`,
};

/** What is odd about a tilt that began with these rows and this score, if anything is. */
export function doubtAboutTilt(rows: Rows, score: number, after: Tilted, perspective: Side): string | undefined {
  const [had, has] = [tilesOf(rows), tilesOf(after.rows)];
  const looksTheSame = String(rows) === String(after.rows);

  if (sum(had) !== sum(has)) return `was given tiles that add up to ${sum(had)}, and left ${sum(has)}.`;
  if (after.changed && looksTheSame) return "returned true, but the board did not change.";
  if (!after.changed && !looksTheSame) return "returned false, but it changed the board.";
  if (has.length < had.length && after.score <= score) return "merged tiles, but the score did not grow.";
  if (has.length === had.length && after.score !== score) return "changed the score, but merged nothing.";
  if (perspective !== Side.NORTH) return `left the viewing perspective at Side.${perspective}.`;
  return undefined;
}

function tilesOf(rows: Rows): number[] {
  return rows.flat().filter(Boolean);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
