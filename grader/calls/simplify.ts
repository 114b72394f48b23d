// Ways to make a case a little simpler, the boldest first. Whether the result is a fair case is for the caller to say.
import { type Call, type Json, NEW } from "./case.js";

/** Only a short list has each two of its items left out together. */
const LONGEST_FOR_PAIRS = 24;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

type Simplifier = (value: Json) => Iterable<Json>;

/** The arguments with items or characters left out of one of them. A grid stays a grid. */
export function withPartsLeftOut(args: Json[]): Iterable<Json[]> {
  return withOneChanged(args, shorter);
}

/** The arguments with smaller numbers or plainer letters. */
export function* withPlainerValues(args: Json[]): Iterable<Json[]> {
  yield relabelled(args) as Json[];
  yield* withOneChanged(args, plainer);
}

/** The calls without some of those before the last, and without the objects that are then not used. */
export function* withCallsLeftOut(calls: Call[]): Iterable<Call[]> {
  const last = calls[calls.length - 1];
  const optional = calls.slice(0, -1).filter(({ method }) => method !== NEW);
  const keeping = (kept: Call[]): Call[] => {
    const wanted = new Set([...kept, last]);
    const used = new Set([...wanted].map(({ on }) => on));
    const left = calls.filter((call) => wanted.has(call) || (call.method === NEW && used.has(call.on)));
    return used.size === 1 ? left.map(({ method, args }) => ({ method, args })) : left;
  };
  yield keeping(optional);
  for (const kept of withoutSlices(optional)) yield keeping(kept);
  // An item that is added and later removed can go only if both calls do.
  if (optional.length > LONGEST_FOR_PAIRS) return;
  for (const [index, first] of optional.entries()) {
    for (const second of optional.slice(index + 2))
      yield keeping(optional.filter((call) => call !== first && call !== second));
  }
}

/** With 1, 2, 3 for its numbers and a, b, c for its letters. What was equal stays so, and numbers keep their order. */
export function relabelled(value: Json): Json {
  const leaves = leavesOf(value);
  const numbers = [...new Set(leaves.filter((leaf) => typeof leaf === "number"))].sort((a, b) => a - b);
  const letters = [...new Set(leaves.flatMap((leaf) => (typeof leaf === "string" ? [...leaf] : [])))];
  const relabel = (item: Json): Json => {
    if (typeof item === "number") return numbers.indexOf(item) + (numbers[0] === 0 ? 0 : 1);
    if (typeof item === "string") return [...item].map((letter) => LETTERS[letters.indexOf(letter)] ?? letter).join("");
    if (typeof item !== "object" || item === null) return item;
    if (Array.isArray(item)) return item.map(relabel);
    return Object.fromEntries(Object.entries(item).map(([name, part]) => [name, relabel(part)]));
  };
  return relabel(value);
}

function leavesOf(value: Json): Json[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

function* shorter(value: Json): Iterable<Json> {
  if (typeof value === "string") for (const letters of withoutSlices([...value])) yield letters.join("");
  if (Array.isArray(value)) yield* withoutSlices(value);
  if (isGrid(value)) {
    for (const columns of withoutSlices([...value[0].keys()])) yield value.map((row) => columns.map((at) => row[at]));
    for (const both of withoutSlices([...value.keys()])) {
      if (value.length === value[0].length) yield both.map((row) => both.map((at) => value[row][at]));
    }
  } else yield* withOnePartChanged(value, shorter);
}

function* plainer(value: Json): Iterable<Json> {
  if (typeof value === "number") {
    yield* [0, 1, 2, Math.abs(value), Math.trunc(value), Math.trunc(value / 2), value - Math.sign(value)].map(
      (each) => each + 0,
    );
  }
  if (typeof value === "string") {
    for (const letter of new Set(value)) for (const plain of "abc") yield value.replaceAll(letter, plain);
  }
  if (value === true) yield false;
  yield* withOnePartChanged(value, plainer);
}

export function* withOnePartChanged(value: Json, simplify: Simplifier): Iterable<Json> {
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) return yield* withOneChanged(value, simplify);
  for (const [name, part] of Object.entries(value))
    for (const simpler of simplify(part)) yield { ...value, [name]: simpler };
}

export function* withOneChanged(items: Json[], simplify: Simplifier): Iterable<Json[]> {
  for (const [index, item] of items.entries()) for (const simpler of simplify(item)) yield items.with(index, simpler);
}

/** Without all of it, then each half, each quarter, and so on down to each item. */
function* withoutSlices<T>(items: T[]): Iterable<T[]> {
  for (let length = items.length; length > 0; length = length === 1 ? 0 : Math.ceil(length / 2)) {
    for (let start = 0; start < items.length; start += length) yield items.toSpliced(start, length);
  }
}

/** Rows of one length. */
export function isGrid(value: Json | undefined): value is Json[][] {
  if (!Array.isArray(value) || value.length === 0) return false;
  const [first] = value;
  return (
    Array.isArray(first) && first.length > 0 && value.every((row) => Array.isArray(row) && row.length === first.length)
  );
}
