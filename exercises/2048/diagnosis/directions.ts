// An experiment that shows whether code has the board's directions wrong: where does it send a lone tile, going north?
import type { Cell } from "../cases/case.js";
import { findFault } from "../cases/compare.js";
import type { Prober } from "../cases/engine-types.js";
import { makeRows } from "../cases/geometry.js";
import { USUAL_SIZE } from "../cases/size.js";
import { movesOf, targetOf } from "../cases/trace.js";

/** Each says whether a first move from one true position to another fits that confusion. */
const CONFUSIONS = {
  south: ([col, row], [toCol, toRow]) => toCol === col && toRow < row,
  "swapped-in-move": ([col, row], [toCol, toRow]) => toRow === col && toCol > row,
  "swapped-in-tile": ([col, row], [toCol, toRow]) => toCol === row && toRow > col,
  "swapped-in-both": ([col, row], [toCol, toRow]) => toRow === row && toCol > col,
} satisfies Record<string, (from: Cell, to: Cell) => boolean>;

export type Confusion = keyof typeof CONFUSIONS;

/** No two confusions send the tiles in both of these cells to the same places. */
const STARTS: Cell[] = [
  [1, 2],
  [2, 1],
];

export async function findConfusion(prober: Prober): Promise<Confusion | undefined> {
  const trials = await prober.together(
    STARTS.map(([col, row]) => ({
      board: makeRows(USUAL_SIZE, (fromTop, at) => (at === col && fromTop === USUAL_SIZE - 1 - row ? 2 : 0)),
      startScore: 0,
      sides: ["NORTH"],
    })),
  );
  const wrong = trials.filter(
    (trial) =>
      trial.observation.error?.kind !== "timeout" && findFault(trial.case.expected, trial.observation, ["board"]),
  );
  if (wrong.length < STARTS.length) return undefined;

  let fitting = Object.keys(CONFUSIONS) as Confusion[];
  for (const trial of wrong) {
    const move = movesOf((await prober.trace(trial.case))?.trace).find(({ effect }) => effect !== "stayed");
    if (move === undefined || move.effect === "refused") return undefined;
    // A board that was turned the wrong way also sends tiles sideways, with nothing swapped.
    const possible = move.perspective === "NORTH" ? fitting : fitting.filter((name) => name === "south");
    fitting = possible.filter((name) => CONFUSIONS[name](move.from, targetOf(move)));
  }
  return fitting[0];
}
