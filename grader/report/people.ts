// Everybody in a class, whether or not they handed something in.
import type { AbsentRow, Attention, ResultRow } from "../contracts/result.js";

export interface Person {
  row: ResultRow | AbsentRow;
  /** They handed in nothing, though staff may have given them a score. */
  isAbsent: boolean;
  isExcused: boolean;
}

/**
 * A student with no work still has a result if staff gave a score or an excusal. The item `no-submission` tells them from
 * the rest.
 */
export function peopleOf(rows: ResultRow[], absent: AbsentRow[], attention: Attention[]): Person[] {
  const withoutWork = new Set(attention.filter(({ kind }) => kind === "no-submission").map(({ id }) => id));
  // The item stays, as settled, when staff give the student work.
  const isAbsent = (row: ResultRow): boolean => withoutWork.has(row.id) && !("work" in row && row.work);
  return [
    ...rows.map((row) => ({ row, isAbsent: isAbsent(row), isExcused: row.adjusted?.excused === true })),
    ...absent.map((row) => ({ row, isAbsent: true, isExcused: row.excused === true })),
  ];
}

export function resultOf({ row }: Person): ResultRow | undefined {
  return "result" in row ? row : undefined;
}
