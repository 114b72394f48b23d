// The boards that show a failure.
import { drawGrids } from "../../../grader/report/grids.js";
import type { Canvas } from "../../../grader/report/presenter.js";
import { NOT_A_TILE, type Rows } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { say } from "../messages/index.js";
import { hasPlainArray } from "../terms/terms.js";
import { isOtherModel } from "./history.js";

export interface Picture {
  title: string;
  rows: Rows;
  /** Cells that differ from this board are marked. */
  unlike?: Rows;
  /** It shows what the code was given, rather than what came of it. */
  isGiven?: boolean;
  /** Its row 0 is the top one, as in an array. */
  fromTop?: boolean;
}

/** In reading order. The last of those that were given is the one that the call got. None where all would be empty. */
export function picturesOf(failure: Failure, yours = say("2048.picture.yours")): Picture[] {
  const { board, before, sides, events } = failure;
  const other = events?.flat().findLast(isOtherModel);
  const fromTop = hasPlainArray(failure.term);
  const outcomes = outcomesOf(failure, yours);
  const last = sides.length === 0 || outcomes.length === 0 ? "2048.picture.board" : "2048.picture.before";
  const given = [
    ...(before ? [{ title: say("2048.picture.start"), rows: board }] : []),
    ...(other
      ? [{ title: say(fromTop ? "2048.picture.second-array" : "2048.picture.second-model"), rows: other.board }]
      : []),
    { title: say(last), rows: before ?? board },
  ].map((picture) => ({ ...picture, isGiven: true }));
  const all = [...given, ...outcomes].map((picture) => (fromTop ? { ...picture, fromTop } : picture));
  return all.some(({ rows }) => rows.flat().some(Boolean)) ? all : [];
}

/** Two boards only where they differ, and none that would only repeat the one that was given. */
function outcomesOf({ board, before = board, sides, expected, actual }: Failure, yours: string): Picture[] {
  if (actual === undefined || sameRows(expected.board, actual.board)) {
    const title = say(actual ? "2048.picture.afterwards" : "2048.picture.expected");
    return sameRows(before, expected.board) ? [] : [{ title, rows: expected.board }];
  }
  if (sides.length === 0)
    return [{ title: say("2048.picture.afterwards"), rows: actual.board, unlike: expected.board }];
  return [
    { title: say("2048.picture.expected"), rows: expected.board, unlike: actual.board },
    { title: yours, rows: actual.board, unlike: expected.board },
  ];
}

/** How a tile's value is written. */
export function tileText(value: number): string {
  return value === NOT_A_TILE ? "?" : String(value);
}

export function drawBoards(pictures: Picture[], canvas: Canvas = { width: 100 }): string[] {
  const grids = pictures.map(({ rows, unlike, fromTop, ...picture }) => ({
    ...picture,
    labels: {
      rows: rows.map((_, row) => String(fromTop ? row : rows.length - 1 - row)),
      columns: rows.map((_, col) => String(col)),
    },
    rows: rows.map((values, row) =>
      values.map((value, col) => ({
        text: value ? tileText(value) : ".",
        differs: unlike && unlike[row]?.[col] !== value,
      })),
    ),
  }));
  return drawGrids(grids, canvas);
}
