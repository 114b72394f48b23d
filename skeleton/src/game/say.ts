// Every sentence of the game is in messages/, in one file for each language.
import english from "./messages/en.json" with { type: "json" };

/** The sentences of the player's language. The scripts that start the game fill this in. */
declare const TRANSLATIONS: Record<string, string> | undefined;

export type Code = keyof typeof english;

const sentences = { ...english, ...(typeof TRANSLATIONS === "undefined" ? {} : TRANSLATIONS) };

/** The sentence of this code, with each `{name}` in it replaced by its value. */
export function say(code: Code, values: Record<string, unknown> = {}): string {
  return sentences[code].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function isCode(text: string): text is Code {
  return Object.hasOwn(english, text);
}

/** Two sentences, one after the other. Not every language puts a space between them. */
export function inTurn(first: string, next: string): string {
  return say("two-sentences", { first, next });
}
