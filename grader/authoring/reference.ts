// Takes the answers from an author's reference, and refuses a reference whose answers could not be graded against.

import { join } from "node:path";
import { type CallOutcome, type CallsCase, callsOf, descriptionOf, type Json, NEW } from "../calls/case.js";
import { sameOutcome } from "../calls/compare.js";
import { comparisonOf, type TaskOutline } from "../calls/outline.js";
import { literal } from "../calls/pasted-test.js";
import type { CallRules } from "../calls/rules.js";
import { ITSELF } from "../calls/typescript/encode.js";
import { UsageError } from "../common/errors.js";
import { plainLine } from "../common/text.js";
import type { SourceError } from "../contracts/result.js";
import type { CodeSubmission } from "../contracts/submission.js";
import type { AnsweredCase, Observation } from "../exercise/case.js";
import { findDefinition } from "../judge/diagnosis/definition.js";
import type { Solution } from "./solution.js";

/** They are not JSON, but they can be compared by their names. */
const COMPARABLE = ["NaN", "Infinity", "-Infinity", "undefined", ITSELF];
const MAX_SHOWN = 200;

/** Why an outcome cannot be an answer, and where in the reference that shows. */
interface Objection extends Partial<SourceError> {
  problem: string;
}

export class Reference {
  constructor(
    private readonly folder: string,
    readonly submission: CodeSubmission,
    private readonly solution: Solution,
  ) {}

  /** The answers to cases that an author chose. Each is asked twice, and any that has no answer is a `UsageError`. */
  async answerAll(
    task: TaskOutline,
    rules: CallRules,
    cases: CallsCase[],
  ): Promise<AnsweredCase<CallsCase, CallOutcome>[]> {
    const answered: AnsweredCase<CallsCase, CallOutcome>[] = [];
    if (cases.length === 0) return answered;
    const seen = await this.solution.run(task.id, rules, [...cases, ...cases.toReversed()]);
    if (!Array.isArray(seen))
      throw this.errorFor(task, { ...seen.error, problem: `The reference cannot be run. ${seen.error.message}` });

    for (const [index, question] of cases.entries()) {
      const [first, second] = [seen[index], seen[seen.length - 1 - index]];
      const objection = first && objectionTo(task, question, first);
      if (objection) throw this.errorFor(task, objection);
      if (first) answered.push({ ...question, expected: first.outcomes });
      if (first && second && !agree(task, question, first, second)) {
        const problem = `The reference gives two answers to ${describe(task, question)}. Keep chance, the clock and what earlier calls left behind out of it.`;
        throw this.errorFor(task, { problem });
      }
    }
    return answered;
  }

  /** The answers to cases that shrinking made up. One that the reference fails on is no fair case, and has none. */
  async answer(task: TaskOutline, rules: CallRules, cases: CallsCase[]): Promise<(CallOutcome[] | undefined)[]> {
    const seen = await this.solution.observe(task.id, rules, cases);
    return seen.map((each, index) => (each && !objectionTo(task, cases[index], each) ? each.outcomes : undefined));
  }

  private errorFor(task: TaskOutline, { problem, file, line }: Objection): UsageError {
    const { files } = this.submission;
    const place =
      file !== undefined && line !== undefined ? { file, line } : findDefinition(task.class ?? task.id, files);
    return new UsageError(
      `${join(this.folder, "reference", place?.file ?? files[0].path)}:${place?.line ?? 1}: ${problem}`,
    );
  }
}

function objectionTo(
  task: TaskOutline,
  question: CallsCase,
  { outcomes, error }: Observation<CallOutcome>,
): Objection | undefined {
  const calls = callsOf(question);
  const onCall = (step: number): string => describe(task, question, step);
  const throwsUnasked = (step: number, message: string): string =>
    `The reference throws on ${onCall(step)}: ${message.replace(/\.?$/, ".")} Mend it, or leave that case out. If it is meant to throw, give the task "throws: true".`;

  for (const [step, { threw, returned, args }] of outcomes.entries()) {
    if (threw && !comparisonOf(task, calls[step].method).throws)
      return { ...threw, problem: throwsUnasked(step, threw.message) };
    const odd = oddityIn([returned ?? null, args ?? null]);
    if (odd) {
      const problem = `On ${onCall(step)}, the reference gives ${odd}, which cannot cross out of the sandbox. Use numbers, text, true, false, null, lists and plain objects; for a set, a list with "anyOrder: true".`;
      return { problem };
    }
  }
  if (error === undefined) return undefined;
  const step = outcomes.length;
  if (error.kind === "other") return { ...error, problem: throwsUnasked(step, error.message) };
  const fix =
    error.kind === "timeout"
      ? 'Mend the loop, make the cases smaller, or give the task more "steps".'
      : "Mend it, or make the case smaller.";
  return { ...error, problem: `The reference does not finish on ${onCall(step)}. ${error.message} ${fix}` };
}

function agree(
  task: TaskOutline,
  question: CallsCase,
  first: Observation<CallOutcome>,
  second: Observation<CallOutcome>,
): boolean {
  // The second round may be cut short because all the steps of one run are used up, which says nothing of the answer.
  if (second.error) return second.error.kind === "timeout";
  const calls = callsOf(question);
  return first.outcomes.every((outcome, step) => sameOutcome(task, calls[step].method, outcome, second.outcomes[step]));
}

function oddityIn(value: Json): string | undefined {
  const described = descriptionOf(value);
  if (described !== undefined) return COMPARABLE.includes(described) ? undefined : described;
  return typeof value === "object" && value !== null ? Object.values(value).map(oddityIn).find(Boolean) : undefined;
}

/** A case up to one of its calls, as code. */
function describe(task: TaskOutline, question: CallsCase, step = Number.POSITIVE_INFINITY): string {
  const shown = callsOf(question)
    .slice(0, step + 1)
    .map(({ on, method, args }) => {
      const name = method === "" ? task.id : method === NEW ? `new ${task.class}` : on ? `${on}.${method}` : method;
      return `${name}(${args.map((value) => literal(value)).join(", ")})`;
    });
  return plainLine(shown.join(", "), MAX_SHOWN);
}
