// CSV files as spreadsheets save them: any usual encoding and separator, a title above the headings, empty rows.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { decodeText } from "../../common/decode.js";
import { fileProblem, UsageError } from "../../common/errors.js";
import { plainLine } from "../../common/text.js";

const SEPARATORS = [",", ";", "\t", "|"];
const MAX_ROWS_ABOVE = 30;
const WORKBOOK = /^(504b0304|d0cf11e0)/;

export interface Row {
  line: number;
  /** As they were saved, one for each heading. */
  cells: string[];
}

export interface Table {
  path: string;
  headings: string[];
  headingLine: number;
  /** Those below the headings that are not empty. */
  rows: Row[];
  hasByteOrderMark: boolean;
  /** An error that names the file, the line and the column. */
  errorAt(line: number, column: number | undefined, problem: string): UsageError;
}

/** The headings are the row to which `weigh` gives most, with the separator under which it gives most. */
export async function readTable(
  path: string,
  weigh: (headings: string[]) => number,
  _encoding?: string,
): Promise<Table> {
  const bytes = readBytes(path);
  const text = decodeText(bytes).replace(/^"?sep=."?[,;\t]*$/im, "");
  const tries = SEPARATORS.flatMap((separator) =>
    topRows(text, separator).map((row) => ({ separator, row, weight: weigh(row.cells), width: filled(row) })),
  );
  const [best] = tries.sort(
    (a, b) => b.weight - a.weight || (a.weight > 0 ? a.row.line - b.row.line : 0) || b.width - a.width,
  );
  const all = parseAll(path, text, best?.separator ?? ",");
  if (best === undefined)
    throw new UsageError(`${path}:1: The file is empty. Save it again, as CSV with a row of headings.`);

  const headings = best.row.cells;
  const errorAt: Table["errorAt"] = (line, column, problem) => {
    const place = column === undefined ? "" : ` column "${tidy(headings[column])}":`;
    return new UsageError(plainLine(`${path}:${line}:${place} ${problem}`, 2000));
  };
  const isHeadings = ({ cells }: Row): boolean => headings.every((heading, index) => heading === cells[index]);
  const rows = all.filter((row) => row.line > best.row.line && !isHeadings(row));
  const long = rows.find(({ cells }) => cells.slice(headings.length).some(tidy));
  if (long && best.weight > 0) {
    throw errorAt(
      long.line,
      undefined,
      `This row has more cells than there are headings. Put text that holds "${best.separator}" in double quotes.`,
    );
  }
  return {
    path,
    headings,
    headingLine: best.row.line,
    rows: rows.map(({ line, cells }) => ({ line, cells: headings.map((_, index) => cells[index] ?? "") })),
    hasByteOrderMark: /^(efbbbf|fffe|feff)/.test(bytes.toString("hex", 0, 3)),
    errorAt,
  };
}

function readBytes(path: string): Buffer {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`);
  }
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new UsageError(`${path} is a workbook, not text. Save it as CSV.`);
  return bytes;
}

function topRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text, separator, (row) => rows.push(row), MAX_ROWS_ABOVE);
  } catch {
    // The rows before the fault are enough to choose by. With the right separator it is met again, and reported.
  }
  return rows;
}

function parseAll(path: string, text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text, separator, (row) => rows.push(row));
    return rows;
  } catch {
    const line = (rows.at(-1)?.line ?? 0) + 1;
    throw new UsageError(
      `${path}:${line}: A double quote that opens here or below is never closed. Close it or remove it.`,
    );
  }
}

function eachRow(text: string, delimiter: string, take: (row: Row) => void, to?: number): void {
  const on_record = (cells: string[], { lines }: { lines: number }): string[] | null => {
    const row = { line: lines - cells.join("").split("\n").length + 1, cells };
    if (filled(row) > 0) take(row);
    return filled(row) > 0 ? [] : null;
  };
  // A quote may follow a space, as people type it. Other spaces are kept: Canvas's own cells have some.
  const typed = text.replace(new RegExp(`("(?:[^"]|"")*")|(?<=[${delimiter}]) +(?=")`, "g"), "$1");
  parse(typed, { delimiter, record_delimiter: "\n", relax_quotes: true, relax_column_count: true, on_record, to });
}

function filled({ cells }: Row): number {
  return cells.filter(tidy).length;
}

/** A cell's text without stray spaces, invisible marks, or what makes a spreadsheet keep leading zeros. */
export function tidy(cell: string | undefined): string {
  return (cell ?? "")
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .trim()
    .replace(/^="(.*)"$|^'(\d+)$/, "$1$2")
    .replace(/\s+/g, " ")
    .normalize();
}

/** For comparing headings: "Student_ID " is "student id". */
export function headingKey(heading: string): string {
  return tidy(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The column with the first of these headings that the table has. */
export function columnOf(headings: string[], names: readonly string[]): number | undefined {
  const keys = headings.map(headingKey);
  return names.map((name) => keys.indexOf(headingKey(name))).find((index) => index !== -1);
}

export function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? "" : tidy(cells[column]);
}
