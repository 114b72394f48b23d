// Cuts a file into its functions, methods and fields. Each is compared on its own, so their order does not matter.
import type { Lexeme } from "./lexemes.js";

const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}"]);

export function partsOf(lexemes: Lexeme[]): Lexeme[][] {
  const parts: Lexeme[][] = [[]];
  let depth = 0;
  for (const [index, lexeme] of lexemes.entries()) {
    const { text } = lexeme;
    const part = parts[parts.length - 1];
    part.push(lexeme);
    // The body of a class counts as the top level.
    const opensClass = depth === 0 && text === "{" && part.some((earlier) => earlier.text === "class");
    if (OPENERS.has(text) && !opensClass) depth++;
    if (CLOSERS.has(text)) depth = Math.max(0, depth - 1);
    if (depth === 0 && (opensClass || endsPart(lexeme, lexemes[index + 1]))) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

/** The last test is for TypeScript that is written without semicolons. */
function endsPart({ kind, text, line }: Lexeme, next: Lexeme | undefined): boolean {
  if (text === ";") return true;
  if (text === "}") return next?.text !== "from";
  return next?.kind === "word" && next.line > line && (kind !== "sign" || CLOSERS.has(text));
}

export function isMethodAmong(names: string[] | undefined, part: Lexeme[]): boolean {
  const name = part[part.findIndex(({ text }) => text === "(") - 1];
  return name !== undefined && Boolean(names?.includes(name.text));
}
