// Decides what stands on each line of the terminal.

import { stripVTControlCharacters } from "node:util";
import { say } from "../say.js";
import type { GameState } from "../state.js";
import { describe } from "../words.js";
import { colouredBoard, colouredWidth, plainBoard, styled } from "./draw-board.js";

export interface Room {
  width: number;
  height: number;
  colour: boolean;
}

/** What the score, the message and the keys need, with room for a problem. */
const LINES_OF_TEXT = 9;
const LINES_TO_PRINT = 10;
/** The characters that take two columns. */
const WIDE = "\u2e80-\u9fff\uac00-\ud7a3\uff01-\uff60";
const BOLD = "1";
const FAINT = "2";
const RED = "1;31";

/** `printed` is undefined for as long as your code has never printed. */
export function layOut(state: GameState, printed: string | undefined, { width, height, colour }: Room): string[] {
  const text = (words: string, style?: string) =>
    wrap(words, width).map((line) => (colour && style ? styled(style, line) : line));
  const { rows, score, status } = state.position;
  const trouble = state.problem ?? state.warning;
  const tall = 3 * rows.length + LINES_OF_TEXT + (printed === undefined ? 0 : LINES_TO_PRINT) <= height;

  const lines = [
    ...text(say("scores", { score, best: state.best }), BOLD),
    "",
    ...(colour && colouredWidth(rows.length) <= width ? colouredBoard(rows, tall) : plainBoard(rows)),
    "",
    ...text(describe(state), status === "playing" ? undefined : BOLD),
    ...(trouble ? text(trouble, RED) : []),
    "",
    ...text(say("keys"), FAINT),
  ];
  const spare = height - lines.length - 2;
  if (printed && spare > 0) {
    const latest = printed.trimEnd().split("\n").slice(-spare);
    lines.push("", ...text(say("printed"), FAINT), ...latest.map(harmless));
  }
  // In a very low window, the blank lines go first.
  return lines.length <= height ? lines : lines.filter(Boolean).slice(0, height);
}

/** Breaks text into lines, between words where it can. Chinese may break between any two characters, but not before a full stop. */
function wrap(text: string, width: number): string[] {
  const pieces =
    harmless(text).match(new RegExp(` *(?:[${WIDE}][，。、：；！？”）]*|[^ ${WIDE}]{1,${width}})`, "g")) ?? [];
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece.trimStart());
  }
  return lines;
}

function widthOf(text: string): number {
  return text.replace(new RegExp(`[${WIDE}]`, "g"), "  ").length;
}

/** What your code prints or throws may hold codes that a terminal would obey. */
function harmless(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, " ");
}
