// Whether a call did what the reference's did.
import { type CallOutcome, descriptionOf, type Json, type Thrown } from "./case.js";
import type { Comparison } from "./comparison.js";
import { comparisonOf, type TaskOutline } from "./outline.js";

export function sameOutcome(task: TaskOutline, method: string, expected: CallOutcome, actual: CallOutcome): boolean {
  if (actual.lost) return true;
  const comparison = comparisonOf(task, method);
  const [right, seen] = [expected, actual].map((outcome) => comparedPart(task, method, outcome, expected));
  const sameResult =
    right.threw || seen.threw
      ? sameError(right.threw, seen.threw, comparison)
      : sameValue(right.returned, seen.returned, comparison);
  return sameResult && sameValue(right.args, seen.args, { tolerance: comparison.tolerance });
}

/** An outcome without what the task does not ask about, so that a student is not shown a difference that is none. */
export function comparedPart(
  task: TaskOutline,
  method: string,
  outcome: CallOutcome,
  expected: CallOutcome,
): CallOutcome {
  const isFree = task.returnsNothing.includes(method) || outcome.orUndefined;
  return {
    returned: expected.returned === undefined && !expected.threw && isFree ? undefined : outcome.returned,
    threw: outcome.threw,
    args: comparisonOf(task, method).compareArgs ? outcome.args : undefined,
  };
}

export function sameValue(expected: Json | undefined, actual: Json | undefined, comparison: Comparison = {}): boolean {
  if (expected === actual) return true;
  const { tolerance = 0, anyOrder } = comparison;
  if (typeof expected === "number" && typeof actual === "number") return Math.abs(expected - actual) <= tolerance;
  if (typeof expected !== "object" || typeof actual !== "object" || expected === null || actual === null) return false;

  const inner = { tolerance, anyOrder: anyOrder === "deep" && anyOrder };
  const same = (a: Json | undefined, b: Json | undefined): boolean => sameValue(a, b, inner);
  if (Array.isArray(expected) || Array.isArray(actual)) {
    if (!Array.isArray(expected) || !Array.isArray(actual) || expected.length !== actual.length) return false;
    const inOrder = expected.every((item, index) => same(item, actual[index]));
    return inOrder || (Boolean(anyOrder) && canBePaired(expected, actual, same));
  }
  if (descriptionOf(expected) !== descriptionOf(actual)) return false;
  const names = Object.keys(expected);
  return (
    names.length === Object.keys(actual).length &&
    names.every((name) => Object.hasOwn(actual, name) && same(expected[name], actual[name]))
  );
}

/** Java and TypeScript have few classes of error in common, so `sameName` knows what each calls the usual ones. */
function sameError(expected: Thrown | undefined, actual: Thrown | undefined, { throws }: Comparison): boolean {
  if (expected === undefined || actual === undefined) return false;
  if (throws === "message") return expected.message === actual.message;
  return throws !== "name" || sameName(expected.name, actual.name);
}

const JAVA_NAMES: Record<string, string> = {
  Error: ".*Exception",
  RangeError: "(IllegalArgument|IndexOutOfBounds|NoSuchElement|Arithmetic)Exception",
  TypeError: "IllegalArgumentException",
  SyntaxError: "(IllegalArgument|NumberFormat|Parse)Exception",
};

/** A pattern, for either language, of the names that count as this class of error. */
export function javaNamesOf(name: string): string {
  const spellings = [name, name.replace(/Error$/, "Exception")].map((each) => each.replace(/\W/g, "\\$&"));
  return [...new Set(spellings), ...(Object.hasOwn(JAVA_NAMES, name) ? [JAVA_NAMES[name]] : [])].join("|");
}

function sameName(expected: string, actual: string): boolean {
  return new RegExp(`^(${javaNamesOf(expected)})$`).test(actual);
}

/**
 * Whether each expected item can have an actual one to itself. With a tolerance an item may fit several, so one that is
 * taken is asked to move on to another that fits it.
 */
function canBePaired(expected: Json[], actual: Json[], same: (a: Json, b: Json) => boolean): boolean {
  const takenBy: (Json | undefined)[] = actual.map(() => undefined);
  const place = (item: Json, asked: Set<number>): boolean => {
    const free = actual.findIndex((other, at) => takenBy[at] === undefined && same(item, other));
    const index =
      free !== -1 ? free : actual.findIndex((other, at) => !asked.has(at) && same(item, other) && movesOn(at, asked));
    if (index !== -1) takenBy[index] = item;
    return index !== -1;
  };
  const movesOn = (at: number, asked: Set<number>): boolean => place(takenBy[at] as Json, asked.add(at));
  return expected.every((item) => place(item, new Set()));
}
