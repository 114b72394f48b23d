// What 2048's titles, mistakes and assignment say of the rules, as claims that can be tried on a reference's answers.
// Whatever rests on a claim that a variant breaks is reworded or left out.

import { turnCase } from "../cases/boards.js";
import {
  type AnsweredCase,
  type Case,
  type Field,
  type Outcome,
  type Rows,
  SIDE_NAMES,
  type SideName,
  type TaskId,
} from "../cases/case.js";
import { differs, fieldsOf, sameRows } from "../cases/compare.js";
import { type Line, linesOf, rotate, tilesOf } from "../cases/geometry.js";
import { boardBefore } from "../cases/history.js";
import { holds, PIECES } from "../cases/pieces.js";
import { expected } from "../suite/answer.js";
import type { Reference } from "./reference.js";

/** One call of a task, with the variant's answer and the ordinary one. */
export interface Call {
  board: Rows;
  side?: SideName;
  startScore: number;
  variant: Outcome;
  ordinary: Outcome;
}

/** One lane of a tilt, and which of its tiles became each tile of the result. Undefined if they cannot be told. */
interface Lane {
  result: Line;
  groups?: number[][];
}

type Test = (call: Call, reference: Reference) => boolean;

const TILT_CLAIMS = {
  /** Tiles keep their lane and their order, and none passes another. */
  keepsOrder: (call) => lanesOf(call).every(({ groups }) => groups),
  /** No empty cell is left ahead of a tile. */
  slidesFully: (call) => lanesOf(call).every(({ result }) => !result.slice(0, tilesOf(result).length).includes(0)),
  /** Only equal tiles merge, into their sum, and the new tile does not merge again. */
  mergesOnce: (call) => lanesOf(call).every(({ groups }) => groups?.every(([a, b = a, c]) => a === b && !c)),
  /** A line in which one pair could merge ends with one tile fewer. */
  mergesPairs: ({ board, side = "NORTH", variant, ordinary }) => {
    const [given, usual, own] = [board, ordinary.board, variant.board].map((rows) =>
      linesOf(rows, side).map((line) => tilesOf(line).length),
    );
    return given.every((tiles, lane) => usual[lane] !== tiles - 1 || own[lane] < tiles);
  },
  /** Equal tiles that meet do merge: no more tiles are left than ordinarily. */
  alwaysMerges: ({ variant, ordinary }) => countTiles(variant.board) <= countTiles(ordinary.board),
  /** Each line ends as it ordinarily does, and so the leading two of three merge. */
  leadingPair: ({ variant, ordinary }) => sameRows(variant.board, ordinary.board),
  /** A merge earns the value of the new tile, and nothing else earns anything. */
  scoresNewTiles: (call) =>
    call.variant.gained ===
    sum(lanesOf(call).flatMap(({ groups = [] }) => groups.filter(({ length }) => length > 1).flat())),
  /** The score changes only where tiles merge. */
  scoresOnlyMerges: ({ board, variant }) => variant.gained === 0 || countTiles(variant.board) < countTiles(board),
  /** `tilt` returns whether the board changed. */
  reportsChange: ({ board, variant }) => variant.changed === !sameRows(board, variant.board),
  /** A tilt to any side is a tilt to the north of the turned board. */
  sameOnEverySide({ board, side = "NORTH", startScore, variant }, { answer }) {
    const turns = side === "NORTH" ? 1 : -SIDE_NAMES.indexOf(side);
    const [turned] = answer("tilt", turnCase({ board, startScore, sides: [side] }, turns)).expected;
    const isAlike = turned.gained === variant.gained && turned.changed === variant.changed;
    return isAlike && sameRows(turned.board, rotate(variant.board, turns));
  },
} satisfies Record<string, Test>;

const CLAIMS = {
  emptySpaceExists: { findsEmptyCell: ({ board, variant }) => variant.answer === holds(board, PIECES.gap) },
  maxTileExists: {
    findsWinningTile: ({ board, variant }, { winningTile }) => variant.answer === board.flat().includes(winningTile),
  },
  atLeastOneMoveExists: { findsMove: ({ variant, ordinary }) => variant.answer === ordinary.answer },
  tilt: TILT_CLAIMS,
} satisfies Record<TaskId, Record<string, Test>>;

export type Claim = { [Task in TaskId]: keyof (typeof CLAIMS)[Task] }[TaskId];

function claimsOf(task: TaskId): Claim[] {
  return Object.keys(CLAIMS[task]) as Claim[];
}

export function claimsBrokenIn(task: TaskId, calls: Call[], reference: Reference): Claim[] {
  const tests: Record<string, Test> = CLAIMS[task];
  return claimsOf(task).filter((claim) => !calls.every((call) => tests[claim](call, reference)));
}

export function callsOf(task: TaskId, answered: AnsweredCase): Call[] {
  let score = answered.startScore;
  return answered.expected.map((variant, call) => {
    const [board, sides, startScore] = [boardBefore(answered, call), answered.sides.slice(call, call + 1), score];
    score += Number(variant.gained ?? 0);
    return { board, side: sides[0], startScore, variant, ordinary: expected(task, { board, startScore, sides })[0] };
  });
}

export function caseOf({ board, side, startScore }: Call): Case {
  return { board, startScore, sides: side ? [side] : [] };
}

/** The first field in which the ordinary rules give another answer. */
export function changedField(task: TaskId, { variant, ordinary }: Call): Field | undefined {
  return fieldsOf(task).find((field) => differs(field, ordinary, variant));
}

function lanesOf({ board, side = "NORTH", variant }: Call): Lane[] {
  const results = linesOf(variant.board, side);
  return linesOf(board, side).map((line, lane) => ({ result: results[lane], groups: groupsOf(line, results[lane]) }));
}

function groupsOf(line: Line, result: Line): number[][] | undefined {
  const left = tilesOf(line);
  const groups = tilesOf(result).map((value) => {
    const group: number[] = [];
    while (sum(group) < value && left.length > 0) group.push(...left.splice(0, 1));
    return group;
  });
  return left.length === 0 && String(groups.map(sum)) === String(tilesOf(result)) ? groups : undefined;
}

function countTiles(rows: Rows): number {
  return tilesOf(rows.flat()).length;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
