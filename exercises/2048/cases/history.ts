// A case as a series of calls, and of what happens between them.
import type { AnsweredCase, Case, CaseEvent, Rows } from "./case.js";

export function countCalls({ sides, events }: Case): number {
  return events?.length ?? Math.max(1, sides.length);
}

/** Whether anything comes before the last call, so that state which the code keeps could matter to it. */
export function hasHistory(question: Case): boolean {
  return countCalls(question) > 1 || question.events !== undefined;
}

/** The case alone, without its answers or anything else that the object holds. */
export function questionOf({ board, startScore, bestScore, sides, events }: Case): Case {
  const isPlain = events === undefined || (events.flat().length === 0 && events.length <= Math.max(1, sides.length));
  return { board, startScore, ...(bestScore ? { bestScore } : {}), sides, ...(isPlain ? {} : { events }) };
}

/** The case cut off after this many calls. */
export function firstCalls(answered: AnsweredCase, calls: number): AnsweredCase {
  const { sides, events, expected } = answered;
  const question = questionOf({ ...answered, sides: sides.slice(0, calls), events: events?.slice(0, calls) });
  return { ...question, expected: expected.slice(0, calls) };
}

/** The board as it should stand when this call begins. Calls count from 0. */
export function boardBefore({ board, events, expected }: AnsweredCase, call: number): Rows {
  return (events?.[call] ?? []).reduce(boardAfter, expected[call - 1]?.board ?? board);
}

export function boardAfter(rows: Rows, event: CaseEvent): Rows {
  if (event.kind === "other-model") return rows;
  if (event.kind === "add") return withValue(rows, event.cell, event.value);
  const sum = (valueIn(rows, event.from) ?? 0) + (valueIn(rows, event.to) ?? 0);
  return withValue(withValue(rows, event.from, 0), event.to, sum);
}

/** Undefined for a cell that is off the board. */
export function valueIn(rows: Rows, [col, row]: number[]): number | undefined {
  return rows[rows.length - 1 - row]?.[col];
}

function withValue(rows: Rows, [col, row]: number[], value: number): Rows {
  return rows.map((values, fromTop) =>
    fromTop === rows.length - 1 - row ? values.map((old, at) => (at === col ? value : old)) : values,
  );
}
