import type { Case, CaseEvent, Rows } from "../cases/case.js";
import { range } from "../cases/geometry.js";
import { countCalls } from "../cases/history.js";

/** The source of every call but the last, each after its events. */
export function historyLines(
  question: Case,
  callLine: (call: number) => string,
  eventLines: (event: CaseEvent) => string[],
): string[] {
  return range(countCalls(question) - 1).flatMap((call) => [
    ...(question.events?.[call] ?? []).flatMap(eventLines),
    callLine(call),
  ]);
}

/** The rows of a board as lines of source, with the columns lined up. */
export function rowLines(rows: Rows, [open, close]: "[]" | "{}", indent: string): string[] {
  const digits = Math.max(...rows.flat().map((value) => String(value).length));
  return rows.map((row) => `${indent}${open}${row.map((value) => String(value).padStart(digits)).join(", ")}${close},`);
}
