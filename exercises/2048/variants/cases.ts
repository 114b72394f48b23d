// Fits the ordinary cases to a variant. Their answers come from its reference. Beyond that, a case may hold tiles that the
// variant never reaches, or add a tile to a cell that only the ordinary rules leave empty.
import type { AnsweredCase, Case, CaseEvent, Cell, Rows, TaskId } from "../cases/case.js";
import { isFair, largestTile, WINNING_TILE } from "../cases/fair.js";
import { cellsOf, linesOf, range, tilesOf, withCell, withLine } from "../cases/geometry.js";
import { boardAfter, firstCalls, valueIn } from "../cases/history.js";
import type { Reference } from "./reference.js";

/** The case under the variant's rules, with its answers. It ends where the game is won. */
export function adapt(task: TaskId, ordinary: Case, reference: Reference): AnsweredCase {
  const { winningTile, answer } = reference;
  const revalued = withTilesFor(task, ordinary, winningTile);
  const answered = answer(task, task === "tilt" && revalued.events ? replayed(revalued, reference) : revalued);
  if (isFair(task, answered, winningTile)) return answered;
  const fairCalls = answered.expected.findIndex(
    (_, call) => !isFair(task, firstCalls(answered, call + 1), winningTile),
  );
  return firstCalls(answered, fairCalls);
}

/** Cases for the tiles that lie between 2048 and a larger winning tile, which no ordinary case holds. */
export function withLargerTiles(task: TaskId, check: string, winningTile: number): Case[] {
  const values = valuesUpTo(winningTile / 2).filter((value) => value >= WINNING_TILE / 2);
  if (winningTile <= WINNING_TILE) return [];
  if (task === "maxTileExists" && check === "every-cell") {
    return values.map((value) => ({ board: withLine([value, 2], 1, "NORTH", 4), startScore: 0, sides: [] }));
  }
  if (task !== "tilt" || check !== "every-line") return [];
  return values.map((value) => ({
    board: withLine([0, value, value], 2, "NORTH", 4),
    startScore: 0,
    sides: ["NORTH"],
  }));
}

/** The variant's winning tile takes the place of 2048, and the tile that makes it that of 1024. */
export function withTilesFor(task: TaskId, question: Case, winningTile: number): Case {
  if (winningTile === WINNING_TILE) return question;
  const renamed = new Map([[WINNING_TILE, winningTile]]);
  if (winningTile < WINNING_TILE || task !== "atLeastOneMoveExists") renamed.set(WINNING_TILE / 2, winningTile / 2);
  if (winningTile < WINNING_TILE) makeRoom(question.board, renamed, valuesUpTo(winningTile / 2));

  const tile = (value: number): number => renamed.get(value) ?? Math.min(value, largestTile(task, winningTile));
  const rows = (board: Rows): Rows => board.map((values) => values.map(tile));
  const event = (old: CaseEvent): CaseEvent => {
    if (old.kind === "add") return { ...old, value: tile(old.value) };
    return old.kind === "move" ? old : { ...old, board: rows(old.board) };
  };
  const events = question.events?.map((list) => list.map(event));
  const isAboutPairs = task === "atLeastOneMoveExists" && winningTile < WINNING_TILE;
  const board = isAboutPairs
    ? withoutNewPairs(rows(question.board), question.board, winningTile)
    : rows(question.board);
  return { ...question, board, ...(events && { events }) };
}

/** With few values, two that were neighbours can become one. Such a tile takes a value that none of its neighbours has. */
function withoutNewPairs(revalued: Rows, ordinary: Rows, winningTile: number): Rows {
  const around = (rows: Rows, row: number, col: number): number[] => [
    rows[row - 1]?.[col],
    rows[row + 1]?.[col],
    rows[row][col - 1],
    rows[row][col + 1],
  ];
  const isPaired = (rows: Rows, row: number, col: number): boolean => around(rows, row, col).includes(rows[row][col]);
  return cellsOf(ordinary.length).reduce((rows, [row, col]) => {
    if (!isPaired(rows, row, col) || isPaired(ordinary, row, col)) return rows;
    const free = valuesUpTo(winningTile / 2).filter((value) => !around(rows, row, col).includes(value));
    return withCell(rows, row, col, free[0]);
  }, revalued);
}

/**
 * Gives each value of the board one of the `allowed`, so that tiles which would meet stay different where they were.
 * A value keeps itself if it can, and otherwise takes one that no other has, or else one that no neighbour has.
 */
function makeRoom(board: Rows, renamed: Map<number, number>, allowed: number[]): void {
  const lines = [...linesOf(board, "NORTH"), ...linesOf(board, "EAST")].map(tilesOf);
  const values = [...new Set(tilesOf(board.flat()))].sort((a, b) => a - b);
  for (const value of values.filter((each) => !renamed.has(each))) {
    const neighbours = lines.flatMap((line) =>
      line.filter((_, at) => line[at - 1] === value || line[at + 1] === value),
    );
    const isApartFrom = (others: number[]) => (choice: number) =>
      others.every((other) => renamed.get(other) !== choice);
    const choices = allowed.includes(value) ? [value, ...allowed] : allowed.toReversed();
    renamed.set(value, choices.find(isApartFrom(values)) ?? choices.find(isApartFrom(neighbours)) ?? choices[0]);
  }
}

/** The same tilts, with each new tile in a cell that is empty under the variant, or left out if there is none. */
function replayed(game: Case, { answer }: Reference): Case {
  let rows = game.board;
  const events = game.sides.map((side, call) => {
    const possible = (game.events?.[call] ?? []).flatMap((event) => {
      const placed = event.kind === "add" ? inEmptyCell(event, rows, game.sides.length - call) : [event];
      rows = placed.reduce(boardAfter, rows);
      return placed;
    });
    rows = answer("tilt", { board: rows, startScore: 0, sides: [side] }).expected[0].board;
    return possible;
  });
  return { ...game, events };
}

/** A game with more tilts than this to go keeps some cells empty, so that it is not over long before its end. */
const LONG_WAY = 20;
const KEPT_EMPTY = 2;

function inEmptyCell(event: CaseEvent & { kind: "add" }, rows: Rows, tiltsLeft: number): CaseEvent[] {
  const empty: Cell[] = cellsOf(rows.length).filter((cell) => valueIn(rows, cell) === 0);
  if (empty.length <= (tiltsLeft > LONG_WAY ? KEPT_EMPTY : 0)) return [];
  return [valueIn(rows, event.cell) === 0 ? event : { ...event, cell: empty[tiltsLeft % empty.length] }];
}

/** 2, 4, 8 and so on. */
function valuesUpTo(largest: number): number[] {
  return range(Math.log2(largest)).map((index) => 2 << index);
}
