// The cases that a failure may be shrunk to. They stay within what the author's generators could make, so that a student
// is never shown an input that the assignment rules out.
import type * as fc from "fast-check";
import { type Call, type CallsCase, isSequence, type Json, NEW } from "../calls/case.js";
import { relabelled, withCallsLeftOut, withPartsLeftOut, withPlainerValues } from "../calls/simplify.js";
import type { Example } from "./define.js";
import { caseOf } from "./examples.js";

export type Generator = fc.Arbitrary<Example> & { argumentsByMethod?: Record<string, fc.Arbitrary<Example>> };

/** How fast-check made a case, which it needs to know to shrink one that was mapped or chained. */
const origins = new WeakMap<object, { generator: Generator; made: fc.Value<Example> }>();

/** The case that a generator made. `smallerCases` can then go on from it as fast-check would. */
export function generatedCase(generator: Generator, made: fc.Value<Example>, isClass: boolean): CallsCase {
  const question = caseOf(made.value, isClass);
  origins.set(identityOf(question), { generator, made });
  return question;
}

/** With no generator to say what is allowed, it only leaves things out, and never all of a list or a text. */
export function* smallerCases(question: CallsCase, generators: Generator[]): Iterable<CallsCase> {
  if (isSequence(question)) {
    for (const calls of smallerSequences(question.calls, generators)) yield { calls };
  } else if (generators.length === 0) {
    const empties = countEmpty(question.args);
    for (const args of withPartsLeftOut(question.args)) if (countEmpty(args) <= empties) yield { args };
  } else {
    for (const args of smallerArguments(question.args, generators)) yield { args };
  }

  const origin = origins.get(identityOf(question));
  if (origin === undefined || origin.generator.argumentsByMethod) return;
  for (const made of origin.generator.shrink(origin.made.value_, origin.made.context)) {
    yield generatedCase(origin.generator, made, isSequence(question));
  }
}

function* smallerArguments(args: Json[], generators: fc.Arbitrary<Example>[]): Iterable<Json[]> {
  for (const simpler of [withPartsLeftOut(args), withPlainerValues(args)]) {
    for (const candidate of simpler) if (couldMake(generators, candidate)) yield candidate;
  }
  for (const generator of generators.filter((each) => couldMake([each], args))) {
    for (const { value } of generator.shrink(args, undefined)) yield value as Json[];
  }
}

function* smallerSequences(calls: Call[], generators: Generator[]): Iterable<Call[]> {
  const free = generators.flatMap(({ argumentsByMethod }) => (argumentsByMethod ? [argumentsByMethod] : []));
  // A generator of the author's own may keep to rules, such as never taking from an empty stack.
  if (free.length === 0 && generators.length > 0) return;
  yield* withCallsLeftOut(calls);

  const generatorsOf = ({ method }: Call): fc.Arbitrary<Example>[] =>
    free.flatMap((byMethod) => (Object.hasOwn(byMethod, method) ? byMethod[method] : []));
  const plain = relabelled(calls.map(({ args }) => args)) as Json[][];
  yield calls.map((call, at) => (couldMake(generatorsOf(call), plain[at]) ? { ...call, args: plain[at] } : call));
  for (const [at, call] of calls.entries()) {
    for (const args of smallerArguments(call.args, generatorsOf(call))) yield calls.with(at, { ...call, args });
  }
}

/** Whether a generator could have made the case. Where there is none, any case may be fair. */
export function isAllowed(question: CallsCase, generators: Generator[]): boolean {
  if (generators.length === 0) return true;
  if (!isSequence(question)) return couldMake(generators, question.args);
  return question.calls.every(({ method, args }) => {
    const byMethod = generators.flatMap(({ argumentsByMethod }) => argumentsByMethod?.[method] ?? []);
    return couldMake(byMethod, args) || (method === NEW && args.length === 0);
  });
}

function couldMake(generators: fc.Arbitrary<Example>[], args: Json[]): boolean {
  return generators.some((generator): boolean => generator.canShrinkWithoutContext(args));
}

function countEmpty(value: Json): number {
  if (typeof value !== "object" || value === null) return value === "" ? 1 : 0;
  const parts = Object.values(value);
  return parts.length === 0 ? 1 : parts.reduce<number>((sum, part) => sum + countEmpty(part), 0);
}

/** The part of a case that stays the same object when the case is answered or cut short. */
function identityOf(question: CallsCase): object {
  return isSequence(question) ? question.calls[0] : question.args;
}
