// Lines for a terminal or a log. Much of their text is a student's.
import { plainLine } from "../common/text.js";

/** Someone else's text, on one line, that neither a terminal nor a CI log will take for a command. */
export function inert(text: string): string {
  return defuse(plainLine(text));
}

function defuse(line: string): string {
  return line.replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=(vso)?\[)/g, "## ");
}

/** Inert lines of at most `width` characters. Only a word that is longer than a line is broken. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  const pieces = inert(text).match(new RegExp(`[^ ]{1,${Math.max(1, width)}}`, "gu")) ?? [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + piece.length <= width) lines[lines.length - 1] = `${last} ${piece}`;
    else lines.push(piece);
  }
  return lines.map(defuse);
}

/** One inert line that keeps its spacing, and loses its end if it is too long. */
export function clip(text: string, width: number): string {
  const characters = [...inert(text.replaceAll("\t", "  "))];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : characters.join("");
}

export function indent(lines: string[], first = "  "): string[] {
  return lines.map((line, index) => `${index === 0 ? first : " ".repeat(first.length)}${line}`.trimEnd());
}

/** Joins those that are not empty, with an empty line between each two. */
export function paragraphs(...all: string[][]): string[] {
  return all.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}
