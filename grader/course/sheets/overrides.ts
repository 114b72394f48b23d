// The CSV file in which staff decide things for single students.
import { UsageError } from "../../common/errors.js";
import { suggest } from "../../common/text.js";
import type { LateSettings } from "../../suite/config.js";
import type { Timing } from "../late.js";
import { LOST_DIGITS, restoreId } from "./numbers.js";
import { readExtension, readPoints, readScore, readYesOrNo } from "./override-cells.js";
import { cellAt, columnOf, headingKey, type Row, readTable, type Table, tidy } from "./table.js";

const COLUMNS = {
  id: ["id", "student id", "sid", "username", "login", "email", "student"],
  extension: ["extension", "deadline"],
  excused: ["excused", "excuse", "excusal"],
  score: ["score"],
  adjustment: ["adjustment", "adjust"],
  reason: ["reason"],
  file: ["file"],
  attempt: ["attempt"],
  commit: ["commit"],
  submission: ["submission"],
};
/** For staff's own use. */
const UNREAD = [
  "name",
  "student name",
  "full name",
  "section",
  "note",
  "notes",
  "comment",
  "comments",
  "remark",
  "remarks",
];
const KNOWN = new Set([...Object.values(COLUMNS).flat(), ...UNREAD].map(headingKey));

export type OverrideColumn = keyof typeof COLUMNS;

/** One row. Points are those of the gradebook, after scaling. */
export interface Override {
  id: string;
  extension?: Pick<Timing, "deadline" | "extension">;
  excused?: true;
  score?: number;
  adjustment?: number;
  reason?: string;
  file?: string;
  attempt?: string;
  commit?: string;
  /** The entry to take for this student's work. */
  submission?: string;
  /** The file and the line. */
  place: string;
  errorAt(column: OverrideColumn, problem: string): UsageError;
}

export interface OverrideContext {
  total: number;
  late?: LateSettings;
  /** Of the file, where the configuration sets it. */
  encoding?: string;
}

export async function readOverrides(path: string, context: OverrideContext): Promise<Override[]> {
  const weigh = (headings: string[]): number => new Set(headings.map(headingKey).filter((key) => KNOWN.has(key))).size;
  const table = await readTable(path, weigh, context.encoding);
  checkHeadings(table);
  return table.rows.flatMap((row) => readRow(table, row, context) ?? []);
}

/** A column that is misspelt, unnamed or there twice would silently change nobody's grade. */
function checkHeadings({ headings, headingLine, rows, errorAt }: Table): void {
  if (columnOf(headings, COLUMNS.id) === undefined) {
    throw errorAt(
      headingLine,
      undefined,
      'There is no column "id". The first row needs headings, such as id,extension,score,reason.',
    );
  }
  for (const [column, heading] of headings.entries()) {
    const used = rows.find((row) => cellAt(row, column) !== "");
    if (used === undefined) continue;
    if (tidy(heading) === "")
      throw errorAt(used.line, undefined, `"${cellAt(used, column)}" is in a column with no heading. Give it one.`);
    if (!KNOWN.has(headingKey(heading))) {
      throw errorAt(
        headingLine,
        column,
        `There is no such column. ${suggest(tidy(heading), Object.keys(COLUMNS))} Your own notes go under "note".`,
      );
    }
    const [role, names] = Object.entries(COLUMNS).find(([, each]) => columnOf([heading], each) === 0) ?? [];
    if (names && role !== "id" && columnOf(headings, names) !== column)
      throw errorAt(headingLine, column, `There are two columns for "${role}". Keep one.`);
  }
}

function readRow(table: Table, row: Row, { total, late }: OverrideContext): Override | undefined {
  const column = (name: OverrideColumn): number | undefined => columnOf(table.headings, COLUMNS[name]);
  const errorAt = (name: OverrideColumn, problem: string): UsageError => table.errorAt(row.line, column(name), problem);
  const text = (name: OverrideColumn): string | undefined =>
    cellAt(row, column(name)).replace(/^(-|n\/a)$/i, "") || undefined;
  const read = <T>(name: OverrideColumn, reader: (cell: string) => T): T | undefined => {
    const cell = text(name);
    try {
      return cell === undefined ? undefined : reader(cell);
    } catch (error) {
      throw error instanceof UsageError ? errorAt(name, error.message) : error;
    }
  };
  const isEx = /^ex$/i.test(text("score") ?? "");
  const decided = {
    extension: read("extension", (cell) => readExtension(cell, late)),
    excused: isEx || read("excused", readYesOrNo) || undefined,
    score: isEx ? undefined : read("score", (cell) => readScore(cell, total)),
    adjustment: read("adjustment", (cell) => readPoints(cell, total) || undefined),
    file: text("file"),
    attempt: text("attempt"),
    commit: text("commit"),
    submission: text("submission"),
  };
  if (Object.values(decided).every((value) => value === undefined)) return undefined;

  const id = restoreId(text("id") ?? "");
  if (!id) throw errorAt("id", id === undefined ? `"${text("id")}" ${LOST_DIGITS}` : "The id is missing. Add it.");
  if ((decided.score ?? decided.adjustment) !== undefined && text("reason") === undefined) {
    throw errorAt(
      "reason",
      'A score or an adjustment needs its reason, which the student will see. Write it under "reason".',
    );
  }
  return { id, ...decided, reason: text("reason"), place: `${table.path}:${row.line}`, errorAt };
}
