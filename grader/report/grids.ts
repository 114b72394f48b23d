// Draws grids as lines of text.
import { padEnd, padStart, widthOf } from "./lines.js";
import type { Canvas } from "./presenter.js";

const GAP = "   ";

export interface Grid {
  title: string;
  /** A cell that differs is put in brackets. */
  rows: { text: string; differs?: boolean }[][];
  /** It shows what the code was given, rather than what came of it. */
  isGiven?: boolean;
  /** What its rows are called, from the top, and its columns, from the left. */
  labels?: { rows: string[]; columns: string[] };
}

/** Side by side where they fit, and otherwise one below another. */
export function drawGrids(grids: Grid[], canvas: Canvas): string[] {
  if (grids.length === 0) return [];
  const cellWidth = Math.max(1, ...grids.flatMap(({ rows }) => rows.flat().map(({ text }) => widthOf(text))));
  const blocks = grids.map((grid) => drawGrid(grid, cellWidth, canvas));
  if (blocks.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length) <= canvas.width) {
    const height = Math.max(...blocks.map(({ lines }) => lines.length));
    return Array.from({ length: height }, (_, at) =>
      blocks
        .map(({ lines, width }) => lines[at] ?? " ".repeat(width))
        .join(GAP)
        .trimEnd(),
    );
  }
  if (!canvas.keepsPairs) return blocks.flatMap(({ lines }) => lines.map((line) => line.trimEnd()));
  const groups = [grids.filter(({ isGiven }) => isGiven), grids.filter(({ isGiven }) => !isGiven)];
  return groups.flatMap((group) => drawGrids(group, { ...canvas, keepsPairs: false }));
}

function drawGrid(
  { title, rows, labels }: Grid,
  cellWidth: number,
  { mark = String }: Canvas,
): { lines: string[]; width: number } {
  const columns = Math.max(0, ...rows.map((cells) => cells.length));
  const margin = " ".repeat(labels ? Math.max(...labels.rows.map(widthOf)) + 1 : 0);
  const edge = `${margin}+${"-".repeat(columns * (cellWidth + 2))}+`;
  const width = Math.max(widthOf(margin + title), edge.length);
  const body = rows.map((cells, row) => {
    const drawn = Array.from({ length: columns }, (_, col) => {
      const text = padStart(cells[col]?.text ?? "", cellWidth);
      return cells[col]?.differs ? mark(`[${text}]`) : ` ${text} `;
    });
    return `${padEnd(labels?.rows[row] ?? "", margin.length)}|${drawn.join("")}|${" ".repeat(width - edge.length)}`;
  });
  const foot = labels ? [margin + labels.columns.map((text) => padStart(text, cellWidth + 2)).join("")] : [];
  const padded = (...lines: string[]): string[] => lines.map((line) => padEnd(line, width));
  return { lines: [...padded(margin + title, edge), ...body, ...padded(edge, ...foot)], width };
}
