// Runs an author's own code, the reference or a wrong example, in the sandbox that submissions get.
import type { CallOutcome, CallsCase } from "../calls/case.js";
import type { CallRules } from "../calls/rules.js";
import { GraderError } from "../common/errors.js";
import type { NotRun } from "../contracts/run.js";
import type { CodeSubmission } from "../contracts/submission.js";
import type { Observation } from "../exercise/case.js";
import type { Setup } from "../runners/protocol.js";
import type { Runners } from "../runners/runners.js";

/** Shrinking asks about new cases for as long as a class is graded, so what is remembered has a bound. */
const MAX_REMEMBERED_CHARACTERS = 4_000_000;

type Seen = Observation<CallOutcome> | undefined;

export class Solution {
  private readonly byCase = new WeakMap<CallsCase, Seen>();
  private readonly byText = new Map<string, Seen>();
  private remembered = 0;

  constructor(
    private readonly submission: CodeSubmission,
    private readonly setup: Setup,
    private readonly runners: Runners,
  ) {}

  /** What it does with each case, all in one fresh copy. After a timeout, the later cases are not run. */
  async run(task: string, rules: CallRules, cases: CallsCase[]): Promise<Seen[] | NotRun> {
    const sets = cases.map((question) => [rules.questionOf(question)]);
    const answer = await this.runners.runAside(this.submission, this.setup, { task, rules, sets });
    if (answer.kind === "observed") return answer.sets.map(([observation]) => observation);
    if (answer.status === "grader-error") throw new GraderError(answer.error.message);
    return answer;
  }

  /** As `run`, for cases that it has not yet been asked about. Undefined where it could not be run. */
  async observe(task: string, rules: CallRules, cases: CallsCase[]): Promise<Seen[]> {
    const keyOf = (question: CallsCase): string => task + JSON.stringify(rules.questionOf(question));
    const fresh: CallsCase[] = [];
    for (const question of cases.filter((each) => !this.byCase.has(each))) {
      const key = keyOf(question);
      if (this.byText.has(key)) this.byCase.set(question, this.byText.get(key));
      else fresh.push(question);
    }

    const seen = fresh.length > 0 ? await this.run(task, rules, fresh) : [];
    for (const [index, question] of fresh.entries()) {
      const observation = Array.isArray(seen) ? seen[index] : undefined;
      if (observation === undefined) continue;
      this.byCase.set(question, observation);
      this.remember(keyOf(question), observation);
    }
    return cases.map((question) => this.byCase.get(question));
  }

  private remember(key: string, observation: Seen): void {
    this.remembered += key.length + JSON.stringify(observation).length;
    if (this.remembered > MAX_REMEMBERED_CHARACTERS) {
      this.byText.clear();
      this.remembered = 0;
    }
    this.byText.set(key, observation);
  }
}
