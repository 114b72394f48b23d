// A few boards with their answers, to try your tasks on before a game. `npm test` is far more thorough.
import { Side } from "../../side.js";
import type { Rows } from "../state.js";
import type { Predicate } from "./tasks.js";

const STUCK = board("8 4 2 8 / 4 2 4 2 / 2 4 2 4 / 8 2 4 8");

/** For each predicate, the boards on which it is true. On `STUCK`, all three are false. */
const TRUE_ON: Record<Predicate, Rows[]> = {
  emptySpaceExists: [board("2 4 2 0 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2"), board("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 0 2 4 2")],
  maxTileExists: [board("0 0 0 2048 / 0 0 0 0 / 0 2 0 0 / 0 0 0 0"), board("0 0 0 0 / 0 0 4 0 / 0 0 0 0 / 2048 0 0 0")],
  atLeastOneMoveExists: [
    board("2 4 2 4 / 4 2 4 2 / 2 0 2 4 / 4 2 4 2"),
    board("2 4 2 8 / 4 2 4 8 / 2 4 2 4 / 4 2 4 2"),
    board("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 8 8 4 2"),
  ],
};

export function practiceFor(predicate: Predicate): { rows: Rows; answer: boolean }[] {
  return [...TRUE_ON[predicate].map((rows) => ({ rows, answer: true })), { rows: STUCK, answer: false }];
}

const BUSY = board("2 2 2 0 / 2 4 2 4 / 4 2 2 0 / 0 0 2 4");
const TIGHT = board("2 4 2 8 / 2 2 4 2 / 8 4 2 4 / 4 2 4 8");
const LOOSE = board("0 0 0 0 / 2 4 0 0 / 0 0 0 0 / 8 0 0 0");

export const PRACTICE_TILTS = [
  { rows: BUSY, side: Side.NORTH, gained: 20, after: board("4 2 4 8 / 4 4 4 0 / 0 2 0 0 / 0 0 0 0") },
  { rows: BUSY, side: Side.EAST, gained: 8, after: board("0 0 2 4 / 2 4 2 4 / 0 0 4 4 / 0 0 2 4") },
  { rows: BUSY, side: Side.SOUTH, gained: 20, after: board("0 0 0 0 / 0 2 0 0 / 4 4 4 0 / 4 2 4 8") },
  { rows: BUSY, side: Side.WEST, gained: 8, after: board("4 2 0 0 / 2 4 2 4 / 4 4 0 0 / 2 4 0 0") },
  { rows: STUCK, side: Side.SOUTH, gained: 0, after: STUCK },
  { rows: TIGHT, side: Side.NORTH, gained: 4, after: board("4 4 2 8 / 8 2 4 2 / 4 4 2 4 / 0 2 4 8") },
  { rows: LOOSE, side: Side.EAST, gained: 0, after: board("0 0 0 0 / 0 0 2 4 / 0 0 0 0 / 0 0 0 8") },
  { rows: LOOSE, side: Side.WEST, gained: 0, after: LOOSE },
];

/** Reads a board that is written top row first, with a slash between rows and 0 for an empty cell. */
function board(text: string): Rows {
  return text.split(" / ").map((row) => row.split(" ").map(Number));
}
