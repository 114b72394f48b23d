// One task of an exercise.ts, as the engine wants it.

import { type CallOutcome, type CallsCase, callsOf, isSequence, NEW } from "../calls/case.js";
import { type TaskOutline, usesSetting } from "../calls/outline.js";
import { literal } from "../calls/pasted-test.js";
import type { CallRules } from "../calls/rules.js";
import { suggest } from "../common/text.js";
import type { AnsweredCase } from "../exercise/case.js";
import type { RubricCheck, TaskDefinition } from "../exercise/exercise.js";
import type { JsonFile } from "../files/json-file.js";
import { CheckCases } from "./check-cases.js";
import type { DefinitionFile } from "./definition-file.js";
import { CaseProblem, caseOf } from "./examples.js";
import { nearbyCases } from "./nearby-cases.js";
import type { Reference } from "./reference.js";
import { type Generator, isAllowed, smallerCases } from "./smaller-cases.js";

/** For each check with a generator. */
const WIDER_CASES = 1000;

type Answered = AnsweredCase<CallsCase, CallOutcome>;

export class AuthoredTask implements Omit<TaskDefinition<CallsCase, CallOutcome>, "explainer"> {
  readonly id: string;
  checks: RubricCheck[] = [];
  private readonly sources: Map<string, CheckCases>;
  private readonly fixed = new Map<string, Answered[]>();

  constructor(
    private readonly definition: DefinitionFile,
    readonly outline: TaskOutline,
    readonly rules: CallRules,
    private readonly reference: Reference,
  ) {
    this.id = outline.id;
    const ids = Object.keys(definition.value.tasks[this.id].checks);
    this.sources = new Map(ids.map((check) => [check, new CheckCases(definition, this.id, check)]));
  }

  /** Has the reference answer the fixed cases, and learns from them which methods return nothing. */
  async prepare(): Promise<void> {
    const returns = new Map<string, boolean>();
    for (const [check, source] of this.sources) {
      const cases = await this.answerAll(source.fixed());
      this.fixed.set(check, cases);
      for (const answered of cases) {
        for (const [step, { method }] of callsOf(answered).entries()) {
          returns.set(method, returns.get(method) || answered.expected[step].returned !== undefined);
        }
      }
    }
    this.outline.returnsNothing = [...returns].filter(([, some]) => !some).map(([method]) => method);
    this.requireSense([...returns.keys()]);
    this.checks = this.rubric();
  }

  async casesOf(check: string, seed: string | null): Promise<Answered[]> {
    const fixed = this.fixed.get(check) ?? [];
    const seeded = seed === null ? [] : await this.answerAll(this.sources.get(check)?.seeded(seed) ?? []);
    return distinct([...fixed, ...seeded]);
  }

  async widerCases(): Promise<Answered[]> {
    const sources = [...this.sources.values()];
    const generators = sources.flatMap(({ generator }) => generator ?? []);
    const nearby = nearbyCases([...this.fixed.values()].flat(), this.reference.submission.files);
    const cases = distinct([
      ...sources.flatMap((source) => source.generated("wider", WIDER_CASES)),
      ...nearby.filter((question) => isAllowed(question, generators)),
    ]);
    const answers = await this.answer(cases);
    return cases.flatMap((question, index) => (answers[index] ? { ...question, expected: answers[index] } : []));
  }

  answer(cases: CallsCase[]): Promise<(CallOutcome[] | undefined)[]> {
    return this.reference.answer(this.outline, this.rules, cases);
  }

  smallerCases(question: CallsCase, checks: { id: string }[]): Iterable<CallsCase> {
    const generatorsOf = (ids: string[]): Generator[] => ids.flatMap((id) => this.sources.get(id)?.generator ?? []);
    return smallerCases(question, generatorsOf(checks.map(({ id }) => id)));
  }

  async readFixture(file: JsonFile<{ args?: unknown; calls?: unknown }>): Promise<Answered> {
    const isClass = this.outline.class !== undefined;
    const [needed, unwanted] = isClass ? (["calls", "args"] as const) : (["args", "calls"] as const);
    if (file.value[unwanted] !== undefined)
      throw file.errorAt([unwanted], `A fixture for ${this.id} has "${needed}" instead.`);
    if (file.value[needed] === undefined)
      throw file.errorAt([], `"${needed}" is missing. Write the case there, as an example of exercise.ts.`);
    try {
      return (await this.answerAll([caseOf(file.value[needed], isClass)]))[0];
    } catch (error) {
      throw error instanceof CaseProblem ? file.errorAt([needed], error.message) : error;
    }
  }

  writeFixture(question: Answered): { args?: CallOutcome["args"]; calls?: CallOutcome["args"] } {
    if (!isSequence(question)) return { args: question.args };
    return { calls: question.calls.map(({ on, method, args }) => [on ? `${on}.${method}` : method, ...args]) };
  }

  generalCheck(): string {
    return (this.checks.findLast(({ hidden }) => !hidden) ?? this.checks[0]).id;
  }

  howToAdd(question: Answered): string[] {
    const { args, calls: all } = this.writeFixture(question);
    const calls = all?.filter((call) => JSON.stringify(call) !== JSON.stringify([NEW]));
    return [
      `To catch it, add this to the "examples" of a check of ${this.id}, or rule it out with a generator:`,
      `  ${literal(args ?? calls ?? [])}`,
    ];
  }

  private answerAll(cases: CallsCase[]): Promise<Answered[]> {
    return this.reference.answerAll(this.outline, this.rules, distinct(cases));
  }

  private rubric(): RubricCheck[] {
    const written = Object.entries(this.definition.value.tasks[this.id].checks);
    const onlyThrows = (check: string): boolean =>
      (this.fixed.get(check) ?? []).every((answered) =>
        callsOf(answered).every(({ method }, step) => method === NEW || answered.expected[step].threw),
      );
    const checks = written.map(([id, { title, points, hidden, requires = [] }], index): RubricCheck => {
      const earlier = written.slice(0, index).map(([other]) => other);
      const unknown = requires.findIndex((other) => !earlier.includes(other));
      if (unknown !== -1) {
        const advice = earlier.length > 0 ? suggest(requires[unknown], earlier) : "Remove it, or move this check down.";
        throw this.definition.errorAt(
          ["tasks", this.id, "checks", id, "requires", unknown],
          `No earlier check of this task has this id. ${advice}`,
        );
      }
      return { id, title, points, hidden, compares: this.rules.fields, requires: [...requires] };
    });
    // A stub throws too, so a check that asks for nothing else counts only for code that is sometimes right on another.
    const other =
      checks.find(({ id, hidden }) => !onlyThrows(id) && !hidden) ?? checks.find(({ id }) => !onlyThrows(id));
    return checks.map((check) => (other && onlyThrows(check.id) ? { ...check, requiresSome: [other.id] } : check));
  }

  /** Refuses a setting that would be ignored, and a task in which nothing would be compared. */
  private requireSense(methods: string[]): void {
    const { outline, definition } = this;
    const place = ["tasks", this.id];
    for (const method of Object.keys(outline.methods ?? {})) {
      if (outline.class === undefined)
        throw definition.errorAt(
          [...place, "methods"],
          'Only a class has methods. Add "class", or set this on the task.',
        );
      if (!methods.includes(method))
        throw definition.errorAt(
          [...place, "methods", method],
          `No case calls this method. ${suggest(method, methods)}`,
        );
    }
    const isSeen =
      outline.returnsNothing.length < methods.length ||
      usesSetting(outline, "compareArgs") ||
      usesSetting(outline, "throws");
    if (isSeen) return;
    const fix = outline.class
      ? "Have its cases call a method that returns something."
      : 'If it changes its arguments in place, add "compareArgs: true".';
    throw definition.errorAt(
      place,
      `The reference returns nothing on any case, so there is nothing to compare. ${fix}`,
    );
  }
}

function distinct<T extends CallsCase>(cases: T[]): T[] {
  const byText = new Map<string, T>();
  for (const question of cases) {
    const text = JSON.stringify(callsOf(question));
    if (!byText.has(text)) byText.set(text, question);
  }
  return [...byText.values()];
}
