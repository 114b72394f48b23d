/** A string that is never closed ends with its line, and a template at the next declaration. */
export const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`(?:[^`\\\n]|\\.|\n(?!export |function |class ))*`?/g;

/** The lines of the text, with its comments and strings blanked out. */
export function codeLines(text: string): string[] {
  return text.replace(COMMENT_OR_STRING, (found) => found.replace(/[^\n]/g, found[0] === "/" ? " " : "_")).split("\n");
}
