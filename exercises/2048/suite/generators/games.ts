// Tilts as a real program makes them: with tiles added in between, beside other models, and for a long time.

import { type Case, type CaseEvent, type Outcome, type Rows, SIDE_NAMES, type SideName } from "../../cases/case.js";
import { cellsOf, withCell, withLine } from "../../cases/geometry.js";
import { boardAfter } from "../../cases/history.js";
import { expected } from "../answer.js";
import { checkerboard, filledBoard } from "./generator.js";
import { type Random, randomFrom } from "./random.js";

/** Past what a byte can count. */
const LONG_GAME = 260;

export function games(random: Random): Case[] {
  return [
    ...SIDE_NAMES.flatMap(sameSideAgain),
    ...SIDE_NAMES.map((side, index) => besideAnother(4, 4, side, SIDE_NAMES[(2 * index) % 4])),
    // The score stays below the best of earlier games, or passes it on the way.
    ...[1000, 12].map(
      (bestScore): Case => ({
        board: withLine([2, 2, 4, 4], 1, "NORTH", 4),
        startScore: 8,
        bestScore,
        sides: ["NORTH", "SOUTH"],
      }),
    ),
    filledByAdditions(),
    // Crowded boards, on which the game is soon nearly over.
    shortGame(random, random.board(4, [2, 4, 8, 16, 32]), 12),
    shortGame(random, random.board(4, [0, 2, 64, 128, 256]), 12),
    longGame(),
  ];
}

export function gamesOnOtherSizes(random: Random): Case[] {
  return [
    besideAnother(5, 4, "NORTH", "EAST"),
    besideAnother(3, 6, "WEST", "WEST"),
    ...[2, 3, 6].map((size) => shortGame(random, random.board(size, [0, 0, 2, 4]), 8)),
  ];
}

/** After a slide, a merge, or a tilt that changed nothing, a new tile gives the same side something to do. */
function sameSideAgain(side: SideName, lane: number): Case[] {
  const farCell = withLine([0, 0, 0, 4], lane, side, 4);
  const [added] = cellsOf(4).filter(([row, col]) => farCell[row][col] !== 0);
  return [
    [0, 4],
    [2, 2],
    [4, 0],
  ].map((line) => ({
    board: withLine(line, lane, side, 4),
    startScore: 0,
    sides: [side, side],
    events: [[], [addition(4, added, 4)]],
  }));
}

/** Two tiles are added at once and fill the board. Then tilts follow each other with none added. */
function filledByAdditions(): Case {
  const board = withCell(withCell(checkerboard(4, 2, 4), 3, 0, 0), 3, 1, 0);
  const added = [addition(2, [3, 0], 4), addition(4, [3, 1], 4)];
  return { board, startScore: 0, sides: ["NORTH", "NORTH", "WEST", "SOUTH"], events: [[], added, [], []] };
}

/** Before each of two tilts, a second model is made and scores. */
function besideAnother(size: number, otherSize: number, side: SideName, otherSide: SideName): Case {
  const other: CaseEvent = { kind: "other-model", board: filledBoard(otherSize, 8), side: otherSide };
  const board = withLine([4, 2, 2], size - 1, side, size);
  return { board, startScore: 12, sides: [side, side], events: [[other], [other]] };
}

function shortGame(random: Random, board: Rows, tilts: number): Case {
  return play(random, board, tilts, () => random.pick(SIDE_NAMES));
}

/** From the first two tiles, round and round the four sides. Its seed is one with which the game lasts that long. */
function longGame(): Case {
  const start = withLine([0, 2, 0, 2], 1, "NORTH", 4);
  return play(randomFrom("long game 5"), start, LONG_GAME, (made) => SIDE_NAMES[made % 4]);
}

/** A tile is added after each tilt that changes the board. The game ends early at a tilt that finds no move left. */
function play(random: Random, start: Rows, tilts: number, choose: (made: number) => SideName): Case {
  const sides: SideName[] = [];
  const events: CaseEvent[][] = [];
  let rows = start;
  let next: CaseEvent[] = [];
  while (sides.length < tilts) {
    const side = choose(sides.length);
    sides.push(side);
    events.push(next);
    const { board, changed } = tilted(rows, side);
    if (!changed && SIDE_NAMES.every((other) => !tilted(board, other).changed)) break;
    const empty = cellsOf(board.length).filter(([row, col]) => board[row][col] === 0);
    next = changed ? [addition(random.pick([2, 2, 2, 4]), random.pick(empty), board.length)] : [];
    rows = next.reduce(boardAfter, board);
  }
  return { board: start, startScore: 0, sides, events };
}

function tilted(board: Rows, side: SideName): Outcome {
  return expected("tilt", { board, startScore: 0, sides: [side] })[0];
}

/** The cell is given as it is drawn. */
function addition(value: number, [fromTop, col]: number[], size: number): CaseEvent {
  return { kind: "add", value, cell: [col, size - 1 - fromTop] };
}
