// Turns codes into sentences. A catalogue is a JSON file of ICU messages by their codes, one file for each language.
import { format } from "./format.js";
import type { Catalogue, Message, Value, Values, Worded } from "./message.js";

export const ENGLISH = "en";

/** The ways to speak from one catalogue. They take only the codes that it has. */
export interface Speaker<Code extends string> {
  /** The sentence in the reader's language, to show at once. */
  say(code: Code, values?: Values): string;
  /** The message with its English sentence, to store in a result. */
  worded(code: Code, values?: Values): Worded & Message;
  /** The message alone, to be a value of another. */
  coded(code: Code, values?: Values): Message;
}

const catalogues = new Map<string, Catalogue[]>();
const ownTexts = new Map<string, Map<string, string>>();
let reader = ENGLISH;

/** Makes the English sentences of the engine or of an exercise known. An exercise begins its codes with its id. */
export function addCatalogue<Code extends string>(sentences: Record<Code, string>): Speaker<Code> {
  addTranslations(ENGLISH, sentences);
  return {
    say: (code, values) => sentenceIn(reader, { code, values }),
    worded: (code, values) => word({ code, values }),
    coded: (code, values) => ({ code, ...(values && { values }) }),
  };
}

/** What is added later comes first. A code that a language lacks is said in English. */
export function addTranslations(locale: string, sentences: Catalogue): void {
  catalogues.set(locale, [sentences, ...(catalogues.get(locale) ?? [])]);
}

/** The reader's language: English, except within `inLocale`. */
export function currentLocale(): string {
  return reader;
}

/** Has `show` speak this language. It must not be asynchronous, or other work would speak that language too. */
export function inLocale<T>(locale: string | undefined, show: () => T): T {
  const before = reader;
  reader = locale ?? before;
  try {
    return show();
  } finally {
    reader = before;
  }
}

/** Adds its English sentence to a message. It throws for an unknown code, and for a missing value. */
export function word<T extends Message>(message: T): T & Worded {
  return { ...message, message: sentenceIn(ENGLISH, message) };
}

/** A message in the reader's language. */
export function sentence(message: Message): string {
  return sentenceIn(reader, message);
}

/** What to show for a stored message. Another version may have written it, so its English is always the way out. */
export function sentenceOf({ message, code, values }: Worded): string {
  if (code === undefined || reader === ENGLISH || find(reader, code) === undefined) return message;
  try {
    return sentenceIn(reader, { code, values });
  } catch {
    return message;
  }
}

/** A text that is stored with no code, such as a mistake of release 1. It is translated only while it is that code's English. */
export function translated(code: string, text: string): string {
  return find(ENGLISH, code) === text ? sentenceOf({ message: text, code }) : text;
}

/**
 * Makes known how an exercise says its own texts, such as the titles of its checks. They go by their English, and are
 * plain text. With `yields`, those that are already known stay.
 */
export function addOwnTexts(locale: string, texts: Record<string, string>, { yields = false } = {}): void {
  const [known, added] = [ownTexts.get(locale) ?? [], Object.entries(texts)];
  ownTexts.set(locale, new Map(yields ? [...added, ...known] : [...known, ...added]));
}

/** A translation may have `{number}` for the one number in a text that an instructor can change. */
export function ownText(english: string): string {
  const texts = ownTexts.get(reader);
  const [number = ""] = /\d+/.exec(english) ?? [];
  return texts?.get(english) ?? texts?.get(english.replace(/\d+/, "{number}"))?.replace("{number}", number) ?? english;
}

export function hasMessage(code: string): boolean {
  return find(ENGLISH, code) !== undefined;
}

function find(locale: string, code: string): string | undefined {
  return catalogues.get(locale)?.find((catalogue) => Object.hasOwn(catalogue, code))?.[code];
}

function sentenceIn(locale: string, { code, values = {} }: Message): string {
  const own = find(locale, code);
  const text = own ?? find(ENGLISH, code);
  if (text === undefined) throw new Error(`No catalogue has the message "${code}".`);
  const filled = Object.entries(values).map(([name, value]) => [name, textOf(locale, value)]);
  return format(text, own === undefined ? ENGLISH : locale, Object.fromEntries(filled));
}

function textOf(locale: string, value: Value): string | number {
  if (typeof value !== "object") return typeof value === "boolean" ? String(value) : value;
  if (!Array.isArray(value)) return sentenceIn(locale, value);
  return value.map((item) => textOf(locale, item)).join(sentenceIn(locale, { code: "list.comma" }));
}
