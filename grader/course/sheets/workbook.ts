// An .xlsx workbook as rows of text. It is loaded only when one is given.
import type { Cell, CellValue, Sheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { UsageError } from "../../common/errors.js";
import { showDate } from "./numbers.js";
import type { Row } from "./table.js";

/** A spreadsheet keeps this many digits of a number. */
const DIGITS = 15;

/** The sheets that are not hidden. */
export async function readWorkbook(path: string, bytes: Buffer): Promise<{ name: string; rows: Row[] }[]> {
  const { sheets } = await readXlsx(bytes, {
    readStyles: true,
    sheets: (sheet) => !sheet.hidden && !sheet.veryHidden,
  }).catch(() => {
    throw new UsageError(`${path} cannot be read: it is damaged, or is no .xlsx workbook. Save it as .xlsx or as CSV.`);
  });
  return sheets.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }));
}

function rowsOf({ rows, cells, merges = [] }: Sheet): Row[] {
  const texts = rows.map((values, row) => values.map((value, column) => textOf(value, cells?.get(`${row},${column}`))));
  // A cell that spans several rows, such as a team's name, holds for each of them.
  for (const { startRow, endRow, startCol } of merges) {
    for (const row of texts.slice(startRow + 1, endRow + 1)) row[startCol] = texts[startRow][startCol];
  }
  return texts.map((each, index) => ({ line: index + 1, cells: each }));
}

/** The format counts where it changes the meaning: 0.9 that is shown as 90%, or 123 as 00123. */
function textOf(value: CellValue, cell: Cell | undefined): string {
  // A program can save a formula without working it out. As text it is refused; as an empty cell it would be lost.
  if (value === null && cell?.formula) return `=${cell.formula}`;
  const format = cell?.style?.numFmt?.replace(/"[^"]*"|\\./g, "") ?? "";
  if (value instanceof Date) return showDate(value, /h/i.test(format) || value.getTime() % 86_400_000 !== 0);
  if (typeof value !== "number") return String(value ?? "").replace(/\r\n?/g, "\n");
  if (Math.abs(value) >= 10 ** DIGITS) return value.toExponential().toUpperCase();
  const shown = (number: number): string => String(Number(number.toPrecision(DIGITS)));
  if (format.includes("%")) return `${shown(100 * value)}%`;
  return /^0+$/.test(format) && /^\d+$/.test(shown(value)) ? shown(value).padStart(format.length, "0") : shown(value);
}
