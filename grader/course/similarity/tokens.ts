// Keeps what a disguise cannot change without changing the code. Both languages come out in the same words.
import type { Vocabulary } from "../../exercise/exercise.js";
import type { Lexeme } from "./lexemes.js";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

const KEYWORDS = setOf(
  "if else for while do switch case default break continue return new null true false try catch throw",
);
const MODIFIERS = setOf("const let var final public private protected static export readonly function this of as");
const TYPES = setOf("number boolean string void any int long Integer Boolean String");
const PUNCTUATION = setOf("( ) { } ; , : . ?. => ]");
const SYNONYMS = new Map([
  ["===", "=="],
  ["!==", "!="],
  ["undefined", "null"],
]);

export interface Token {
  text: string;
  line: number;
}

/** Every name becomes one word. Types, modifiers, brackets and printing are left out. */
export function normalise(lexemes: Lexeme[], vocabulary: Vocabulary): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < lexemes.length; at++) {
    const noise = vocabulary.types?.includes(lexemes[at].text) ? 1 : noiseAt(lexemes, at);
    if (noise > 0) {
      at += noise - 1;
      continue;
    }
    const { text, line } = lexemes[at];
    const isStep = (text === "+=" || text === "-=") && lexemes[at + 1]?.text === "1";
    tokens.push({ text: isStep ? text[0] + text[0] : wordAt(lexemes, at, vocabulary), line });
    if (isStep) at++;
  }
  return tokens;
}

function wordAt(lexemes: Lexeme[], at: number, { constants, members, synonyms }: Vocabulary): string {
  const { kind, text } = lexemes[at];
  const word = SYNONYMS.get(text) ?? synonyms?.find(([name]) => name === text)?.[1] ?? text;
  if (kind === "text") return "text";
  if (kind !== "word" || KEYWORDS.has(word) || constants?.includes(word)) return word;
  const isMember = lexemes[at - 1]?.text.endsWith(".") && lexemes[at - 2]?.text !== "this";
  // A student cannot rename the members of what is given.
  return isMember && (word === "length" || members?.includes(word)) ? word : "name";
}

/** How many lexemes to pass over from here. */
function noiseAt(lexemes: Lexeme[], at: number): number {
  const [before, { text }, after] = [lexemes[at - 1], lexemes[at], lexemes[at + 1]];
  if (PUNCTUATION.has(text) || MODIFIERS.has(text) || TYPES.has(text)) return 1;
  if (text === "[" && after?.text === "]") return 2;
  if (text === "|" && (after?.text === "null" || after?.text === "undefined")) return 2;
  // TypeScript's "this is not null".
  if (text === "!" && before && (after?.text === "." || [";", ",", ")"].includes(after?.text))) return 1;
  const prints = after?.text === "." && (text === "console" || (text === "System" && isStream(lexemes[at + 2])));
  return prints ? endOfCall(lexemes, at) - at : 0;
}

function isStream(lexeme: Lexeme | undefined): boolean {
  return lexeme?.text === "out" || lexeme?.text === "err";
}

function endOfCall(lexemes: Lexeme[], start: number): number {
  let depth = 0;
  for (let at = start; at < lexemes.length; at++) {
    const { text } = lexemes[at];
    if (text === "(") depth++;
    if ((text === ")" && --depth <= 0) || (text === ";" && depth === 0)) return at + 1;
  }
  return lexemes.length;
}
