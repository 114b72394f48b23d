import type { Observed, Run, RunOrder, Trace, Trail } from "../../contracts/run.js";
import type { AnsweredCase, Case, CaseRules, Observation, Outcome } from "../../exercise/case.js";
import type { TaskLogic } from "../../exercise/task.js";

/** Each of these costs as much as many hundreds of ordinary cases. */
const MAX_COSTLY_ERRORS = 4;
const MAX_RUNS = 250;

/** A case and what the code did with it. */
export interface Trial<C = Case, O = Outcome> {
  case: AnsweredCase<C, O>;
  observation: Observation<O>;
}

export type TracedTrial<C = Case, O = Outcome> = Trial<C, O> & { trace?: Trace };

/** Tries further cases on one task, for shrinking and naming. It remembers answers, and its total cost is bounded. */
export class Prober<C extends Case = Case, O extends Outcome = Outcome> {
  /** A run gave no observations, so a case that is absent from the trials may not have passed. */
  interrupted = false;
  readonly rules: CaseRules<C, O>;
  private readonly known = { together: new Map<string, Trial<C, O>>(), alone: new Map<string, Trial<C, O>>() };
  private runs = 0;
  private costlyErrors = 0;

  constructor(
    readonly task: TaskLogic<C, O>,
    private readonly run: Run,
  ) {
    this.rules = task.rules;
  }

  /**
   * Runs the cases in one fresh copy of the submission.
   * Those that have no right answer, that come after a timeout, or that are past the bounds, are left out.
   */
  together(cases: C[]): Promise<Trial<C, O>[]> {
    return this.tryCases(cases, this.known.together);
  }

  /** Runs one case in a fresh copy, where no other case can have left anything behind. */
  async alone(question: C): Promise<Trial<C, O> | undefined> {
    return (await this.tryCases([question], this.known.alone))[0];
  }

  /** As `alone`, with the trace. This is never refused for its cost. */
  async trace(answered: AnsweredCase<C, O>): Promise<TracedTrial<C, O> | undefined> {
    const observed = await this.observe([answered], { trace: true });
    return observed && { case: answered, observation: observed.sets[0][0], trace: observed.trace };
  }

  /** The lines that run for each of these cases, as far as they were reached. This is never refused for its cost. */
  async trails(cases: C[]): Promise<Trail[]> {
    return (await this.observe(cases, { cover: true }))?.trails ?? [];
  }

  /** The cases that have been tried side by side. */
  get tried(): Trial<C, O>[] {
    return [...this.known.together.values()];
  }

  private async tryCases(cases: C[], known: Map<string, Trial<C, O>>): Promise<Trial<C, O>[]> {
    const keys = cases.map((question) => this.keyOf(question));
    const fresh = new Map(cases.map((question, index) => [keys[index], question]));
    for (const key of keys) if (known.has(key)) fresh.delete(key);

    if (fresh.size > 0 && this.costlyErrors < MAX_COSTLY_ERRORS && this.runs++ < MAX_RUNS) {
      const answers = await this.task.answer([...fresh.values()]);
      const answered = [...fresh].flatMap(([key, question], index) => {
        const expected = answers[index];
        return expected ? { key, case: { ...this.rules.questionOf(question), expected } } : [];
      });
      const observed = answered.length > 0 ? await this.observe(answered.map((each) => each.case)) : undefined;
      answered.forEach(({ key, case: question }, index) => {
        const observation = observed?.sets[index][0];
        if (observation === undefined) return;
        if (observation.error?.kind === "timeout" || observation.error?.kind === "memory") this.costlyErrors++;
        known.set(key, { case: question, observation });
      });
    }
    // A trial holds the very case that was asked for, not an equal one: its maker may have noted how to go on from it.
    return cases.flatMap((question, index) => {
      const trial = known.get(keys[index]);
      return trial ? { ...trial, case: { ...this.rules.questionOf(question), expected: trial.case.expected } } : [];
    });
  }

  private async observe(cases: C[], extras?: Pick<RunOrder, "trace" | "cover">): Promise<Observed<O> | undefined> {
    if (this.interrupted) return undefined;
    // Each case is a set of its own, so that a crash in one does not stop the next.
    const sets = cases.map((question) => [this.rules.questionOf(question)]);
    const answer = await this.run({ task: this.task.id, rules: this.rules, sets, ...extras });
    this.interrupted = answer.kind !== "observed";
    return answer.kind === "observed" ? answer : undefined;
  }

  private keyOf(question: C): string {
    return JSON.stringify(this.rules.questionOf(question));
  }
}
