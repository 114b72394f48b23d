// Writes a value as JSON inside the sandbox. `JSON.stringify` will not do: it obeys a `toJSON`, and it turns NaN, a Map
// and a promise into things that could pass for a right answer.
import { NOT_JSON } from "../case.js";

/** In characters of JSON, for one call. */
export const LONGEST_VALUE = 200_000;
/** The description of the object that a method was called on, where the method returns it. */
export const ITSELF = "the object itself";
const DEEPEST = 200;

const { stringify } = JSON;
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { keys } = Object;
const KINDS: [{ [Symbol.hasInstance](value: unknown): boolean }, string][] = [
  [Promise, "a promise"],
  [Map, "a Map"],
  [Set, "a Set"],
  [Date, "a Date"],
  [RegExp, "a RegExp"],
  [Error, "an Error"],
];
const TOO_LARGE = {};

let room = 0;

export function encode(value: unknown): string {
  room = LONGEST_VALUE;
  try {
    return write(value, 0);
  } catch (thrown) {
    if (thrown !== TOO_LARGE) throw thrown;
    return described("something too large, or that contains itself");
  }
}

function write(value: unknown, depth: number): string {
  const text = typeof value === "object" && value !== null ? undefined : writePlain(value);
  room -= text === undefined ? 2 : text.length + 1;
  if (room < 0 || depth > DEEPEST) throw TOO_LARGE;
  return text ?? writeObject(value as object, depth + 1);
}

function writePlain(value: unknown): string {
  // `value - value` is NaN for NaN and for the infinities.
  if (typeof value === "number") return value - value === 0 ? `${value}` : described(`${value}`);
  if (typeof value === "string") return stringify(value);
  if (typeof value === "boolean" || value === null) return `${value}`;
  return described(value === undefined ? "undefined" : `a ${typeof value}`);
}

function writeObject(value: object, depth: number): string {
  let text = "";
  if (isArray(value) || isView(value)) {
    const items = value as ArrayLike<unknown>;
    for (let at = 0; at < items.length; at++) text += (at > 0 ? "," : "") + write(items[at], depth);
    return `[${text}]`;
  }
  for (let at = 0; at < KINDS.length; at++)
    if (value instanceof (KINDS[at][0] as typeof Object)) return described(KINDS[at][1]);
  if (typeof (value as Iterator<unknown>).next === "function") return described("an iterator");

  const names = keys(value);
  for (let at = 0; at < names.length; at++) {
    const item = (value as Record<string, unknown>)[names[at]];
    if (item !== undefined) text += `${text === "" ? "" : ","}${write(names[at], depth)}:${write(item, depth)}`;
  }
  return `{${text}}`;
}

export function described(words: string): string {
  return `{"${NOT_JSON}":"${words}"}`;
}
