import type { CaseRules } from "../exercise/case.js";
import { validatorOf } from "../files/schema.js";
import { type CallOutcome, type CallsCase, callsOf, isSequence } from "./case.js";
import { sameOutcome } from "./compare.js";
import type { TaskOutline } from "./outline.js";
import { weigh } from "./weigh.js";

/** A check compares the whole outcome of a call, so there is one field. */
const FIELD = "outcome";

export type CallRules = CaseRules<CallsCase, CallOutcome>;

export function callRules(task: TaskOutline): CallRules {
  return {
    fields: [FIELD],
    weigh,
    countCalls: (question) => (isSequence(question) ? question.calls.length : 1),
    questionOf: (question) => (isSequence(question) ? { calls: question.calls } : { args: question.args }),
    firstCalls: (answered, count) =>
      isSequence(answered)
        ? { calls: answered.calls.slice(0, count), expected: answered.expected.slice(0, count) }
        : answered,
    acceptOutcome: (sent) => (validatorOf<CallOutcome>("call-outcome")(sent) ? sent : undefined),
    isTraceEntry: (sent) => validatorOf("java-calls")(sent),
    findFault(answered, { outcomes, error }) {
      const calls = callsOf(answered);
      for (const [step, expected] of answered.expected.entries()) {
        const actual = outcomes[step];
        if (actual === undefined) return error && { kind: "error", step, error };
        if (!sameOutcome(task, calls[step].method, expected, actual))
          return { kind: "wrong", step, field: FIELD, actual };
      }
      return undefined;
    },
  };
}
