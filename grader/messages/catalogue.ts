// Turns codes into sentences. A catalogue is a JSON file of ICU messages by their codes, one file for each language.
import { IntlMessageFormat } from "intl-messageformat";
import type { Message, Values, Worded } from "./message.js";

/** The ways to speak from one catalogue. They take only the codes that it has. */
export interface Speaker<Code extends string> {
  /** The sentence, to show at once. */
  say(code: Code, values?: Values): string;
  /** The message with its English sentence, to store in a result. */
  worded(code: Code, values?: Values): Worded & Message;
}

const english = new Map<string, string>();
const parsed = new Map<string, IntlMessageFormat>();

/** Makes the English sentences of the engine or of an exercise known. An exercise begins its codes with its id. */
export function addCatalogue<Code extends string>(sentences: Record<Code, string>): Speaker<Code> {
  for (const [code, sentence] of Object.entries<string>(sentences)) english.set(code, sentence);
  return { say: (code, values) => format({ code, values }), worded: (code, values) => word({ code, values }) };
}

/** Adds its English sentence to a message that came from a runner. */
export function word<T extends Message>(message: T): T & Worded {
  return { message: format(message), ...message };
}

/** What to show for a stored message. */
export function sentenceOf({ message }: Worded): string {
  return message;
}

function format({ code, values = {} }: Message): string {
  const sentence = english.get(code);
  if (sentence === undefined) throw new Error(`No catalogue has the message "${code}".`);
  if (!sentence.includes("{")) return sentence;
  const message = parsed.get(sentence) ?? new IntlMessageFormat(sentence, "en", undefined, { ignoreTag: true });
  parsed.set(sentence, message);
  const filled = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? format(value) : value,
  ]);
  return String(message.format(Object.fromEntries(filled)));
}
