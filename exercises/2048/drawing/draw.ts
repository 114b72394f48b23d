// The boards that show a failure.
import { drawGrids } from "../../../grader/report/grids.js";
import type { Canvas } from "../../../grader/report/presenter.js";
import type { Rows } from "../cases/case.js";
import { differs } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { say } from "../messages/index.js";
import { isOtherModel } from "./history.js";

export interface Picture {
  title: string;
  rows: Rows;
  /** Cells that differ from this board are marked. */
  unlike?: Rows;
  /** It shows what the code was given, rather than what came of it. */
  isGiven?: boolean;
}

/** In reading order. The last of those that were given is the one that the call got. */
export function picturesOf(failure: Failure, yours = say("2048.picture.yours")): Picture[] {
  const { board, before, sides, events, expected, actual } = failure;
  const other = events?.flat().findLast(isOtherModel);
  const given = [
    ...(before ? [{ title: say("2048.picture.start"), rows: board }] : []),
    ...(other ? [{ title: say("2048.picture.second-model"), rows: other.board }] : []),
    { title: say(sides.length === 0 ? "2048.picture.board" : "2048.picture.before"), rows: before ?? board },
  ].map((picture) => ({ ...picture, isGiven: true }));
  if (sides.length === 0) {
    if (actual === undefined || !differs("board", expected, actual)) return given;
    return [...given, { title: say("2048.picture.afterwards"), rows: actual.board, unlike: expected.board }];
  }
  return [
    ...given,
    { title: say("2048.picture.expected"), rows: expected.board, unlike: actual?.board },
    ...(actual ? [{ title: yours, rows: actual.board, unlike: expected.board }] : []),
  ];
}

export function drawBoards(pictures: Picture[], canvas: Canvas = { width: 100 }): string[] {
  const grids = pictures.map(({ rows, unlike, ...picture }) => ({
    ...picture,
    rows: rows.map((values, row) =>
      values.map((value, col) => ({ text: String(value || "."), differs: unlike && unlike[row]?.[col] !== value })),
    ),
  }));
  return drawGrids(grids, canvas);
}
