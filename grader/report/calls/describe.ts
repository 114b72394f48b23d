// Says in words what a function or a method did wrong.
import type { Call, CallFailure, Json, Thrown } from "../../calls/case.js";
import { plainLine } from "../../common/text.js";
import { say } from "../../messages/index.js";
import { clip, widthOf } from "../lines.js";
import { type Difference, differencesOf, locate } from "./difference.js";
import { callCode, codeOf } from "./values.js";

/** A longer call or value is left out of a sentence. The drawing below has it. */
const MAX_CALL = 48;
const MAX_VALUE = 24;
const MAX_MESSAGE = 120;

export function callsIn({ calls, args = [] }: CallFailure): NonNullable<CallFailure["calls"]> {
  return calls ?? [{ method: "", args }];
}

export function describeCalls(failure: CallFailure): string[] {
  const { subject, tolerance, anyOrder, actual } = failure;
  const calls = callsIn(failure);
  const call = shortCall(subject, calls[calls.length - 1]);
  const differences = differencesOf(failure);
  const isOrderFree = anyOrder && differences.some(({ argument }) => argument === undefined);
  return [
    ...(calls.length > 1 ? [say("call.last-goes-wrong", { count: calls.length })] : []),
    ...(actual === undefined ? [say("call.stopped", { call })] : describeEnding(call, failure)),
    ...differences.flatMap((difference) => describeDifference(call, difference, calls[calls.length - 1])),
    ...(isOrderFree ? [say(anyOrder === "deep" ? "call.any-order-deep" : "call.any-order")] : []),
    ...(tolerance && differences.length > 0 ? [say("call.tolerance", { tolerance })] : []),
  ];
}

/** Whether the sentences hold both values in full. */
function isShort({ expected, actual }: Difference): boolean {
  return [expected, actual].every((value) => widthOf(codeOf(value)) <= MAX_VALUE);
}

/** An error with as much of it as is compared. */
export function errorCode({ name, message }: Thrown, throws: CallFailure["throws"] = "message"): string {
  return plainLine(name, MAX_MESSAGE) + (throws === "message" ? `(${clip(codeOf(message), MAX_MESSAGE)})` : "");
}

/** Where one call returned a value and the other did not, or they threw different errors. */
function describeEnding(call: string, { expected, actual = {}, throws }: CallFailure): string[] {
  const [right, seen] = [expected.returned, actual.returned];
  const { threw } = actual;
  const place = threw?.line ? [say("call.thrown-at", { place: `${plainLine(threw.file ?? "")}:${threw.line}` })] : [];
  if (expected.threw) {
    const wanted = {
      kind: String(throws),
      name: plainLine(expected.threw.name),
      message: clip(codeOf(expected.threw.message), MAX_MESSAGE),
    };
    // Then the error is right, and an argument is wrong.
    const isRight = throws === "message" ? threw?.message === expected.threw.message : throws !== "name";
    if (threw && (isRight || (throws === "name" && threw.name === expected.threw.name))) return [];
    if (threw) return [say("call.wrong-error", { call, error: errorCode(threw), ...wanted }), ...place];
    if (seen === undefined) return [say("call.no-error", { call, ...wanted })];
    return [say("call.value-for-error", { call, actual: shortValue(seen), ...wanted })];
  }
  if (threw && right === undefined) return [say("call.error-for-nothing", { call, error: errorCode(threw) }), ...place];
  if (right === undefined)
    return seen === undefined ? [] : [say("call.value-for-nothing", { call, actual: shortValue(seen) })];
  if (threw)
    return [say("call.error-for-value", { call, error: errorCode(threw), expected: shortValue(right) }), ...place];
  return seen === undefined ? [say("call.nothing-for-value", { call, expected: shortValue(right) })] : [];
}

function describeDifference(call: string, difference: Difference, { args }: Call): string[] {
  const { argument, expected, actual } = difference;
  const short = isShort(difference);
  const where = short && !difference.comparison.anyOrder ? [] : locate(difference);
  const values = { call, expected: codeOf(expected), actual: codeOf(actual) };
  if (argument === undefined)
    return [short ? say("call.returned", values) : say("call.wrong-value", { call }), ...where];
  const given = codeOf(args[argument - 1] ?? null);
  const which = { call, argument, only: args.length === 1 };
  if (given === values.expected) return [say("call.changed-argument", which), ...where];
  if (given === values.actual) return [say("call.unchanged-argument", which)];
  return [say("call.wrong-argument", which), ...where];
}

/** The call as the sentences name it. */
export function shortCall(subject: string, call: Call): string {
  const code = callCode(subject, call);
  return widthOf(code) <= MAX_CALL ? code : callCode(subject, call, ["…"]);
}

function shortValue(value: Json): string {
  return clip(codeOf(value), 2 * MAX_VALUE);
}
