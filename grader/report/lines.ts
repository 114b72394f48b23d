// Lines for a terminal or a log. Much of their text is a student's. Widths count columns, of which a Chinese character takes two.
import { plainLine } from "../common/text.js";

const WIDE =
  /[\p{Ideographic}\p{Emoji_Presentation}\u2e80-\u303e\u3041-\u33ff\uac00-\ud7a3\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6]/u;
const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
/** Signs that no line begins with, and signs that none ends with. */
const CLOSING = "，。、；：？！）》」』】”’…％,.;:?!)]}";
const OPENING = "（《「『【“‘([{";

/** Someone else's text, on one line, that neither a terminal nor a CI log will take for a command. */
export function inert(text: string): string {
  return defuse(plainLine(text));
}

function defuse(line: string): string {
  return line.replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=(vso)?\[)/g, "## ");
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text)
    width += character < "\u0300" ? 1 : NO_WIDTH.test(character) ? 0 : WIDE.test(character) ? 2 : 1;
  return width;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Inert lines of at most `width` columns. They break at a space or beside a wide character, and in a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of inert(text).match(/[^ ]+/g) ?? []) {
    for (const [index, piece] of piecesOf(word)
      .flatMap((part) => cutUp(part, width))
      .entries()) {
      const joined = `${lines.at(-1)}${index === 0 ? " " : ""}${piece}`;
      if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(piece);
    }
  }
  return lines.map(defuse);
}

/** The parts of a text with no space in it, between which a line may break. */
function piecesOf(word: string): string[] {
  const pieces: string[] = [];
  let previous = "";
  for (const character of word) {
    const besideWide = widthOf(character) === 2 || (widthOf(previous) === 2 && widthOf(character) === 1);
    const mayBreak = besideWide && !CLOSING.includes(character) && !OPENING.includes(previous);
    if (previous === "" || mayBreak) pieces.push(character);
    else pieces[pieces.length - 1] += character;
    previous = character;
  }
  return pieces;
}

/** Parts of at most `width` columns, with every character kept. */
export function cutUp(text: string, width: number): string[] {
  const parts = [""];
  let used = 0;
  for (const character of text) {
    const needed = widthOf(character);
    if (used > 0 && used + needed > width) {
      parts.push("");
      used = 0;
    }
    parts[parts.length - 1] += character;
    used += needed;
  }
  return parts;
}

/** One inert line that keeps its spacing, and loses its end if it is too long. */
export function clip(text: string, width: number): string {
  const line = inert(text.replaceAll("\t", "  "));
  return widthOf(line) > width ? `${cutUp(line, width - 1)[0]}…` : line;
}

export function indent(lines: string[], first = "  "): string[] {
  return lines.map((line, index) => `${index === 0 ? first : " ".repeat(widthOf(first))}${line}`.trimEnd());
}

/** Joins those that are not empty, with an empty line between each two. */
export function paragraphs(...all: string[][]): string[] {
  return all.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}
