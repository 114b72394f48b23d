// Cases near those that an author wrote, for mutants that the written ones let through. Slips hide at boundaries, so
// the numbers of the reference's own source are tried, with their neighbours.
import { type Call, type CallsCase, callsOf, isSequence, type Json, NEW } from "../calls/case.js";
import { withCallsLeftOut, withOneChanged, withOnePartChanged, withPartsLeftOut } from "../calls/simplify.js";
import type { SourceFile } from "../contracts/submission.js";
import { codeLines } from "../source/masking.js";

const MAX_CASES = 3000;
/** Each of these many cases of a round is changed again in the next. */
const MAX_PARENTS = 40;
const ROUNDS = 2;

export function nearbyCases(cases: CallsCase[], reference: SourceFile[]): CallsCase[] {
  const numbers = reference
    .flatMap(
      ({ text }) =>
        codeLines(text)
          .join("\n")
          .match(/(?<![\w.])\d+(\.\d+)?/g) ?? [],
    )
    .map(Number);
  const constants = [...new Set(numbers.flatMap((number) => [number - 1, number, number + 1]))].filter(
    (number) => number >= 0,
  );
  const found = new Map<string, CallsCase>();
  let parents = cases;
  for (let round = 1; round <= ROUNDS; round++) {
    const chosen = spread(parents, MAX_PARENTS);
    const share = MAX_CASES / ROUNDS / chosen.length;
    parents = chosen.flatMap((question) => spread(first(changed(question, chosen, constants), MAX_CASES), share));
    for (const question of parents) found.set(JSON.stringify(callsOf(question)), question);
  }
  return [...found.values()];
}

function* changed(question: CallsCase, others: CallsCase[], constants: number[]): Iterable<CallsCase> {
  const vary = (value: Json): Iterable<Json> => varied(value, constants);
  if (!isSequence(question)) {
    const { args } = question;
    for (const list of [withOneChanged(args, vary), withPartsLeftOut(args)])
      for (const each of list) yield { args: each };
    for (const [{ args: theirs }] of others.map(callsOf)) {
      for (const at of theirs.keys()) if (at < args.length) yield { args: args.with(at, theirs[at]) };
    }
    return;
  }
  const { calls } = question;
  const objects = new Set(calls.map(({ on }) => on));
  const canFollow = ({ on, method }: Call): boolean => method !== NEW && objects.has(on);
  for (const other of others) yield { calls: [...calls, ...callsOf(other).filter(canFollow)] };
  for (const fewer of withCallsLeftOut(calls)) yield { calls: fewer };
  for (const [at, call] of calls.entries()) {
    if (canFollow(call)) yield { calls: calls.toSpliced(at, 0, call) };
    for (const args of withOneChanged(call.args, vary)) yield { calls: calls.with(at, { ...call, args }) };
  }
}

/** A number keeps its sign, since an assignment often rules negative ones out. */
function* varied(value: Json, constants: number[]): Iterable<Json> {
  if (typeof value === "boolean") yield !value;
  if (typeof value === "number") {
    const sizes = [Math.abs(value) + 1, Math.max(0, Math.abs(value) - 1), 2 * Math.abs(value), ...constants];
    yield* sizes
      .filter((size) => Number.isInteger(size) || !Number.isInteger(value))
      .map((size) => (value < 0 ? 0 - size : size));
  }
  if (typeof value === "string") for (const letters of rearranged([...value])) yield letters.join("");
  if (Array.isArray(value)) yield* rearranged(value);
  yield* withOnePartChanged(value, (part) => varied(part, constants));
}

/** Backwards, twice over, and with each item doubled or made a long run. */
function* rearranged<T>(items: T[]): Iterable<T[]> {
  yield items.toReversed();
  yield [...items, ...items];
  for (const [at, item] of items.entries())
    for (const more of [1, 10]) yield items.toSpliced(at, 0, ...Array<T>(more).fill(item));
}

function first<T>(items: Iterable<T>, most: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) >= most) break;
  return taken;
}

/** About this many, from all along the list. */
function spread<T>(items: T[], most: number): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, at) => at % stride === 0);
}
