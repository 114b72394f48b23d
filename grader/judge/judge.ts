import { randomUUID } from "node:crypto";
import { hasHistory, questionOf } from "../../skeleton/checks/calls.js";
import type { Check, Observation, Task } from "../../skeleton/checks/case.js";
import { decide, failuresOf, type Verdict } from "../../skeleton/checks/verdict.js";
import type { TaskResult } from "../common/result.js";
import type { Batch, NotRun, Observed, Run } from "../common/run.js";
import { passOnFailures } from "./credit.js";
import { gatherEvidence } from "./evidence.js";
import type { Expected } from "./expected.js";
import { Explainer, type Explanation } from "./explain.js";
import type { Inquiry } from "./investigate.js";
import { Prober } from "./prober.js";
import { scoreCheck, scoreTask, ungradedTask } from "./scoring.js";

export interface Judging {
  run: Run;
  expected: Expected;
  /** False gives the points alone, with no failure in any check. */
  explain?: boolean;
}

/** Checks that are run together, in one copy of the submission's state. */
interface Group {
  checks: Check[];
  batch: Batch;
}

const CANNOT_BE_RUN = "A hidden check reached code that cannot be run.";
const HIDDEN_ERRORS: Partial<Record<NotRun["status"], string>> = {
  timeout: "The code did not finish on a hidden check. Look for a loop that never ends.",
  "grader-error": "The grader failed on a hidden check. This is no fault of the submission. Grade it again.",
};

const groupsByTask = new WeakMap<Task, Group[]>();
/** A runner gives the same object for equal observations of a batch, as those of right solutions are. */
const decided = new WeakMap<Observed, { answers: Observed[]; verdicts: Map<string, Verdict> }>();

export async function judgeTask(task: Task, judging: Judging): Promise<TaskResult> {
  const groups = groupsOf(task);
  const observed = new Map<string, Observation[]>();
  const answers: Observed[] = [];
  for (const group of groups) {
    const answer = await judging.run(group.batch);
    if (answer.kind === "not-run") return notRun(task, answer, group);
    answers.push(answer);
    for (const [index, { id }] of group.checks.entries()) observed.set(id, answer.sets[index]);
  }

  const verdicts = decideOnce(task, answers, observed);
  const explanations = new Map<string, Explanation>();
  const explainer = new Explainer();
  // Public failures are explained first and from public cases alone, so nothing of a hidden case can reach them.
  const seen: Check[] = [];
  for (const {
    checks,
    batch: { hidden },
  } of judging.explain === false ? [] : groups) {
    seen.push(...checks);
    let inquiry: Inquiry | undefined;
    for (const check of checks) {
      const verdict = verdicts.get(check.id);
      if (verdict?.kind !== "failed" || check.credited) continue;
      inquiry ??= inquire(task, seen, observed, { ...judging, run: (batch) => judging.run({ ...batch, hidden }) });
      const others = () => failuresOf(check, task.checks, observed);
      explanations.set(check.id, await explainer.explain({ check, failed: verdict.failed, others }, inquiry));
    }
  }
  const results = task.checks.flatMap((check) => {
    const verdict = verdicts.get(check.id);
    return verdict ? scoreCheck(check, verdict, explanations.get(check.id)) : [];
  });
  return scoreTask(task.id, results);
}

function decideOnce({ checks }: Task, answers: Observed[], observed: Map<string, Observation[]>): Map<string, Verdict> {
  const known = decided.get(answers[0]);
  if (known?.answers.every((answer, index) => answer === answers[index])) return known.verdicts;
  const verdicts = passOnFailures(checks, decide(checks, observed));
  decided.set(answers[0], { answers, verdicts });
  return verdicts;
}

function inquire(
  task: Task,
  checks: Check[],
  observed: Map<string, Observation[]>,
  { run, expected }: Judging,
): Inquiry {
  return {
    prober: new Prober(task.id, run, expected),
    evidence: gatherEvidence(checks, observed),
    longCases: checks.flatMap(({ cases }) => cases.filter(hasHistory)),
  };
}

/** Which error a hidden board leads to, and on which line, could tell something about that board. */
function notRun(task: Task, { status, error }: NotRun, { batch }: Group): TaskResult {
  return ungradedTask(task, status, batch.hidden ? { message: HIDDEN_ERRORS[status] ?? CANNOT_BE_RUN } : error);
}

/**
 * The public checks, then the hidden ones. A runner is sent their boards and never their answers.
 * The public group is run even when it is empty: what goes wrong there owes nothing to a hidden board, and can be shown.
 */
function groupsOf(task: Task): Group[] {
  const groups =
    groupsByTask.get(task) ??
    [false, true]
      .map((hidden) => ({ hidden, checks: task.checks.filter((check) => check.hidden === hidden) }))
      .filter(({ hidden, checks }) => !hidden || checks.length > 0)
      .map(({ hidden, checks }) => {
        const sets = checks.map(({ cases }) => cases.map(questionOf));
        return { checks, batch: { task: task.id, key: randomUUID(), sets, hidden } };
      });
  groupsByTask.set(task, groups);
  return groups;
}
