import type { Rows } from "../../../skeleton/checks/case.js";

/** The rows of a board as lines of source, with the columns lined up. */
export function rowLines(rows: Rows, [open, close]: "[]" | "{}", indent: string): string[] {
  const digits = Math.max(...rows.flat().map((value) => String(value).length));
  return rows.map((row) => `${indent}${open}${row.map((value) => String(value).padStart(digits)).join(", ")}${close},`);
}
