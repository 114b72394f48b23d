// The helper methods of 2024 and 2025 as tasks: their checks, their cases and their answers.
import type { RubricCheck, TaskDefinition } from "../../../grader/exercise/exercise.js";
import type { Case, Outcome, Rows } from "../cases/case.js";
import { allLines, type Line, makeRows, range, tilesOf, withCell } from "../cases/geometry.js";
import { USUAL_SIZE } from "../cases/size.js";
import { inTerm } from "./explainer.js";
import { type HelperCase, helperCase, helperRules, type Target } from "./helper-case.js";
import { HelperExplainer } from "./helper-explainer.js";
import type { BoardTask } from "./tasks.js";
import { hasPlainArray, MOVE_TILE, type Term, TILT_COLUMN } from "./terms.js";

/** What the first helper of 2025 returns where nothing merges. The terms differ, and the files may not tell. */
export type NoMergeReturn = "zero" | "minRow" | "either";

type HelperTask = TaskDefinition<HelperCase, Outcome>;
/** The id, the title, the points in 2024 and in 2025, and what else there is to say. With 0, a term lacks the check. */
type CheckRow = [id: string, title: string, in2024: number, in2025: number, settings?: Partial<RubricCheck>];

const SCORE: Partial<RubricCheck> = {
  compares: ["gained"],
  everywhere: true,
  requiresSome: ["merges"],
  excusedBy: ["slides", "merges", "merge-once", "merge-rules", "min-row"],
};
const AFTER_SLIDES = { excusedBy: ["slides"] };
const AFTER_MERGES = { excusedBy: ["slides", "merges"] };
const OTHER_SIZES = "other-sizes";

const MOVE_TILE_CHECKS: CheckRow[] = [
  ["slides", "A tile slides up as far as it can", 25, 60],
  ["merges", "It merges with an equal tile that it meets", 25, 55, AFTER_SLIDES],
  ["merge-once", "It does not merge with a tile that has merged", 10, 0, AFTER_MERGES],
  ["min-row", "It goes no higher than minR", 0, 35, AFTER_MERGES],
  ["return-value", "Returns the row below a merge", 0, 30, { ...SCORE, compares: ["returned"] }],
  ["score", "A merge adds its value to the score", 15, 0, SCORE],
  [OTHER_SIZES, "Works on boards that are not 4x4", 5, 10, { last: true }],
];

const TILT_COLUMN_CHECKS: CheckRow[] = [
  ["slides", "The tiles of the column slide up, and no others", 15, 40],
  ["merges", "Equal tiles of the column merge", 15, 40, AFTER_SLIDES],
  ["merge-rules", "A tile merges once, and of three the leading two merge", 10, 30, AFTER_MERGES],
  ["score", "Each merge adds its value to the score", 5, 0, SCORE],
  [OTHER_SIZES, "Works on boards that are not 4x4", 5, 10, { last: true }],
];

export function moveTileTask(term: Term, noMerge?: NoMergeReturn): TaskDefinition {
  const onArray = hasPlainArray(term);
  const answer = (question: HelperCase): Outcome[] | undefined => moveTiles(question, noMerge);
  const checkOf = (question: HelperCase): string | undefined => {
    const { board, targets } = question;
    const outcome = answer(question)?.[0];
    if (outcome === undefined) return undefined;
    if (board.length !== USUAL_SIZE) return OTHER_SIZES;
    if (targets.length > 1) return outcome.gained ? "merge-once" : undefined;
    return targets[0].minRow ? "min-row" : outcome.gained ? "merges" : "slides";
  };
  return helperTask(MOVE_TILE, term, MOVE_TILE_CHECKS, {
    rules: helperRules(["board", onArray ? "returned" : "gained"], noMerge === "either"),
    answer: async (cases) => cases.map(answer),
    partsOf: partsOfMove,
    questions: (check) => tileCases(onArray).filter((question) => checkOf(question) === check),
  });
}

export function tiltColumnTask(term: Term, tilt: BoardTask): TaskDefinition {
  return helperTask(TILT_COLUMN, term, TILT_COLUMN_CHECKS, {
    rules: helperRules(hasPlainArray(term) ? ["board"] : ["board", "gained"]),
    questions: (check) => columnCases().filter((question) => checkOfColumn(question) === check),
    partsOf: (question, withSimpler) => tilt.partsOf?.({ ...columnAlone(question), expected: [] }, withSimpler) ?? [],
    // The column comes out as it does when it is tilted north on a board of its own.
    async answer(cases) {
      return (await tilt.answer(cases.map(columnAlone))).map((outcomes, index) => {
        const {
          board,
          targets: [{ col }],
        } = cases[index];
        return outcomes?.map(({ board: after, gained, perspective }) => ({
          board: board.map((values, row) => values.with(col, after[row][col])),
          gained,
          perspective,
        }));
      });
    },
  });
}

function columnAlone({ board, targets: [{ col }] }: HelperCase): Case {
  return {
    board: board.map((values) => values.map((value, at) => (at === col ? value : 0))),
    startScore: 0,
    sides: ["NORTH"],
  };
}

/** The tile and what is above it. Simpler than that are the same with no limit, and the same with a tile that has no equal. */
function partsOfMove({ board, targets: [{ col, row = 0, minRow = 0 }] }: HelperCase, withSimpler: boolean): string[] {
  const line = board.slice(0, row + 1).map((values) => values[col]);
  const part = (values: Line, limit: number): string =>
    `${values.map((value) => value && values.indexOf(value) + 1)} ${limit}`;
  return [part(line, minRow), ...(withSimpler ? [part(line, 0), part(line.with(row, -1), 0)] : [])];
}

function helperTask(
  id: string,
  term: Term,
  rows: CheckRow[],
  {
    rules,
    answer,
    partsOf,
    questions,
  }: Pick<HelperTask, "rules" | "answer" | "partsOf"> & { questions(check: string): HelperCase[] },
): TaskDefinition {
  const noFixtures = (): never => {
    throw new Error(`${id} has no fixtures`);
  };
  const task: HelperTask = {
    id,
    rules,
    answer,
    partsOf,
    checks: rows
      .map(([check, title, in2024, in2025, settings]) => ({
        id: check,
        title,
        points: hasPlainArray(term) ? in2025 : in2024,
        compares: check === OTHER_SIZES ? rules.fields : ["board"],
        ...settings,
      }))
      .filter(({ points }) => points > 0),
    async casesOf(check) {
      const cases = questions(check);
      return (await answer(cases)).flatMap((expected, at) => (expected ? { ...cases[at], expected } : []));
    },
    explainer: () => inTerm(term, rules.fields, new HelperExplainer(term)),
    widerCases: async () => [],
    generalCheck: noFixtures,
    readFixture: noFixtures,
    writeFixture: noFixtures,
    howToAdd: noFixtures,
  };
  return task;
}

/**
 * Moves one tile in each call. Undefined where the assignments do not settle the answer: for an empty cell, a tile above
 * its limit, or one that has itself merged.
 */
function moveTiles({ board, targets }: HelperCase, noMerge: NoMergeReturn | undefined): Outcome[] | undefined {
  const outcomes: Outcome[] = [];
  const merged = new Set<string>();
  for (const { col, row = 0, minRow = 0 } of targets) {
    const rows = outcomes.at(-1)?.board ?? board;
    const value = rows[row]?.[col];
    if (!value || row < minRow || merged.has(`${row},${col}`)) return undefined;
    let to = row;
    while (to > minRow && rows[to - 1][col] === 0) to--;
    const merges = to > minRow && rows[to - 1][col] === value && !merged.has(`${to - 1},${col}`);
    if (merges) merged.add(`${--to},${col}`);
    outcomes.push({
      board: withCell(withCell(rows, row, col, 0), to, col, merges ? 2 * value : value),
      gained: merges ? 2 * value : 0,
      returned: noMerge && (merges ? to + 1 : noMerge === "minRow" ? minRow : 0),
      perspective: "NORTH",
    });
  }
  return outcomes;
}

/** Every column of three values, each merge of a large value, and every column of two values on the other sizes. */
function columns(): Line[] {
  const large = range(8).flatMap((power) => [
    [16 << power, 0, 16 << power, 2],
    [2, 16 << power, 16 << power, 0],
    [16 << power, 0, 8 << power, 0],
  ]);
  const long = [6, 8].flatMap((size) =>
    [[], [2], [4], [4, 2]].map((top) => range(size).map((row) => (row === size - 1 ? 2 : (top[row] ?? 0)))),
  );
  const fair = large.filter((line) => !line.includes(2048));
  return [
    ...allLines([0, 2, 4, 8], USUAL_SIZE),
    ...fair,
    ...[2, 3, 5].flatMap((size) => allLines([0, 2, 4], size)),
    ...long,
  ];
}

/** The column takes each place in turn. On every other board, the other columns hold tiles that could slide and merge. */
function boardWith(line: Line, index: number): { board: Rows; col: number } {
  // One place is skipped now and then, or what is at the bottom of a column would decide where it stands.
  const turn = index + Math.floor(index / 7);
  const col = turn % line.length;
  const isBusy = Math.floor(turn / line.length) % 2 === 1;
  const other = (row: number, at: number): number => (isBusy && (row + at) % 3 !== 0 ? 2 << (at % 2) : 0);
  return { board: makeRows(line.length, (row, at) => (at === col ? line[row] : other(row, at))), col };
}

function tileCases(onArray: boolean): HelperCase[] {
  const asked = columns().flatMap((line) => {
    const tiles = range(line.length).filter((row) => line[row] !== 0);
    // What lies below a tile is the same to it, so on the larger boards only the last tile is moved.
    const moved = line.length > USUAL_SIZE ? tiles.slice(-1) : tiles;
    const once = moved.flatMap((row) =>
      range(onArray && !line.includes(8) ? row + 1 : 1).map((minRow) => [{ row, minRow }]),
    );
    const inTurn = tiles.slice(1, -1).map((row, at) => [{ row }, { row: tiles[at + 2] }]);
    return [...once, ...(onArray || line.length !== USUAL_SIZE ? [] : inTurn)].map((calls) => ({ line, calls }));
  });
  return asked.map(({ line, calls }, index) => {
    const { board, col } = boardWith(line, index);
    return helperCase(
      board,
      calls.map((call): Target => ({ col, ...call })),
      index % 3 === 0 ? 12 : 0,
    );
  });
}

function columnCases(): HelperCase[] {
  return columns().map((line, index) => {
    const { board, col } = boardWith(line, index);
    return helperCase(board, [{ col }], index % 3 === 0 ? 12 : 0);
  });
}

function checkOfColumn({ board, targets: [{ col }] }: HelperCase): string {
  if (board.length !== USUAL_SIZE) return OTHER_SIZES;
  const tiles = tilesOf(board.map((values) => values[col]));
  const pairs = range(tiles.length).filter((at) => tiles[at] === tiles[at + 1]);
  const meetsAnother = pairs.some((at) =>
    [tiles[at - 1], tiles[at + 2]].some((next) => next === tiles[at] || next === 2 * tiles[at]),
  );
  return pairs.length === 0 ? "slides" : meetsAnother ? "merge-rules" : "merges";
}
