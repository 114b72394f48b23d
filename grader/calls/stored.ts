// An exercise of the default binding, made from what a handout stores: answers, and what each wrong example did.
import { sha256 } from "../common/hash.js";
import type { AnsweredCase, Observation } from "../exercise/case.js";
import type { StoredKind } from "../exercise/stored.js";
import type { TaskLogic } from "../exercise/task.js";
import { compareWeights } from "../judge/shrinking/weight.js";
import { callBindings } from "./bindings.js";
import { type CallOutcome, type CallsCase, callsOf } from "./case.js";
import { CallExplainer } from "./explainer.js";
import { MistakeNamer, type WrongExample } from "./mistakes.js";
import type { Outline } from "./outline.js";
import { callRules } from "./rules.js";

type Answered = AnsweredCase<CallsCase, CallOutcome>;

/** What an example did with a case: 0 for the right thing, null if that is not known, or else its first fault. */
export type StoredFault = 0 | null | { step: number; actual: CallOutcome } | { step: number; error: string };

export interface StoredCallsTask {
  id: string;
  /** Further cases, to which a failure can be shrunk. The lightest come first. */
  smallCases: Answered[];
  /** The `digestOf` each case on which the examples were tried. */
  tried: string[];
  /** `faults` is in the order of `tried`. */
  examples: { mistake: string; faults: StoredFault[] }[];
}

/** As `schemas/handout-calls.schema.json` describes it. */
export interface StoredCalls {
  outline: Outline;
  tasks: StoredCallsTask[];
}

export const STORED_CALLS: StoredKind<StoredCalls> = {
  id: "calls",
  schemas: { data: "handout-calls", case: "call-case" },
  bindings: ({ outline }) => callBindings(outline),
  task: (data, id, cases) => restoreTask(data, id, cases as Answered[]),
};

export function digestOf(question: CallsCase): string {
  return sha256(textOf(question)).slice(0, 10);
}

function restoreTask(
  { outline, tasks }: StoredCalls,
  id: string,
  cases: Answered[],
): TaskLogic<CallsCase, CallOutcome> | undefined {
  const [task, stored] = [outline.tasks.find((each) => each.id === id), tasks.find((each) => each.id === id)];
  if (task === undefined || stored === undefined) return undefined;
  const rules = callRules(task);
  const smallCases = stored.smallCases.filter((each) => rules.countCalls(each) === each.expected.length);
  const find = finderOf([...smallCases, ...cases]);
  const places = new Map(stored.tried.map((digest, at) => [digest, at]));
  const examples = stored.examples
    .filter(({ mistake }) => Object.hasOwn(outline.mistakes, mistake))
    .map(
      ({ mistake, faults }): WrongExample => ({
        mistake,
        behaviour: async (_, questions) =>
          questions.map((question) => {
            const known = find(question);
            const fault = known && faults[places.get(known.digest) ?? -1];
            return known && observationOf(known.expected.slice(0, rules.countCalls(question)), fault);
          }),
      }),
    );
  const namer = new MistakeNamer(task, rules, examples);
  const smallerCases = (question: CallsCase): CallsCase[] => {
    const limit = rules.weigh(question);
    return smallCases.filter((each) => compareWeights(rules.weigh(each), limit) < 0);
  };
  return {
    id,
    rules,
    answer: async (questions) => questions.map((each) => find(each)?.expected.slice(0, rules.countCalls(each))),
    explainer: () => new CallExplainer({ outline, task, rules, namer, smallerCases }),
  };
}

/** Finds the known case that is this one, or that begins with its calls. The index is made when a failure first needs it. */
function finderOf(known: Answered[]): (question: CallsCase) => (Answered & { digest: string }) | undefined {
  let byText: Map<string, Answered & { digest: string }> | undefined;
  return (question) => {
    byText ??= new Map(known.map((each) => [textOf(each), { ...each, digest: digestOf(each) }]));
    const text = textOf(question);
    return byText.get(text) ?? [...byText].find(([other]) => other.startsWith(text))?.[1];
  };
}

/** A line for each call, so that the text of a case begins with that of its first calls. */
function textOf(question: CallsCase): string {
  return callsOf(question)
    .map(({ on, method, args }) => `${JSON.stringify([on, method, args])}\n`)
    .join("");
}

function observationOf(right: CallOutcome[], fault: StoredFault | undefined): Observation<CallOutcome> | undefined {
  if (fault === null || fault === undefined) return undefined;
  if (fault === 0 || fault.step >= right.length) return { outcomes: right };
  const outcomes = right.slice(0, fault.step);
  return "actual" in fault
    ? { outcomes: [...outcomes, fault.actual] }
    : { outcomes, error: { kind: fault.error, message: "" } };
}
