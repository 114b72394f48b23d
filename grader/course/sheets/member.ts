// A roster and its students. The columns that are read here can stand in every kind of roster.
import { UsageError } from "../../common/errors.js";
import type { Attention } from "../../contracts/result.js";
import { type Columns, HEADINGS } from "./columns.js";
import type { Gradebook } from "./gradebook.js";
import { fromDateNumber, LOST_DIGITS, parseNumber, restoreId } from "./numbers.js";
import { readYesOrNo } from "./override-cells.js";
import { cellAt, type Row, type Table, tidy } from "./table.js";

/** One student on the roster. */
export interface Member {
  id: string;
  /** Every other id and address that the roster has for the student. */
  aliases: string[];
  name?: string;
  group?: string;
  section?: string;
  /** When the work was handed in. Like each time here, it is text for `parseTime`. */
  submittedAt?: string;
  /** The student's own due date, in place of the class's. */
  dueAt?: string;
  /** How many slip days the student had before this assignment. */
  slipDays?: number;
  markedLate?: boolean;
  /** The end of an extension that was granted in the LMS. */
  grantedUntil?: string;
  /** The LMS has excused the student, as Canvas does with "EX". */
  excused?: boolean;
  row: Row;
}

export interface Roster {
  /** Whose numbers the ids are. Canvas and Moodle have their own, which mean nothing elsewhere. */
  kind: "plain" | "canvas" | "moodle";
  table: Table;
  members: Member[];
  submittedColumn?: number;
  dueColumn?: number;
  /** What staff should know about the file: a guess, a column that was not used, a draft. */
  attention: Attention[];
  /** Absent where no upload can be written. */
  gradebook?: Gradebook;
}

export interface MemberReader extends Pick<Roster, "submittedColumn" | "dueColumn"> {
  read(row: Row): Member;
}

/** A student's id is the one in `idColumn`, or else the first that the row has. */
export function memberReader(columns: Columns, idColumn: number): MemberReader {
  const { table } = columns;
  const idColumns = new Set([
    columns.use(idColumn),
    ...HEADINGS.id.flatMap((heading) => columns.headed([heading]) ?? []),
  ]);
  const nameParts = [HEADINGS.first, HEADINGS.last].map((headings) => columns.headed(headings));
  const [name, group, section, submitted, due, slipDays] = (
    ["name", "group", "section", "submitted", "due", "slipDays"] as const
  ).map((role) => columns.forRole(role, HEADINGS[role]));
  const excused = columns.headed(HEADINGS.excused);

  const read = (row: Row): Member => {
    if (restoreId(cellAt(row, idColumn)) === undefined) {
      throw table.errorAt(row.line, idColumn, `"${cellAt(row, idColumn)}" ${LOST_DIGITS}`);
    }
    const ids = [...idColumns].flatMap((column) => restoreId(cellAt(row, column)) || []);
    const fullName = cellAt(row, name) || tidy(nameParts.map((column) => cellAt(row, column)).join(" "));
    return {
      id: ids[0] ?? fullName,
      aliases: ids.slice(1),
      name: fullName || undefined,
      group: cellAt(row, group) || undefined,
      section: cellAt(row, section) || undefined,
      submittedAt: readCell(table, row, submitted, fromDateNumber),
      dueAt: readCell(table, row, due, fromDateNumber),
      slipDays: readCell(table, row, slipDays, readSlipDays),
      excused: readCell(table, row, excused, readYesOrNo),
      row,
    };
  };
  return { read, submittedColumn: submitted, dueColumn: due };
}

/** Undefined for a cell that is empty or says so. What `reader` refuses is reported with its line and column. */
export function readCell<T>(
  table: Table,
  row: Row,
  column: number | undefined,
  reader: (text: string) => T,
): T | undefined {
  const text = cellAt(row, column);
  try {
    return /^(|[-–—]|n\/a)$/i.test(text) ? undefined : reader(text);
  } catch (error) {
    throw error instanceof UsageError ? table.errorAt(row.line, column, error.message) : error;
  }
}

function readSlipDays(text: string): number {
  const days = parseNumber(text.replace(/ ?days?$/i, ""));
  if (days !== undefined && days >= 0) return days;
  throw new UsageError(`"${text}" is not a number of slip days. Write a number from 0 up, or nothing.`);
}
