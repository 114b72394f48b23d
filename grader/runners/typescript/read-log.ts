import { countCalls } from "../../../skeleton/checks/calls.js";
import { type Case, NOT_A_TILE, type Rows, SIDE_NAMES } from "../../../skeleton/checks/case.js";
import type { SentObservation } from "../protocol.js";
import { FIRST_RECORD, RETURNED } from "./guest/log.js";

/** The observations of a set, of which `calls` calls returned. Unless all did, the last is of the case that stopped. */
export function readLog(log: Float64Array, cases: Case[], calls: number): SentObservation[] {
  const observations: SentObservation[] = [];
  let at = FIRST_RECORD;
  let left = calls;

  for (const question of cases) {
    const outcomes: SentObservation["outcomes"] = [];
    observations.push({ outcomes });
    for (let step = 0; step < countCalls(question); step++) {
      if (left-- === 0) return observations;
      const returned = RETURNED[log[at]] ?? "an object";
      const gained = Number.isFinite(log[at + 1]) ? log[at + 1] : "not a number";
      // Only a board that was tampered with has another perspective or size, and then it is never taken as right.
      const perspective = SIDE_NAMES[log[at + 2]] ?? "SOUTH";
      const size = log[at + 3];
      const board = size === 0 ? undefined : readBoard(log, at + 4, size);
      at += 4 + size * size;
      outcomes.push(
        question.sides.length === 0
          ? { board, answer: returned, perspective }
          : { board, gained, changed: returned, perspective },
      );
    }
  }
  return observations;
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
