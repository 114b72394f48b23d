// Cases that are like a given one, and may be smaller. The shrinker keeps those that are.

import { lastSide, mirrorCase, skipCalls, turnCase } from "../cases/boards.js";
import { type AnsweredCase, type Case, type CaseEvent, type Rows, SIDE_NAMES } from "../cases/case.js";
import {
  allLines,
  cellsOf,
  fromLines,
  linesOf,
  makeRows,
  range,
  tilesOf,
  withCell,
  withLine,
} from "../cases/geometry.js";
import { countCalls, questionOf } from "../cases/history.js";
import { findPieces, PIECES } from "../cases/pieces.js";
import { USUAL_SIZE } from "../cases/size.js";
import { onUsualSize } from "./usual-size.js";

const SHORT_LINES = allLines([0, 2, 4, 8], USUAL_SIZE).filter((line) => line.includes(2) && line.includes(0));

/** Trying every change to a longer case would take thousands of calls. */
const MAX_SHORT_CALLS = 8;

export function nearbyCases(current: AnsweredCase): Case[] {
  if (countCalls(current) > MAX_SHORT_CALLS) return shorterGames(current);
  const { board } = current;
  const boards = [...resized(board), ...withFewerTiles(current), ...withSmallerValues(board), ...drawnTogether(board)];
  return [
    ...withFewerCalls(current),
    ...withSimplerEvents(current),
    ...turnedNorth(current),
    { ...current, bestScore: undefined },
    ...[0, 4].map((startScore) => ({ ...current, startScore })),
    ...boards.map((rows) => ({ ...current, board: rows })),
  ].map(questionOf);
}

/** What is tried once no nearby case fails. */
export function distantCases(current: Case): Case[] {
  if (countCalls(current) > MAX_SHORT_CALLS) return [];
  const cases = current.board.length === USUAL_SIZE ? shorterLines(current) : onUsualSize(current);
  return cases.map(({ board }) => questionOf({ ...current, board }));
}

/** The end of a long game, of a few lengths. If its length is what matters, as many tilts with no tile added. */
function shorterGames(current: AnsweredCase): Case[] {
  const calls = countCalls(current);
  const steps = range(Math.ceil(Math.log2(calls))).map((power) => 2 ** power);
  const boards = [withLine([2], 0, "NORTH", current.board.length), current.board];
  return [
    ...[...steps.map((kept) => calls - kept), ...steps].map((skipped) => skipCalls(current, skipped)),
    ...boards.map((board) => ({ board, startScore: 0, sides: current.sides })),
  ];
}

/** Removing tiles one at a time can get stuck: `2,2,2,2` may fail, and `2,2,4`, while `2,2,2` does not. */
function shorterLines({ board, startScore, sides }: Case): Case[] {
  if (sides.length !== 1) return [];
  const tiles = tilesOf(board.flat()).length;
  const lane = linesOf(board, sides[0]).findIndex((line) => tilesOf(line).length > 0);
  return SHORT_LINES.filter((line) => tilesOf(line).length < tiles).map((line) => ({
    board: withLine(line, lane, sides[0], USUAL_SIZE),
    startScore,
    sides,
  }));
}

function withFewerCalls(current: AnsweredCase): Case[] {
  const { sides, events } = current;
  return range(countCalls(current) - 1).flatMap((call) => [
    skipCalls(current, call + 1),
    { ...current, sides: sides.toSpliced(call, 1), events: events?.toSpliced(call, 1) },
    { ...current, sides: sides.map((side, at) => (at === call ? lastSide(current) : side)) },
  ]);
}

/** Without one event, with a second model that has less to do, or with that model alone. */
function withSimplerEvents(current: Case): Case[] {
  const { events = [] } = current;
  return events.flatMap((list, call) =>
    list.flatMap((event, index) => {
      const instead = (...others: CaseEvent[]): Case => ({
        ...current,
        events: events.with(call, list.toSpliced(index, 1, ...others)),
      });
      if (event.kind !== "other-model") return [instead()];
      const { board, side } = event;
      const smaller = [[], [0, 2], [2, 2]].map((line) =>
        instead({ ...event, board: withLine(line, 0, side, board.length) }),
      );
      return [instead(), ...smaller, { board, startScore: 0, sides: [side] }];
    }),
  );
}

function turnedNorth(current: Case): Case[] {
  if (current.sides.length === 0) return [];
  const turned = turnCase(current, -SIDE_NAMES.indexOf(lastSide(current)));
  return [turned, mirrorCase(turned)];
}

/** Cut down, or padded with empty cells, from each corner. */
function resized(rows: Rows): Rows[] {
  if (rows.length === USUAL_SIZE) return [];
  const sizes = [USUAL_SIZE, ...range(rows.length).slice(2)];
  return sizes.flatMap((size) => {
    const shifts = [0, rows.length - size];
    return shifts.flatMap((down) =>
      shifts.map((across) => makeRows(size, (row, col) => rows[row + down]?.[col + across] ?? 0)),
    );
  });
}

function withFewerTiles(current: Case): Rows[] {
  const { board } = current;
  const size = board.length;
  const empty = makeRows(size, () => 0);
  const side = lastSide(current);
  const lines = linesOf(board, side);
  const byLane = lines.flatMap((line, lane) => [
    withLine(line, lane, side, size),
    withLine(line, 0, side, size),
    withLine(line, size - 1, side, size),
    fromLines(lines.with(lane, []), side, size),
  ]);
  const byTile = cellsOf(size)
    .filter(([row, col]) => board[row][col] !== 0)
    .flatMap(([row, col]) => [withCell(board, row, col, 0), withCell(empty, row, col, board[row][col])]);
  const sideBySide = fromLines(
    lines.filter((line) => tilesOf(line).length > 0),
    side,
    size,
  );
  return [empty, sideBySide, ...byLane, ...byTile];
}

/** With one tile a cell further up or to the left, or without the empty rows between them. Only a few tiles are worth it. */
function drawnTogether(rows: Rows): Rows[] {
  const taken = cellsOf(rows.length).filter(([row, col]) => rows[row][col] !== 0);
  if (taken.length > USUAL_SIZE) return [];
  const shifted = taken.flatMap(([row, col]) =>
    cellsBefore(row, col)
      .filter(([r, c]) => rows[r][c] === 0)
      .map(([r, c]) => withCell(withCell(rows, row, col, 0), r, c, rows[row][col])),
  );
  const used = rows.filter((_, row) => taken.some(([r]) => r === row));
  return [makeRows(rows.length, (row, col) => used[row]?.[col] ?? 0), ...shifted];
}

/** The neighbours above and to the left. */
function cellsBefore(row: number, col: number): number[][] {
  return [
    [row - 1, col],
    [row, col - 1],
  ].filter((cell) => !cell.includes(-1));
}

function withSmallerValues(rows: Rows): Rows[] {
  const values = [...new Set(tilesOf(rows.flat()))].sort((a, b) => a - b);
  const replace = (lower: (value: number) => number): Rows =>
    rows.map((row) => row.map((value) => value && lower(value)));
  return [
    replace(() => 2),
    replace((value) => (2 * value) / values[0]),
    replace((value) => 2 << values.indexOf(value)),
    replace((value) => Math.max(2, value / 2)),
    recoloured(rows),
    ...values.slice(-4).flatMap((high) => [2, 4, 8].map((low) => replace((value) => (value === high ? low : value)))),
  ];
}

/** Small values under which neighbours that were equal, and mostly only those, are equal still. */
function recoloured(rows: Rows): Rows {
  const result = makeRows(rows.length, () => 0);
  const pairs = findPieces(rows, PIECES.pair);
  const twinsOf = (row: number, col: number): number[][] =>
    pairs.flatMap(([first, [r, c]]) => (r === row && c === col ? [first] : []));
  for (const [row, col] of cellsOf(rows.length)) {
    if (rows[row][col] === 0) continue;
    const earlier = cellsBefore(row, col);
    const twin = twinsOf(row, col).at(0);
    // A tile that is about to be copied to its right must also differ from what is above that cell.
    const aboveTwin = row > 0 && twinsOf(row, col + 1).some(([r]) => r === row) ? [result[row - 1][col + 1]] : [];
    const taken = [...earlier.map(([r, c]) => result[r][c]), ...aboveTwin];
    result[row][col] = twin ? result[twin[0]][twin[1]] : ([2, 4, 8].find((value) => !taken.includes(value)) ?? 16);
  }
  return result;
}
