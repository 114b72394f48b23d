import { countCalls } from "./calls.js";
import type { Case } from "./case.js";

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

/** Negative if the first weight is the lighter. */
export function compareWeights(a: number[], b: number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index === -1 ? 0 : a[index] - b[index];
}

/** The first of the items whose case is easiest to take in. */
export function smallest<T>(items: T[], caseOf: (item: T) => Case): T | undefined {
  let best: { item: T; weight: number[] } | undefined;
  for (const item of items) {
    const weight = weigh(caseOf(item));
    if (best === undefined || compareWeights(weight, best.weight) < 0) best = { item, weight };
  }
  return best?.item;
}

export function simplestFirst<T extends Case>(cases: T[]): T[] {
  return cases
    .map((question) => ({ question, weight: weigh(question) }))
    .sort((a, b) => compareWeights(a.weight, b.weight))
    .map(({ question }) => question);
}
