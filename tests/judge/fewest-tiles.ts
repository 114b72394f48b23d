// A search for smaller failing boards that shares no code with the shrinker, to hold the shrinker to.

import { type Case, type Rows, SIDE_NAMES, type TaskId } from "../../exercises/2048/cases/case.js";
import { fieldsOf } from "../../exercises/2048/cases/compare.js";
import type { Failure } from "../../exercises/2048/cases/failure.js";
import { rulesOf } from "../../exercises/2048/cases/rules.js";
import { expected } from "../../exercises/2048/suite/answer.js";
import type { Run } from "../../grader/contracts/run.js";

/** Every board of this many tiles is tried. Three take seconds for each failure, so they are left to a long run. */
const EXHAUSTIVE = Number(process.env.FUZZ_FACTOR ?? 1) > 1 ? 3 : 2;

function tilesOn(board: Rows) {
  return board.flat().filter(Boolean).length;
}

/**
 * A case of the same size, with fewer tiles, on which the same field is wrong or the code also throws.
 * Tried are all boards of a few tiles, all single lines, and the shown board less any one or two tiles.
 */
export async function findSmaller(task: TaskId, failure: Failure, run: Run): Promise<Case | undefined> {
  const wrong = wrongIn(task, failure);
  const limit = tilesOn(failure.board);
  const sideLists = task === "tilt" ? SIDE_NAMES.map((side) => [...failure.sides.slice(0, -1), side]) : [[]];
  for (const board of smallerBoards(task, failure.board)) {
    if (tilesOn(board) >= limit) continue;
    for (const sides of sideLists) {
      const question = { board, startScore: failure.startScore, sides };
      const answer = await run({ task, rules: rulesOf(task), sets: [[question]] });
      if (answer.kind !== "observed") throw new Error(answer.error.message);
      const [{ outcomes, error }] = answer.sets[0];
      const actual = error ? undefined : outcomes.at(-1);
      if (wrongIn(task, { expected: expected(task, question).at(-1), actual }) === wrong) return question;
    }
  }
  return undefined;
}

function wrongIn(task: TaskId, { expected: right, actual }) {
  return actual ? fieldsOf(task).find((field) => String(right[field]) !== String(actual[field])) : "error";
}

function* smallerBoards(task: TaskId, shown: Rows): Generator<Rows> {
  const size = shown.length;
  const indices = [...Array(size).keys()];
  const draw = (cells: number[]) => indices.map((row) => cells.slice(row * size, (row + 1) * size));
  const empty = Array(size * size).fill(0);
  const values = task === "maxTileExists" ? [2, 1024, 2048] : [...new Set([2, 4, Math.max(8, ...shown.flat())])];
  const most = tilesOn(shown) - 1;

  for (const cells of fill(empty, [...empty.keys()], values, Math.min(most, size > 4 ? 2 : EXHAUSTIVE)))
    yield draw(cells);
  for (const lane of most > 2 ? indices : []) {
    for (const places of [indices.map((at) => lane * size + at), indices.map((at) => at * size + lane)]) {
      for (const cells of fill(empty, places, values, Math.min(most, 4))) yield draw(cells);
    }
  }
  for (const cells of fill(shown.flat(), [...empty.keys()], [0], 2)) yield draw(cells);
}

/** Every way to put up to `most` of these values in these places. */
function* fill(cells: number[], places: number[], values: number[], most: number): Generator<number[]> {
  yield cells;
  for (const [index, place] of most > 0 ? places.entries() : []) {
    for (const value of values) yield* fill(cells.with(place, value), places.slice(index + 1), values, most - 1);
  }
}
