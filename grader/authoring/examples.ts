// Reads a case as an author writes or generates it.
import { inspect } from "node:util";
import { type Call, type CallsCase, type Json, NEW } from "../calls/case.js";
import { LONGEST_VALUE } from "../calls/typescript/encode.js";

const DEEPEST = 100;
const CALL_NAME = /^(?:([a-z]\w*)\.)?([A-Za-z_$][\w$]*)$/;

/** Its message says what is wrong with the case and how to mend it. The caller adds where the case stands. */
export class CaseProblem extends Error {}

export function caseOf(example: unknown, isClass: boolean): CallsCase {
  if (!Array.isArray(example)) {
    const form = isClass
      ? 'a list of calls, such as [["push", 1], ["pop"]]'
      : "a list of arguments, even if there is only one";
    const fix = isClass
      ? "Generate them with calls({...})."
      : "Write [ ] around an example, and fc.tuple( ) around a generator.";
    throw new CaseProblem(`A case is ${form}, but this is ${show(example)}. ${fix}`);
  }
  const question = isClass ? { calls: sequenceOf(example) } : { args: example.map((value) => jsonOf(value, 0)) };
  if (JSON.stringify(question).length > LONGEST_VALUE) {
    throw new CaseProblem(`A case may have ${LONGEST_VALUE} characters as JSON, and this has more. Make it smaller.`);
  }
  return question;
}

/** An object whose first call is not `new` is made with no arguments. */
function sequenceOf(written: unknown[]): Call[] {
  const calls: Call[] = [];
  const made = new Set<string | undefined>();
  for (const each of written) {
    const [name, ...rest]: unknown[] = Array.isArray(each) ? each : [];
    const [, on, method] = (typeof name === "string" && CALL_NAME.exec(name)) || [];
    if (method === undefined) {
      throw new CaseProblem(
        `A call is written ["method", ...arguments], but this is ${show(each)}. A case is a list of such calls.`,
      );
    }
    if (method !== NEW && !made.has(on)) calls.push({ ...(on && { on }), method: NEW, args: [] });
    if (method === NEW && made.has(on)) {
      throw new CaseProblem(
        '"new" has to be the first call on its object. For a second object, write "b.new" and "b.method".',
      );
    }
    made.add(on);
    calls.push({ ...(on && { on }), method, args: rest.map((value) => jsonOf(value, 0)) });
  }
  return calls.length > 0 ? calls : [{ method: NEW, args: [] }];
}

/** A copy, so that the case is what a sandbox will see. */
function jsonOf(value: unknown, depth: number): Json {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value + 0;
  if (depth > DEEPEST) throw cannotCross(value, "It contains itself, or is nested too deep. Write it as a flat list.");
  if (Array.isArray(value)) return Array.from(value, (item) => jsonOf(item, depth + 1));
  if (typeof value === "object" && [null, Object.prototype].includes(Object.getPrototypeOf(value))) {
    const fields = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(fields.map(([name, item]) => [name, jsonOf(item, depth + 1)]));
  }
  if (typeof value === "number") throw cannotCross(value, "Use finite numbers: give fc.double noNaN, min and max.");
  if (value === undefined) throw cannotCross(value, "Use null, or leave the argument out.");
  throw cannotCross(value, "Use numbers, text, true, false, null, lists and plain objects.");
}

function cannotCross(value: unknown, fix: string): CaseProblem {
  return new CaseProblem(`${show(value)} cannot cross into the sandbox, since it is not JSON. ${fix}`);
}

function show(value: unknown): string {
  return inspect(value, {
    depth: 1,
    breakLength: Number.POSITIVE_INFINITY,
    maxArrayLength: 5,
    maxStringLength: 40,
  }).slice(0, 120);
}
