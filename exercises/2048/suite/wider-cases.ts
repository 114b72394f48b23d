// A far larger set of cases than a suite can afford, for mutants that lost no points.
import type { AnsweredCase } from "../cases/case.js";
import { type Case, type Rows, SIDE_NAMES, type TaskId } from "../cases/case.js";
import { allLines, cellsOf, range, withCell } from "../cases/geometry.js";
import { answer } from "./answer.js";
import { filledBoard, OTHER_SIZES, stuckBoard, VALUES } from "./generators/generator.js";
import { areNeighbours, ask, randomFullBoard, withPairs } from "./generators/predicates.js";
import { type Random, randomFrom } from "./generators/random.js";
import { alone, packed, randomTilts } from "./generators/tilt.js";

const SIZES = [4, ...OTHER_SIZES];

export function widerCases(id: TaskId): AnsweredCase[] {
  return WIDE_CASES[id](randomFrom(`wide ${id}`)).map((question) => answer(id, question));
}

const WIDE_CASES: Record<TaskId, (random: Random) => Case[]> = {
  emptySpaceExists: (random) => ask([...inEveryCell(0), ...randomBoards(random, [...VALUES, 2048, 2, 4, 8, 0])]),
  maxTileExists: (random) => ask([...inEveryCell(2048), ...randomBoards(random, [...VALUES, 0, 0, 0, 0, 2048])]),
  atLeastOneMoveExists: (random) =>
    ask([
      ...inEveryCell(0),
      ...SIZES.flatMap((size) => withPairs(size, (a, b) => size <= 5 || areNeighbours(a, b))),
      ...SIZES.flatMap((size) => range(size === 4 ? 1000 : 50).map(() => randomFullBoard(random, size))),
    ]),
  tilt: (random) => [
    ...SIDE_NAMES.flatMap((side) => alone(allLines([0, 2, 4, 8, 16], 4), side)),
    ...range(1000).map(() => randomTilts(random, 4, 1)),
    ...range(250).map(() => randomTilts(random, 4, 4)),
    ...SIDE_NAMES.flatMap((side) => [2, 3].flatMap((size) => alone(allLines([0, 2, 4, 8], size), side))),
    ...packed(allLines([0, 2, 4, 8], 5), "EAST"),
    ...packed(allLines([0, 2, 4], 6), "SOUTH"),
    ...OTHER_SIZES.flatMap((size) => range(40).map((index) => randomTilts(random, size, 1 + (index % 2)))),
  ],
};

function inEveryCell(value: number): Rows[] {
  return SIZES.flatMap((size) =>
    [stuckBoard(size), filledBoard(size, 0)].flatMap((rows) =>
      cellsOf(size).map(([row, col]) => withCell(rows, row, col, value)),
    ),
  );
}

function randomBoards(random: Random, values: number[]): Rows[] {
  return SIZES.flatMap((size) => range(size === 4 ? 1000 : 50).map(() => random.board(size, values)));
}
