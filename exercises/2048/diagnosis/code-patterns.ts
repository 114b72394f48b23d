// What a statement of a student's code does, as far as its text tells. The patterns serve Java and TypeScript alike.
import type { Statement } from "../../../grader/judge/diagnosis/statements.js";

export const MOVES = /\.move ?\(/;
export const SCORES = /\bscore ?(\+\+|[-+*]?=(?!=))/;
export const ADDS_POINTS = /\b\w*[sS]core ?(\+=|= ?.*\+)/;
export const USES_BOARD = /\b(tile|move) ?\(/;
export const READS_ARRAY = /\] ?\[/;
export const TURNS = /\b(setViewingPerspective|startViewingFrom) ?\(/;
export const CHOOSES_BY_SIDE = /\bside\b ?[!=]=|[!=]= ?side\b|\bside\.equals|^switch ?\( ?side\b/;
export const READS_POSITION = /\.(col|row|x|y)\b/;
const CONSTANT = /^[( ]*(null|undefined|true|false|-?\d+|[A-Z_]+|Side\.\w+)[) ]*($|[;?])/;
const POSITION = /row|col|size|index|idx|pos|target|\b[a-z]\d?\b/i;
export const NUMBER_OF_SIZE = /(?<![\w$.])(3|4|15|16)(?![\w.])/;
/** What stands in the braces of an array that is filled for four rows. */
export const FOUR_ELEMENTS = /^(?:.*\[)?(false|true|null|0)(?:, ?\1){3},?\]?$/;
/** The constant of the given `Main`, which is 4 whatever the board's size. */
export const GIVEN_SIZE = /\bBOARD_SIZE\b/;

/** Whether it asks if two values are equal, neither of which is a constant or a position. */
export function comparesTiles({ code }: Statement): boolean {
  return code.split(/&&|\|\|/).some((part) => {
    const sides = part.replace(/^(if|while|return) ?/, "").split(/ ?[!=]==? ?/);
    if (sides.length !== 2 || sides.some((side) => CONSTANT.test(side)) || /[sS]tring/.test(part)) return false;
    return /val(?!id)|\]/i.test(part) || !POSITION.test(part);
  });
}

export function readsValue({ code }: Statement): boolean {
  return /[=<>]=|[<>] /.test(code) && /val(?!id)|MAX/i.test(code);
}

export function testsForGap({ code, kind }: Statement): boolean {
  return kind !== "loop" && /\bnull\b|\bundefined\b|![\w$.]*tile/.test(code);
}
