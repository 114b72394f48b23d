import { plainLine } from "../../../grader/common/text.js";
import { paragraph } from "../../../grader/messages/index.js";
import { placeOf } from "../../../grader/report/place.js";
import { NOT_A_TILE, type Rows, type SideName } from "../cases/case.js";
import type { Move, Replay } from "../cases/failure.js";
import { hasTile } from "../cases/trace.js";
import { isStale } from "../diagnosis/moves.js";
import { say } from "../messages/index.js";
import { boardView } from "./board-view.js";
import { tileText } from "./draw.js";
import { nameOf } from "./history.js";

const MAX_MOVES = 64;
const MAX_CODE = 200;

/** For `trace.hbs`. Only the first board is drawn: the script draws the others from a line of numbers. */
export function replayView({ moves, truncated }: Replay, start: Rows): object {
  const shown = moves.slice(0, MAX_MOVES);
  return {
    start: String(start),
    board: boardView({ title: say("2048.replay.board"), rows: start }),
    moves: shown.map((move, at) => ({
      ...moveView(move, isStale(shown, at), start.length),
      status: say("2048.replay.after", { move: at + 1, count: shown.length }),
    })),
    truncated: truncated || moves.length > MAX_MOVES,
  };
}

function moveView(move: Move, wasGone: boolean, size: number): object {
  const from = asSeen(move.from, move.perspective, size);
  return {
    sentence: describeMove(move, from, wasGone),
    isWrong: wasGone || move.effect === "refused",
    perspective: move.perspective.toLowerCase(),
    side: nameOf(move.perspective),
    place: plainLine(placeOf(move), MAX_CODE),
    code: move.code && plainLine(move.code, MAX_CODE),
    board: String(move.board),
    from: String(from),
    to: String(move.to),
  };
}

/** Both cells are named as the code saw them, so that they match the numbers in a debugger. */
function describeMove(move: Move, from: number[], wasGone: boolean): string {
  const { value, to, effect } = move;
  const sum = value === NOT_A_TILE ? tileText(value) : 2 * value;
  const values = { value: tileText(value), from: from.join(", "), to: to.join(", "), sum };
  if (!hasTile(move)) return say("2048.replay.no-tile", values);
  return paragraph(say(`2048.replay.${effect}`, values), wasGone && say("2048.replay.stale"));
}

/** A true [col, row], as seen from a side. */
function asSeen([col, row]: number[], side: SideName, size: number): number[] {
  const last = size - 1;
  return { NORTH: [col, row], EAST: [last - row, col], SOUTH: [last - col, last - row], WEST: [row, last - col] }[side];
}
