import type { Rows } from "../cases/case.js";

export interface Picture {
  title: string;
  rows: Rows;
  /** Cells that differ from this board are put in brackets. */
  unlike?: Rows;
}

const GAP = "   ";

/** Draws boards as lines of text: side by side where they fit in `width` columns, otherwise one below another. */
export function drawBoards(pictures: Picture[], width = 100): string[] {
  const digits = Math.max(1, ...pictures.flatMap(({ rows }) => rows.flat().map((value) => String(value).length)));
  const blocks = pictures.map((picture) => drawBoard(picture, digits));
  const total = blocks.reduce((sum, [first]) => sum + first.length + GAP.length, -GAP.length);
  if (total > width) return blocks.flat().map((line) => line.trimEnd());

  const height = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, line) =>
    blocks
      .map((block) => block[line] ?? " ".repeat(block[0].length))
      .join(GAP)
      .trimEnd(),
  );
}

function drawBoard({ title, rows, unlike }: Picture, digits: number): string[] {
  const drawCell = (value: number, row: number, col: number): string => {
    const text = String(value === 0 ? "." : value).padStart(digits);
    return unlike && unlike[row]?.[col] !== value ? `[${text}]` : ` ${text} `;
  };
  const edge = `+${"-".repeat(rows.length * (digits + 2))}+`;
  const body = rows.map((values, row) => `|${values.map((value, col) => drawCell(value, row, col)).join("")}|`);
  const width = Math.max(title.length, edge.length);
  return [title, edge, ...body, edge].map((line) => line.padEnd(width));
}
