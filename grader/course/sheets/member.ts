// What the three kinds of roster have in common.
import type { Attention, ResultRow } from "../../common/result.js";
import { suggest } from "../../common/text.js";
import type { RosterColumn } from "../../suite/config.js";
import { LOST_DIGITS, restoreId } from "./numbers.js";
import { cellAt, columnOf, type Row, type Table, tidy } from "./table.js";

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

export interface Grade {
  member: Member;
  row: ResultRow;
}

/** How grades go back into an LMS. */
export interface Gradebook {
  /** The heading of the column that is filled. */
  column: string;
  /** The points that the LMS has for the assignment. */
  maximum?: number;
  /** The LMS takes no grade above the maximum. */
  isCapped?: boolean;
  /** Why the LMS would not take this grade, if it would not. */
  obstacle(grade: Grade): string | undefined;
  render(grades: Grade[]): string;
}

export interface Roster {
  kind: "plain" | "canvas" | "moodle";
  table: Table;
  members: Member[];
  submittedColumn?: number;
  dueColumn?: number;
  /** What staff should know about the file: a guess, a column that was not used, a draft. */
  attention: Attention[];
  gradebook?: Gradebook;
}

/** The headings that the configuration names. */
export type Named = Partial<Record<RosterColumn, string>>;

export const HEADINGS = {
  id: [
    ...["student id", "sid", "id", "identifier", "student number", "student no", "student #", "id number"],
    ...["sis user id", "user id", "canvas id", "uid", "org defined id", "matriculation number", "username"],
    ...["netid", "login", "login id", "sis login id", "github username", "github", "email", "email address"],
  ],
  name: ["name", "full name", "student name", "student"],
  first: ["first name", "given name", "first", "forename"],
  last: ["last name", "surname", "family name", "last"],
  group: ["group", "group name", "team", "team name"],
  submitted: ["submitted", "submitted at", "submission time", "last modified (submission)"],
};

/** The column that the configuration names, else the usual one. */
export function findColumn(
  table: Table,
  named: Named,
  role: RosterColumn,
  usual: readonly string[],
): number | undefined {
  const wanted = named[role];
  const column = columnOf(table.headings, wanted === undefined ? usual : [wanted]);
  if (wanted === undefined || column !== undefined) return column;
  const advice = suggest(wanted, table.headings.map(tidy));
  throw table.errorAt(
    table.headingLine,
    undefined,
    `There is no column "${wanted}", which "rosterColumns" names. ${advice}`,
  );
}

/** Reads who is in each row. Its id is the one in `idColumn`, or else the first that it has. */
export function memberReader(table: Table, named: Named, idColumn: number): (row: Row) => Member {
  const others = HEADINGS.id.flatMap((heading) => columnOf(table.headings, [heading]) ?? []);
  const name = findColumn(table, named, "name", HEADINGS.name);
  const parts = [HEADINGS.first, HEADINGS.last].map((headings) => columnOf(table.headings, headings));
  const group = findColumn(table, named, "group", HEADINGS.group);
  return (row) => {
    if (restoreId(cellAt(row, idColumn)) === undefined) {
      throw table.errorAt(row.line, idColumn, `"${cellAt(row, idColumn)}" ${LOST_DIGITS}`);
    }
    const ids = [...new Set([idColumn, ...others])].flatMap((column) => restoreId(cellAt(row, column)) || []);
    const fullName = cellAt(row, name) || tidy(parts.map((column) => cellAt(row, column)).join(" "));
    return {
      id: ids[0] ?? fullName,
      aliases: ids.slice(1),
      name: fullName || undefined,
      group: cellAt(row, group) || undefined,
      row,
    };
  };
}
