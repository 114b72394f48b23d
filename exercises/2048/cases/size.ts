import type { Case } from "./case.js";
import { countCalls } from "./history.js";

export const USUAL_SIZE = 4;

/** How hard a case is to take in, as numbers in order of importance. */
export function weigh(question: Case): number[] {
  const { board, sides, startScore, bestScore = 0 } = question;
  const events = question.events?.flat() ?? [];
  let tiles = 0;
  let sum = 0;
  let spread = 0;
  board.forEach((values, fromTop) => {
    values.forEach((value, col) => {
      if (value === 0) return;
      tiles++;
      sum += value;
      spread += fromTop + col;
    });
  });
  const unusualSize = board.length === USUAL_SIZE ? 0 : 1;
  const turns = sides.filter((side) => side !== "NORTH").length;
  const otherTiles = events.flatMap((event) => ("board" in event ? event.board.flat() : [])).filter(Boolean).length;
  const history = [countCalls(question), events.length, bestScore];
  return [unusualSize, ...history, tiles, turns, board.length, sum, startScore, spread, otherTiles];
}
