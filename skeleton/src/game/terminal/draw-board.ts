// Draws a board as lines of text.
import type { Rows } from "../state.js";

/** The colours of a 2, a 4, an 8 and so on, as numbers in the terminal's palette of 256. */
const COLOURS = [253, 229, 222, 215, 209, 210, 218, 183, 147, 117, 85];
const EMPTY = 244;
const INK = 16;
const TILE_WIDTH = 6;

/** Without colour, as the assignment text draws it. */
export function plainBoard(rows: Rows): string[] {
  const lines = rows.map((values) => `|${values.map((value) => String(value || ".").padStart(5)).join("")}  |`);
  const edge = `+${"-".repeat(lines[0].length - 2)}+`;
  return [edge, ...lines, edge];
}

/** A tall tile takes three lines, and any other takes one. */
export function colouredBoard(rows: Rows, tall: boolean): string[] {
  return rows.flatMap((values) => {
    const middle = values.map(face).join(" ");
    const edge = (block: string) => values.map((value) => rim(value, block)).join(" ");
    return tall ? [edge("▄"), middle, edge("▀")] : [middle];
  });
}

export function colouredWidth(size: number): number {
  return size * (TILE_WIDTH + 1);
}

function face(value: number): string {
  const text = String(value || "·");
  const centred = text.padStart(Math.ceil((TILE_WIDTH + text.length) / 2)).padEnd(TILE_WIDTH);
  return value ? styled(`1;38;5;${INK};48;5;${colourOf(value)}`, centred) : styled(`38;5;${EMPTY}`, centred);
}

/** Half-height blocks make a tile taller and still leave a gap between two rows. */
function rim(value: number, block: string): string {
  return value ? styled(`38;5;${colourOf(value)}`, block.repeat(TILE_WIDTH)) : " ".repeat(TILE_WIDTH);
}

function colourOf(value: number): number {
  return COLOURS[Math.log2(value) - 1] ?? COLOURS[COLOURS.length - 1];
}

/** Wraps text in the codes that make a terminal change its style, and change it back. */
export function styled(style: string, text: string): string {
  return `\x1b[${style}m${text}\x1b[0m`;
}
