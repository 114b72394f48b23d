import { questionOf } from "../../skeleton/checks/calls.js";
import type { AnsweredCase, Case, Observation, TaskId } from "../../skeleton/checks/case.js";
import type { Observed, Run } from "../common/run.js";
import type { Expected } from "./expected.js";

/** Each of these costs as much as many hundreds of ordinary cases. */
const MAX_COSTLY_ERRORS = 4;
const MAX_RUNS = 250;

/** A case and what the code did with it. */
export interface Trial {
  case: AnsweredCase;
  observation: Observation;
}

/** Tries further cases on one task, for shrinking and naming. It remembers answers, and its total cost is bounded. */
export class Prober {
  /** A run gave no observations, so a case that is absent from the trials may not have passed. */
  interrupted = false;
  private readonly known = { together: new Map<string, Trial>(), alone: new Map<string, Trial>() };
  private runs = 0;
  private costlyErrors = 0;

  constructor(
    readonly task: TaskId,
    private readonly run: Run,
    private readonly expected: Expected,
  ) {}

  answer(question: Case): AnsweredCase {
    return { ...questionOf(question), expected: this.expected(this.task, question) };
  }

  /** Runs the cases in one fresh copy of the submission. Those after a timeout, or past the bounds, are left out. */
  together(cases: Case[]): Promise<Trial[]> {
    return this.tryCases(cases, this.known.together);
  }

  /** Runs one case in a fresh copy, where no other case can have left anything behind. */
  async alone(question: Case): Promise<Trial | undefined> {
    return (await this.tryCases([question], this.known.alone))[0];
  }

  /** As `alone`, with the moves and the output. This is never refused for its cost. */
  async trace(question: Case): Promise<(Trial & Pick<Observed, "trace">) | undefined> {
    const observed = await this.observe([question], true);
    return observed && { case: this.answer(question), observation: observed.sets[0][0], trace: observed.trace };
  }

  private async tryCases(cases: Case[], known: Map<string, Trial>): Promise<Trial[]> {
    const keys = cases.map(keyOf);
    const fresh = new Map(cases.map((question, index) => [keys[index], question]));
    for (const key of keys) if (known.has(key)) fresh.delete(key);

    if (fresh.size > 0 && this.costlyErrors < MAX_COSTLY_ERRORS && this.runs++ < MAX_RUNS) {
      const observed = await this.observe([...fresh.values()], false);
      [...fresh].forEach(([key, question], index) => {
        const observation = observed?.sets[index][0];
        if (observation === undefined) return;
        if (observation.error?.kind === "timeout" || observation.error?.kind === "memory") this.costlyErrors++;
        known.set(key, { case: this.answer(question), observation });
      });
    }
    return keys.flatMap((key) => known.get(key) ?? []);
  }

  private async observe(cases: Case[], trace: boolean): Promise<Observed | undefined> {
    if (this.interrupted) return undefined;
    // Each case is a set of its own, so that a crash in one does not stop the next.
    const sets = cases.map((question) => [questionOf(question)]);
    const answer = await this.run({ task: this.task, sets, trace });
    this.interrupted = answer.kind !== "observed";
    return answer.kind === "observed" ? answer : undefined;
  }
}

function keyOf(question: Case): string {
  return JSON.stringify(questionOf(question));
}
