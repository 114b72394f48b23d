// Every alternative can end anywhere, so none backtracks, whatever is left unclosed.
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;

/** Java without its comments and literals, so that a name in one is not taken for a use. */
export function javaCode(text: string): string {
  return text.replace(NOT_CODE, " ");
}
