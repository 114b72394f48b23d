// The driver of 2048, as the host sees it. Boards go in and come out as numbers, which is far quicker than JSON.
import type { Driver } from "../../../grader/runners/typescript/driver.js";
import { FIRST_RECORD } from "../../../grader/runners/typescript/guest/log.js";
import { type Case, NOT_A_TILE, type Outcome, type Rows, SIDE_NAMES } from "../cases/case.js";
import { countCalls } from "../cases/history.js";
import { errorKind } from "./errors.js";
import { pack } from "./pack.js";
import { LONGEST_RECORD, RETURNED } from "./record.js";

export const BOARD_DRIVER: Driver<Case> = {
  script: "2048-guest.js",
  hasGivenFiles: true,
  recordLength: LONGEST_RECORD,
  countCalls,
  encode: pack,
  readOutcomes: ([first], calls, { log }) => readOutcomes(log, first.sides.length > 0, calls),
  errorKind,
};

/** A predicate's outcome leaves the board out when it is as it was given. */
function readOutcomes(log: Float64Array, isTilt: boolean, calls: number): Partial<Outcome>[] {
  let at = FIRST_RECORD;
  return Array.from({ length: calls }, () => {
    const returned = RETURNED[log[at]] ?? "an object";
    const gained = Number.isFinite(log[at + 1]) ? log[at + 1] : "not a number";
    // Only a board that was tampered with has another perspective or size, and then it is never taken as right.
    const perspective = SIDE_NAMES[log[at + 2]] ?? "SOUTH";
    const size = log[at + 3];
    const board = size === 0 ? undefined : readBoard(log, at + 4, size);
    at += 4 + size * size;
    return isTilt ? { board, gained, changed: returned, perspective } : { board, answer: returned, perspective };
  });
}

function readBoard(log: Float64Array, start: number, claimedSize: number): Rows {
  const size = Number.isInteger(claimedSize) && claimedSize >= 2 && claimedSize <= 8 ? claimedSize : 2;
  const rows: Rows = [];
  for (let row = size - 1; row >= 0; row--) {
    const values: number[] = [];
    for (let col = 0; col < size; col++) {
      const value = log[start + row * size + col];
      values.push(size === claimedSize && value >= 0 && (value | 0) === value ? value | 0 : NOT_A_TILE);
    }
    rows.push(values);
  }
  return rows;
}
