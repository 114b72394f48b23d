// A far larger set of cases than a suite can afford, for mutants that lost no points.
import { type Case, type Rows, SIDE_NAMES, type Task, type TaskId } from "../../../skeleton/checks/case.js";
import { fieldsOf } from "../../../skeleton/checks/compare.js";
import { allLines, cellsOf, range, withCell } from "../../common/geometry.js";
import { answer } from "../../suite/answer.js";
import { filledBoard, OTHER_SIZES, stuckBoard, VALUES } from "../../suite/generators/generator.js";
import { areNeighbours, ask, randomFullBoard, withPairs } from "../../suite/generators/predicates.js";
import { type Random, randomFrom } from "../../suite/generators/random.js";
import { alone, packed, randomTilts } from "../../suite/generators/tilt.js";

/** Few enough for the memory of a sandbox, and a mutant that differs is found without running the rest. */
const CASES_IN_A_PART = 1500;
const SIZES = [4, ...OTHER_SIZES];

/** The cases in parts, each a task with one check that compares everything. */
export function wideTasks(id: TaskId): Task[] {
  const cases = WIDE_CASES[id](randomFrom(`wide ${id}`)).map((question) => answer(id, question));
  const check = { id: "wide", title: "Wide", points: 1, hidden: false, credited: false, requires: [], borrows: [] };
  return range(Math.ceil(cases.length / CASES_IN_A_PART)).map((part) => {
    const own = cases.slice(part * CASES_IN_A_PART, (part + 1) * CASES_IN_A_PART);
    return { id, checks: [{ ...check, fields: fieldsOf(id), cases: own }] };
  });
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
