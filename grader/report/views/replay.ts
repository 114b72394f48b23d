import type { Rows, SideName } from "../../../exercises/2048/cases/case.js";
import type { Move, Replay } from "../../../exercises/2048/cases/failure.js";
import { plainLine } from "../../common/text.js";
import { placeOf } from "../wording.js";
import { boardView } from "./board.js";

const MAX_MOVES = 64;
const MAX_CODE = 200;

/** For `templates/replay.hbs`. Only the first board is drawn: the script draws the others from a line of numbers. */
export function replayView({ moves, truncated }: Replay, start: Rows): object {
  return {
    start: String(start),
    board: boardView({ title: "The board", rows: start }),
    moves: moves.slice(0, MAX_MOVES).map((move) => moveView(move, start.length)),
    truncated: truncated || moves.length > MAX_MOVES,
  };
}

function moveView(move: Move, size: number): object {
  const from = asSeen(move.from, move.perspective, size);
  return {
    sentence: describeMove(move, from),
    refused: move.effect === "refused",
    perspective: move.perspective.toLowerCase(),
    place: plainLine(placeOf(move), MAX_CODE),
    code: move.code && plainLine(move.code, MAX_CODE),
    board: String(move.board),
    from: String(from),
    to: String(move.to),
  };
}

/** Both cells are named as the code saw them, so that they match the numbers in a debugger. */
function describeMove({ value, to, effect }: Move, from: number[]): string {
  const tile = `The ${value} in (${from.join(", ")})`;
  const target = `(${to.join(", ")})`;
  if (effect === "merged") return `${tile} merges into ${target}, making ${2 * value}.`;
  if (effect === "refused") return `${tile} cannot move to ${target}.`;
  return effect === "stayed" ? `${tile} is moved to ${target}, which changes nothing.` : `${tile} moves to ${target}.`;
}

/** A true [col, row], as seen from a side. */
function asSeen([col, row]: number[], side: SideName, size: number): number[] {
  const last = size - 1;
  return { NORTH: [col, row], EAST: [last - row, col], SOUTH: [last - col, last - row], WEST: [row, last - col] }[side];
}
