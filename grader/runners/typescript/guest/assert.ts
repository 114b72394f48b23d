// `node:assert`. It judges as Node's does, since a right solution must not fail its own assertions.
import { show } from "./printing.js";

type Comparison = (actual: unknown, expected: unknown) => boolean;
type Message = string | Error;

class AssertionError extends Error {
  override name = "AssertionError";
  code = "ERR_ASSERTION";
}

// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means.
const looselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** `within` holds the pairs that are being compared, so that a value which holds itself does not recurse for ever. */
export function deeplyEqual(a: unknown, b: unknown, isStrict = true, within: unknown[][] = []): boolean {
  if (!isObject(a) || !isObject(b))
    return isStrict ? Object.is(a, b) : !isObject(a) && !isObject(b) && looselyEqual(a, b);
  if (a === b || within.some((pair) => pair[0] === a && pair[1] === b)) return true;
  const kindOf = isStrict ? Object.getPrototypeOf : (value: object) => Object.prototype.toString.call(value);
  if (kindOf(a) !== kindOf(b) || (Array.isArray(a) && a.length !== b.length)) return false;
  if ((a instanceof Date || a instanceof RegExp || a instanceof Error) && `${a}${+a}` !== `${b}${+b}`) return false;

  const same: Comparison = (x, y) => deeplyEqual(x, y, isStrict, [...within, [a, b]]);
  if (a instanceof Map || a instanceof Set) {
    const [ours, theirs] = [a, b].map((each) => [...(each as unknown as Iterable<unknown>)]);
    const takeMatch = (item: unknown): boolean => {
      const at = theirs.findIndex((other) => same(item, other));
      return at !== -1 && theirs.splice(at, 1).length === 1;
    };
    return ours.every(takeMatch) && theirs.length === 0;
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]));
}

function fail(message: Message = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

/** For an assertion that was given no message. The host has its sentence. */
function failure(claim: string, values: Record<string, string>): Error {
  return Object.assign(new AssertionError("Failed"), { said: { code: `thrown.assert-${claim}`, values } });
}

function ok(value: unknown, message?: Message): void {
  if (!value) fail(message ?? failure("true", { actual: show(value, 1) }));
}

function asserting(
  holds: Comparison,
  relation: string,
): (actual: unknown, expected: unknown, message?: Message) => void {
  return (actual, expected, message) => {
    if (!holds(actual, expected))
      fail(message ?? failure(relation, { actual: show(actual, 1), expected: show(expected, 1) }));
  };
}

/** An assertion and its opposite, such as `equal` and `notEqual`. */
function both(name: string, holds: Comparison): object {
  return {
    [name]: asserting(holds, "equal"),
    [`not${name[0].toUpperCase()}${name.slice(1)}`]: asserting((a, b) => !holds(a, b), "not-equal"),
  };
}

/** Which error it is, is not looked at. */
function throws(work: () => unknown): void {
  try {
    work();
  } catch {
    return;
  }
  fail(failure("throws", {}));
}

export function makeAssert(isStrict: boolean): object {
  const matches: Comparison = (text, pattern) => (pattern as RegExp).test(text as string);
  const assert = (value: unknown, message?: Message): void => ok(value, message);
  return Object.assign(assert, {
    ...both("equal", isStrict ? Object.is : looselyEqual),
    ...both("deepEqual", (a, b) => deeplyEqual(a, b, isStrict)),
    ...both("strictEqual", Object.is),
    ...both("deepStrictEqual", deeplyEqual),
    match: asserting(matches, "match"),
    doesNotMatch: asserting((text, pattern) => !matches(text, pattern), "not-match"),
    doesNotThrow: (work: () => unknown) => void work(),
    ifError: (error: Error | null | undefined) => (error === null || error === undefined ? undefined : fail(error)),
    ok,
    fail,
    throws,
    AssertionError,
    strict: isStrict ? assert : makeAssert(true),
  });
}
