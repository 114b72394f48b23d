// Java's words, strings and comments are near enough to JavaScript's for one lexer to read both, even in broken code.
import jsTokens, { type Token } from "js-tokens";

export interface Lexeme {
  kind: "word" | "number" | "text" | "sign";
  text: string;
  /** Counted from 0. */
  line: number;
}

const KINDS: Partial<Record<Token["type"], Lexeme["kind"]>> = {
  IdentifierName: "word",
  PrivateIdentifier: "word",
  NumericLiteral: "number",
  StringLiteral: "text",
  NoSubstitutionTemplate: "text",
  TemplateHead: "text",
  RegularExpressionLiteral: "text",
  Punctuator: "sign",
};

/** The first `limit` pieces of the code, without its comments and layout. */
export function lexemesOf(source: string, limit: number): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let line = 0;
  try {
    for (const { type, value } of jsTokens(source)) {
      const kind = KINDS[type];
      if (kind && lexemes.push({ kind, text: value, line }) >= limit) break;
      for (let at = value.indexOf("\n"); at >= 0; at = value.indexOf("\n", at + 1)) line++;
    }
  } catch (error) {
    // One string or comment of megabytes overflows the lexer's stack. What came before it is still compared.
    if (!(error instanceof RangeError)) throw error;
  }
  return lexemes;
}
