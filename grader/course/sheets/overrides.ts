// The sheet in which staff decide things for single students.
import { dirname, resolve } from "node:path";
import { UsageError } from "../../common/errors.js";
import { plainLine, suggest } from "../../common/text.js";
import type { Attention } from "../../contracts/result.js";
import type { FileItem, FolderItem } from "../../intake/item.js";
import { givenItem } from "../../intake/paths.js";
import type { LateSettings, ManualItem } from "../../suite/config.js";
import type { Allowance } from "../late.js";
import { LOST_DIGITS, restoreId } from "./numbers.js";
import { readExtension, readMark, readPoints, readScore, readTime, readYesOrNo } from "./override-cells.js";
import { cellAt, columnOf, headingKey, type Row, readTable, type Table, tidy } from "./table.js";

/** Both limits are far above real use, and keep a file that was made by mistake from holding up a batch. */
const MAX_ROWS = 20_000;
export const MAX_ROWS_A_STUDENT = 100;
const MAX_NOTE = 500;
/** Under "submission", this says that the work which bears a student's id is not theirs. */
export const NO_ENTRY = "none";

/** The headings of each column. */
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
  replacement: ["replacement", "replace", "corrected file"],
  submitted: ["submitted", "submitted at"],
  settled: ["settled", "settle"],
  item: ["item", "kind"],
};
/** The headings of columns that are for staff's own use. */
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
  /** Absent in a row that settles an item about the whole class. */
  id?: string;
  extension?: Pick<Allowance, "deadline" | "extension">;
  excused?: true;
  score?: number;
  adjustment?: number;
  reason?: string;
  file?: string;
  attempt?: string;
  commit?: string;
  /** The entry to take for this student's work. */
  submission?: string;
  /** Work from outside the class, to grade in place of what was handed in. */
  replacement?: (FileItem | FolderItem) & { path: string };
  /** When the work counts as handed in. */
  submitted?: string;
  /** Why an attention item needs nobody any more. The student does not see it. */
  settled?: string;
  /** The kind of attention item that `settled` is about. Without it, all of the student's. */
  item?: string;
  /** The points of `manual` items, by id. */
  marks?: Record<string, number>;
  /** It was decided on the review page, and is not from the overrides' file. */
  isFromReview?: boolean;
  /** The row has a reason, and changes nothing. */
  isRemark: boolean;
  /** The file and the line. */
  place: string;
  errorAt(column: OverrideColumn, problem: string): UsageError;
}

export interface OverrideContext {
  total: number;
  manual?: ManualItem[];
  late?: LateSettings;
  /** Of the file, where the configuration sets it. */
  encoding?: string;
  /** Takes what was guessed about the file, or left unread. */
  notices?: Attention[];
}

/** One row as it was written, in a sheet or in a review. A mark's column is called by the id of its item. */
export interface Cells {
  /** Of the file. */
  path: string;
  place: string;
  cell(column: string): string;
  errorAt(column: string, problem: string): UsageError;
}

/** Whether this heading means something in every file of overrides, and so cannot be a mark's. */
export function isOwnHeading(heading: string): boolean {
  return KNOWN.has(headingKey(heading));
}

/** The first of these rows that has a value in the column. */
export function rowWith(overrides: Override[], column: OverrideColumn): Override | undefined {
  return overrides.find((override) => override[column] !== undefined);
}

export async function readOverrides(path: string, context: OverrideContext): Promise<Override[]> {
  const ofMarks = (context.manual ?? []).map(({ id, title = id }) => [id, isOwnHeading(title) ? [id] : [id, title]]);
  const roles: Record<string, string[]> = { ...COLUMNS, ...Object.fromEntries(ofMarks) };
  const known = new Set([...KNOWN, ...Object.values(roles).flat().map(headingKey)]);
  const weigh = (headings: string[]): number => new Set(headings.map(headingKey).filter((key) => known.has(key))).size;
  const table = await readTable(path, weigh, context.encoding);
  if (table.rows.length > MAX_ROWS) {
    const problem = `There are more than ${MAX_ROWS} rows of overrides. Remove those that are not needed.`;
    throw table.errorAt(table.rows[MAX_ROWS].line, undefined, problem);
  }
  checkHeadings(table, roles, known);
  context.notices?.push(...table.attention);
  const columns = new Map(Object.entries(roles).map(([name, each]) => [name, columnOf(table.headings, each)]));
  const cellsOf = (row: Row): Cells => ({
    path: table.path,
    place: `${table.path}:${row.line}`,
    cell: (name) => cellAt(row, columns.get(name)),
    errorAt: (name, problem) => table.errorAt(row.line, columns.get(name), problem),
  });
  return table.rows.flatMap((row) => readCells(cellsOf(row), context) ?? []);
}

/** Refuses a column that is misspelt, unnamed or there twice: it would silently change nobody's grade. */
function checkHeadings(
  { headings, headingLine, rows, errorAt }: Table,
  roles: Record<string, string[]>,
  known: Set<string>,
): void {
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
    if (!known.has(headingKey(heading))) {
      throw errorAt(
        headingLine,
        column,
        `There is no such column. ${suggest(tidy(heading), Object.keys(roles))} Your own notes go under "note".`,
      );
    }
    const [role, names] = Object.entries(roles).find(([, each]) => columnOf([heading], each) === 0) ?? [];
    if (names && role !== "id" && columnOf(headings, names) !== column)
      throw errorAt(headingLine, column, `There are two columns for "${role}". Keep one.`);
  }
}

/** Undefined for a row that decides nothing and says nothing. */
export function readCells(cells: Cells, { total, manual = [], late }: OverrideContext): Override | undefined {
  const { place, errorAt } = cells;
  const text = (name: string): string | undefined => cells.cell(name).replace(/^(-|n\/a)$/i, "") || undefined;
  const read = <T>(name: string, reader: (cell: string) => T): T | undefined => {
    const cell = text(name);
    try {
      return cell === undefined ? undefined : reader(cell);
    } catch (error) {
      throw error instanceof UsageError ? errorAt(name, error.message) : error;
    }
  };
  const isEx = /^ex$/i.test(text("score") ?? "");
  const marks = manual.flatMap((item) => read(item.id, (cell) => [[item.id, readMark(cell, item)] as const]) ?? []);
  const decided = {
    marks: marks.length > 0 ? Object.fromEntries(marks) : undefined,
    extension: read("extension", (cell) => readExtension(cell, late)),
    excused: isEx || read("excused", readYesOrNo) || undefined,
    score: isEx ? undefined : read("score", (cell) => readScore(cell, total)),
    adjustment: read("adjustment", (cell) => readPoints(cell, total)),
    reason: read("reason", (cell) => plainLine(cell, MAX_NOTE)),
    file: text("file"),
    attempt: text("attempt"),
    commit: text("commit"),
    submission: read("submission", (cell) => (cell.toLowerCase() === NO_ENTRY ? NO_ENTRY : cell)),
    replacement: read("replacement", (cell) => {
      const path = resolve(dirname(cells.path), cell.replace(/^"(.*)"$/, "$1").replaceAll("\\", "/"));
      return { ...givenItem(path), path };
    }),
    submitted: read("submitted", (cell) => readTime(cell, late)),
    settled: read("settled", (cell) => (/^(no?|false)$/i.test(cell) ? undefined : plainLine(cell, MAX_NOTE))),
    item: text("item")?.toLowerCase().replaceAll(" ", "-"),
  };
  // A spreadsheet's column may be filled down with 0, which says something only beside a reason.
  if (decided.adjustment === 0 && decided.reason === undefined) decided.adjustment = undefined;
  if (Object.values(decided).every((value) => value === undefined)) return undefined;

  const id = restoreId(text("id") ?? "");
  const isRemark = Object.entries(decided).every(
    ([name, value]) => name === "reason" || value === undefined || (name === "adjustment" && value === 0),
  );
  // Staff keep notes in such rows. One that names nobody is listed as unused, and stops no batch.
  if (isRemark) return { id: id || text("id") || "(no id)", ...decided, isRemark, place, errorAt };
  if (id === undefined) throw errorAt("id", `"${text("id")}" ${LOST_DIGITS}`);
  const { settled, item, ...aboutStudent } = decided;
  if (item !== undefined && settled === undefined) {
    throw errorAt("item", 'An item needs what was decided about it. Write that under "settled".');
  }
  if (id === "" && (item === undefined || Object.values(aboutStudent).some((value) => value !== undefined))) {
    throw errorAt("id", "The id is missing. Add it.");
  }
  if ((decided.score ?? decided.adjustment) !== undefined && text("reason") === undefined) {
    throw errorAt(
      "reason",
      'A score or an adjustment needs its reason, which the student will see. Write it under "reason".',
    );
  }
  return { id: id || undefined, ...decided, isRemark, place, errorAt };
}
