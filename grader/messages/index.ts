// The engine's own catalogue, and the ways to put several messages together.
import { addCatalogue } from "./catalogue.js";
import english from "./en.json" with { type: "json" };
import type { Value, Worded } from "./message.js";

export type Code = keyof typeof english;

export const { say, worded, coded } = addCatalogue(english);
export { currentLocale, inLocale, sentence, sentenceOf, translated, word } from "./catalogue.js";

/** A value that reads "a, b and c", or "a, b or c". */
export function listOf(items: Value[], conjunction: "and" | "or" = "and"): Value {
  if (items.length < 2) return items;
  return coded(`list.${conjunction}`, { first: items.slice(0, -1), last: items[items.length - 1] });
}

/** A stored message as a value of another. */
export function asValue({ code, values, message }: Worded): Value {
  return code === undefined ? message : { code, ...(values && { values }) };
}

/** Whole sentences as one message. */
export function inTurn([first, ...rest]: Worded[]): Worded {
  return rest.reduce((all, next) => worded("list.sentences", { first: asValue(all), next: asValue(next) }), first);
}

/** Whole sentences as one paragraph. Not every language puts a space between two. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  const said = sentences.filter((text): text is string => Boolean(text));
  return said.length === 0 ? "" : said.reduce((first, next) => say("list.sentences", { first, next }));
}
