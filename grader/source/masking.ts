// Hides the comments and strings of source text, so that a name in one is not taken for a use.
// Every pattern can end anywhere, so none backtracks, whatever is left unclosed.

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/.source;
/** One that is never closed ends with its line. */
const QUOTED = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/.source;
/** TypeScript's. One that is never closed ends at the next declaration. */
const TEMPLATE = /`(?:[^`\\\n]|\\.|\n(?!export |function |class ))*`?/.source;
/** Java's. */
const TEXT_BLOCK = /"""[\s\S]*?(?:"""|$)/.source;

export const COMMENT_OR_STRING = new RegExp(`${COMMENT}|${QUOTED}|${TEMPLATE}`, "g");
const NOT_JAVA_CODE = new RegExp(`${COMMENT}|${TEXT_BLOCK}|${QUOTED}`, "g");

/** The lines of the text, with its comments and strings blanked out. Every character keeps its place. */
export function codeLines(text: string): string[] {
  return text.replace(COMMENT_OR_STRING, (found) => found.replace(/[^\n]/g, found[0] === "/" ? " " : "_")).split("\n");
}

/** Java with a space in place of each comment and literal. */
export function javaCode(text: string): string {
  return text.replace(NOT_JAVA_CODE, " ");
}
