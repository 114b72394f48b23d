// Decides what stands on each line of the terminal.
import { stripVTControlCharacters } from "node:util";
import type { GameState } from "../state.js";
import { describe } from "../words.js";
import { colouredBoard, colouredWidth, plainBoard, styled } from "./draw-board.js";

export interface Room {
  width: number;
  height: number;
  colour: boolean;
}

const KEYS = "Arrows or WASD tilt   U undo   N new game   H hint   P autoplay   Q quit";
/** What the score, the message and the keys need, with room for a problem. */
const LINES_OF_TEXT = 9;
const LINES_TO_PRINT = 10;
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
    ...text(`Score ${score}   Best ${state.best}`, BOLD),
    "",
    ...(colour && colouredWidth(rows.length) <= width ? colouredBoard(rows, tall) : plainBoard(rows)),
    "",
    ...text(describe(state), status === "playing" ? undefined : BOLD),
    ...(trouble ? text(trouble, RED) : []),
    "",
    ...text(KEYS, FAINT),
  ];
  const spare = height - lines.length - 2;
  if (printed && spare > 0) {
    const latest = printed.trimEnd().split("\n").slice(-spare);
    lines.push("", ...text("Your code printed:", FAINT), ...latest.map(harmless));
  }
  // In a very low window, the blank lines go first.
  return lines.length <= height ? lines : lines.filter(Boolean).slice(0, height);
}

/** Breaks text into lines, between words where it can. */
function wrap(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{1,${width}}`, "g");
  return (harmless(text).match(line) ?? []).map((words) => words.trimEnd());
}

/** What your code prints or throws may hold codes that a terminal would obey. */
function harmless(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, " ");
}
