// Writes .xlsx workbooks from their XML, so that the reader is not tested against its own library's writer.
import { zipOf } from "./zips.js";

/** A number in a format: the value first, then Excel's code for the format. */
type Formatted = [number, keyof typeof STYLES];
type Cell = string | number | boolean | Formatted | undefined;

const STYLES = { date: 14, time: 22, percent: 9, zeros: 164 };
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";

function cellXml(cell: Cell, place: string) {
  if (cell === undefined) return "";
  if (typeof cell === "string" && cell.startsWith("=")) return `<c r="${place}"><f>${cell.slice(1)}</f></c>`;
  if (typeof cell === "string") return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === "boolean") return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  return `<c r="${place}" s="${Object.keys(STYLES).indexOf(cell[1]) + 1}"><v>${cell[0]}</v></c>`;
}

function sheetXml(rows: Cell[][], merged?: string) {
  const data = rows.map((cells, row) => {
    const xml = cells.map((cell, column) => cellXml(cell, `${"ABCDEFGHIJKL"[column]}${row + 1}`));
    return `<row r="${row + 1}">${xml.join("")}</row>`;
  });
  const merges = merged ? `<mergeCells><mergeCell ref="${merged}"/></mergeCells>` : "";
  return `<worksheet xmlns="${MAIN}"><sheetData>${data.join("")}</sheetData>${merges}</worksheet>`;
}

function relationships(targets: string[][]) {
  const xml = targets.map(([type, to], id) => `<Relationship Id="r${id}" Type="${OFFICE}/${type}" Target="${to}"/>`);
  return `<Relationships xmlns="${PACKAGE}/relationships">${xml.join("")}</Relationships>`;
}

export function workbookOf(sheets: Record<string, Cell[][]>, merged?: string) {
  const names = Object.keys(sheets);
  const list = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`);
  const formats = [0, ...Object.values(STYLES)].map((id) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`);
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"/>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}"><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...names.map((_, index) => ["worksheet", `worksheets/sheet${index}.xml`]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs>${formats.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/sheet${index}.xml`, sheetXml(sheets[name], merged)]),
    ),
  });
}
