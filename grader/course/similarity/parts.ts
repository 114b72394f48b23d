// Cuts a file into its functions, methods and fields. Each is compared on its own, so their order does not matter.
import type { Lexeme } from "./lexemes.js";

const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}"]);

/** The members of `Model` that come with the Java exercise. Its text is not ours to ship, so they are known by name. */
const GIVEN_IN_JAVA = new Set(
  "Model tile size gameOver score maxScore clear addTile checkGameOver toString equals hashCode".split(" "),
);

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

export function isGivenInJava(part: Lexeme[]): boolean {
  const name = part[part.findIndex(({ text }) => text === "(") - 1];
  return name !== undefined && GIVEN_IN_JAVA.has(name.text);
}
