// Finds where a value differs from the right one, by the rules by which the two were compared.
import { type CallFailure, descriptionOf, type Json } from "../../calls/case.js";
import { sameValue } from "../../calls/compare.js";
import type { Comparison } from "../../calls/comparison.js";
import { say } from "../../messages/index.js";
import { clip } from "../lines.js";
import { codeOf, type Path, pathCode } from "./values.js";

const MAX_ITEMS = 3;
const MAX_ITEM = 40;

/** A value that the call got wrong: what it returned, or what it made of an argument. */
export interface Difference {
  /** Counted from 1. Absent for the value that was returned. */
  argument?: number;
  expected: Json;
  actual: Json;
  comparison: Comparison;
}

export function differencesOf({ expected, actual, tolerance, anyOrder }: CallFailure): Difference[] {
  const pairs = [
    { expected: expected.returned, actual: actual?.returned, comparison: { tolerance, anyOrder } },
    ...(expected.args ?? []).map((value, at) => ({
      argument: at + 1,
      expected: value,
      actual: actual?.args?.[at],
      comparison: { tolerance },
    })),
  ];
  return pairs.filter(
    (pair): pair is typeof pair & Difference =>
      pair.expected !== undefined &&
      pair.actual !== undefined &&
      !sameValue(pair.expected, pair.actual, pair.comparison),
  );
}

/** The way to the first part that differs, and the two texts or lists in which it lies. Empty where order does not count. */
export function firstDifference({ expected, actual, comparison }: Difference): { path: Path; within: [Json, Json] } {
  const within: [Json, Json] = [expected, actual];
  if (typeof expected === "string" && typeof actual === "string") {
    const [right, seen] = [[...expected], [...actual]];
    const at = right.findIndex((character, index) => character !== seen[index]);
    return { path: [at === -1 ? right.length : at], within };
  }
  const [right, seen] = within.map(partsOf);
  const isList = Array.isArray(expected);
  if (!right || !seen || isList !== Array.isArray(actual) || (isList && comparison.anyOrder))
    return { path: [], within };

  const inner = innerOf(comparison);
  const step = [...right.keys(), ...seen.keys()].find((key) => !sameValue(right.get(key), seen.get(key), inner));
  if (step === undefined) return { path: [], within };
  const [rightPart, seenPart] = [right.get(step), seen.get(step)];
  if (rightPart === undefined || seenPart === undefined) return { path: [step], within };
  const deeper = firstDifference({ expected: rightPart, actual: seenPart, comparison: inner });
  return { path: [step, ...deeper.path], within: deeper.path.length > 0 ? deeper.within : within };
}

/** Where to look, as sentences. */
export function locate(difference: Difference): string[] {
  const { expected, actual, comparison } = difference;
  const areLists = Array.isArray(expected) && Array.isArray(actual);
  if (areLists && comparison.anyOrder) {
    const inner = innerOf(comparison);
    const [missing, extra] = [unmatched(expected, actual, inner), unmatched(actual, expected, inner)];
    return [
      ...(missing.length > 0 ? [say("call.missing-items", { items: someOf(missing) })] : []),
      ...(extra.length > 0 ? [say("call.extra-items", { items: someOf(extra) })] : []),
    ];
  }
  const lengths =
    areLists && expected.length !== actual.length
      ? [say("call.list-length", { expected: expected.length, actual: actual.length })]
      : [];
  const { path, within } = firstDifference(difference);
  if (path.length === 0) return lengths;
  const [text] = within;
  if (typeof text !== "string") return [...lengths, say("call.differs-at", { path: clip(pathCode(path), 80) })];
  if (path.length > 1) return [...lengths, say("call.differs-at", { path: clip(pathCode(path.slice(0, -1)), 80) })];
  const lines = [...text].slice(0, Number(path[0])).join("").split("\n");
  if (!text.includes("\n")) return [say("call.differs-at-index", { index: path[0] })];
  return [say("call.differs-in-line", { line: lines.length, character: [...lines[lines.length - 1]].length + 1 })];
}

function innerOf({ tolerance, anyOrder }: Comparison): Comparison {
  return { tolerance, anyOrder: anyOrder === "deep" && anyOrder };
}

function partsOf(value: Json): Map<number | string, Json> | undefined {
  if (typeof value !== "object" || value === null || descriptionOf(value) !== undefined) return undefined;
  return new Map<number | string, Json>(Array.isArray(value) ? value.entries() : Object.entries(value));
}

/** The items that have no partner among the others. */
function unmatched(items: Json[], others: Json[], comparison: Comparison): Json[] {
  const free = [...others];
  return items.filter((item) => {
    const at = free.findIndex((other) => sameValue(item, other, comparison));
    if (at !== -1) free.splice(at, 1);
    return at === -1;
  });
}

function someOf(items: Json[]): string[] {
  const shown = items.slice(0, MAX_ITEMS).map((item) => clip(codeOf(item), MAX_ITEM));
  return items.length > MAX_ITEMS ? [...shown, "…"] : shown;
}
