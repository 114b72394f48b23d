// Tables as spreadsheets save them: a workbook, or CSV in any usual encoding and with any usual separator. A title
// above the headings and empty rows do no harm.
import { readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { UsageError } from "../../common/errors.js";
import { plainLine } from "../../common/text.js";
import type { Attention } from "../../contracts/result.js";
import { decodeText, unicodeEncodingOf } from "../../files/decode.js";
import { guessEncoding, guessNotice } from "../../files/legacy-encodings.js";
import { orRefuse } from "../../intake/paths.js";
import { MIB } from "../../intake/tree.js";

const SEPARATORS = [",", ";", "\t", "|"];
const MAX_ROWS_ABOVE = 30;
const MAX_ROWS = 50_000;
const MAX_BYTES = 20 * MIB;
const WRONG_FILE = "Check that it is the right file, and keep only this class's rows.";
const SIGNATURES = { zip: "504b0304", oldWorkbook: "d0cf11e0" };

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
  /** What was guessed or left unread. */
  attention: Attention[];
  /** An error that names the file, the line and the column. */
  errorAt(line: number, column: number | undefined, problem: string): UsageError;
}

/** One way to read the file: a sheet of a workbook, or text with one separator. */
interface Reading {
  top: Row[];
  all(): Row[];
  separator?: string;
  sheet?: string;
}

/**
 * The headings are the row to which `weigh` gives most, in the reading under which it gives most. `encoding` is for a
 * file that is not Unicode.
 */
export async function readTable(
  path: string,
  weigh: (headings: string[]) => number,
  encoding?: string,
): Promise<Table> {
  const bytes = readBytes(path);
  const isWorkbook = bytes.toString("hex", 0, 4) === SIGNATURES.zip;
  const { readings, attention } = isWorkbook ? await readSheets(path, bytes) : readText(path, bytes, encoding);
  const [best] = readings
    .flatMap((reading) => reading.top.map((row) => ({ reading, row, weight: weigh(row.cells), width: filled(row) })))
    .sort((a, b) => b.weight - a.weight || (a.weight > 0 ? a.row.line - b.row.line : 0) || b.width - a.width);
  const all = (best?.reading ?? readings[0])?.all();
  if (best === undefined)
    throw new UsageError(`${path}:1: The file is empty. Save it again, as CSV with a row of headings.`);

  const headings = best.row.cells;
  const errorAt: Table["errorAt"] = (line, column, problem) => {
    const place = column === undefined ? "" : ` column "${tidy(headings[column])}":`;
    return new UsageError(plainLine(`${path}:${line}:${place} ${problem}`, 2000));
  };
  const isHeadings = ({ cells }: Row): boolean => headings.every((heading, index) => heading === cells[index]);
  const rows = all.filter((row) => row.line > best.row.line && !isHeadings(row));
  if (rows.length > MAX_ROWS) throw new UsageError(`${path} has more than ${MAX_ROWS} rows. ${WRONG_FILE}`);
  const long = rows.find(({ cells }) => cells.slice(headings.length).some(tidy));
  if (long && best.weight > 0) {
    const advice = `Put text that holds "${best.reading.separator}" in double quotes.`;
    throw errorAt(long.line, undefined, `This row has more cells than there are headings. ${advice}`);
  }
  return {
    path,
    headings,
    headingLine: best.row.line,
    rows: rows.map(({ line, cells }) => ({ line, cells: headings.map((_, index) => cells[index] ?? "") })),
    hasByteOrderMark: /^(efbbbf|fffe|feff)/.test(bytes.toString("hex", 0, 3)),
    attention: [...attention, ...unreadSheets(path, readings, best.reading)],
    errorAt,
  };
}

function readBytes(path: string): Buffer {
  if (orRefuse(path, () => statSync(path).size) > MAX_BYTES) {
    throw new UsageError(`${path} is larger than ${MAX_BYTES / MIB} MiB. ${WRONG_FILE}`);
  }
  const bytes = orRefuse(path, () => readFileSync(path));
  if (bytes.toString("hex", 0, 4) !== SIGNATURES.oldWorkbook) return bytes;
  throw new UsageError(`${path} is a workbook in Excel's old format, or has a password. Save it as .xlsx or as CSV.`);
}

async function readSheets(path: string, bytes: Buffer): Promise<{ readings: Reading[]; attention: Attention[] }> {
  const { readWorkbook } = await import("./workbook.js");
  const readings = (await readWorkbook(path, bytes)).map(({ name, rows }) => {
    const all = rows.filter(filled);
    return { sheet: name, top: all.slice(0, MAX_ROWS_ABOVE), all: () => all };
  });
  return { readings, attention: [] };
}

function unreadSheets(path: string, readings: Reading[], read: Reading): Attention[] {
  const others = readings.filter((each) => each.sheet !== read.sheet && each.top.length > 0);
  const names = others.map(({ sheet }) => `"${sheet}"`).join(", ");
  const message = `Only the sheet "${read.sheet}" of ${path} was read, not ${names}. Copy into it the rows that should count, and hide the other sheets.`;
  return others.length > 0 ? [{ kind: "unused-sheet", message }] : [];
}

function readText(path: string, bytes: Buffer, encoding?: string): { readings: Reading[]; attention: Attention[] } {
  const guess = encoding === undefined && !unicodeEncodingOf(bytes) ? guessEncoding(bytes) : undefined;
  const text = decodeText(bytes, encoding ?? guess).replace(/^"?sep=."?[,;\t]*$/im, "");
  const readings = SEPARATORS.map((separator) => ({
    separator,
    top: topRows(text, separator),
    all: () => parseAll(path, text, separator),
  }));
  return { readings, attention: guess ? [guessNotice(`The text of ${path}`, guess, text, "sheets")] : [] };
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
    .replace(/[\0\u200b\u200e\u200f\u2060\ufeff]/g, "")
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
