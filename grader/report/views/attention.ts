import type { Attention, ResultRow } from "../../common/result.js";
import { plainLine } from "../../common/text.js";
import { headingOf } from "../wording.js";
import { MAX_MESSAGE, MAX_NAME } from "./problem.js";
import { namesOf, studentView } from "./student.js";

const MAX_UNFOLDED = 5;

/** Adds what the rows themselves show, so that a student without a score is never overlooked. Those come first. */
export function withOwnAttention(given: Attention[], rows: ResultRow[]): Attention[] {
  const listed = new Set(given.map(({ kind, id }) => `${kind} ${id}`));
  const own = rows.flatMap(({ id, score, reason }): Attention[] => {
    if (score === null) return [{ id, kind: "grader-error", message: reason ?? "No score. The report says why." }];
    return reason === undefined || listed.has(`no-submission ${id}`) ? [] : [{ id, kind: "no-code", message: reason }];
  });
  const urgency = ({ kind }: Attention): number => (kind === "grader-error" ? 0 : 1);
  return [...own.filter(({ kind, id }) => !listed.has(`${kind} ${id}`)), ...given].sort(
    (a, b) => urgency(a) - urgency(b),
  );
}

export function attentionView(items: Attention[], rows: ResultRow[]): object[] {
  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const whoIs = (id: string): object => {
    const row = rowsById.get(id);
    return row ? studentView(row) : namesOf({ id });
  };
  return [...new Set(items.map(({ kind }) => kind))].map((kind) => {
    const ofKind = items.filter((item) => item.kind === kind);
    return {
      heading: plainLine(headingOf(kind), MAX_NAME),
      open: ofKind.length <= MAX_UNFOLDED,
      items: ofKind.map(({ id, message }) => ({
        student: id !== undefined && whoIs(id),
        message: plainLine(message, MAX_MESSAGE),
      })),
    };
  });
}
