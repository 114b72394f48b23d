import { stripVTControlCharacters } from "node:util";
import { distance } from "fastest-levenshtein";

// Control characters but tab and newline, the marks that reorder text, and the two code points that XML forbids.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Makes untrusted text safe to store and show: no colour codes, no control characters, at most `limit` long. */
export function plainText(text: string, limit = Number.POSITIVE_INFINITY): string {
  const cut = text.length > limit ? `${text.slice(0, limit)}…` : text;
  return stripVTControlCharacters(cut).replaceAll("\r\n", "\n").replace(UNPRINTABLE, "\ufffd").toWellFormed();
}

/** As `plainText`, on one line. */
export function plainLine(text: string, limit?: number): string {
  return plainText(text, limit).replace(/[\t\n]+/g, " ");
}

/** Orders by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** The choice that `word` is probably a misspelling of. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const [best] = choices
    .map((choice) => {
      const known = choice.toLowerCase();
      const isPart = typed.length > 3 && (known.includes(typed) || typed.includes(known));
      return { choice, edits: Math.min(distance(typed, known), isPart ? 2 : Number.POSITIVE_INFINITY) };
    })
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(2, word.length / 3) ? best.choice : undefined;
}

/** A sentence to end an error about an unknown word. */
export function suggest(word: string, choices: readonly string[]): string {
  const guess = nearest(word, choices);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  const shown = choices.slice(0, 12).map((choice) => `"${choice}"`);
  return `Use one of ${shown.join(", ")}${choices.length > shown.length ? ", …" : "."}`;
}
