import { type CallsCase, callsOf, type Json } from "./case.js";

/** How hard a case is to take in: its calls, then its items and characters, then how odd they are. */
export function weigh(question: CallsCase): number[] {
  const calls = callsOf(question);
  const weight = { parts: 0, oddness: 0 };
  for (const { args, on } of calls) add([...args, ...(on ? [on] : [])], weight);
  return [calls.length, weight.parts, weight.oddness];
}

function add(value: Json, weight: { parts: number; oddness: number }): void {
  weight.parts++;
  if (typeof value === "number") {
    weight.oddness += Math.abs(value) + (value < 0 ? 0.5 : 0) + (Number.isInteger(value) ? 0 : String(value).length);
  } else if (typeof value === "string") {
    weight.parts += value.length;
    for (const character of value) weight.oddness += oddnessOf(character);
  } else if (typeof value === "object" && value !== null) {
    for (const item of Object.values(value)) add(item, weight);
  } else if (value === true) weight.oddness++;
}

const PLAINEST = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A letter is easier to read in a report than a space or a sign is. */
function oddnessOf(character: string): number {
  const place = PLAINEST.indexOf(character);
  return place === -1 ? PLAINEST.length + (character.codePointAt(0) ?? 0) : place;
}
