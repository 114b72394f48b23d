// Judges one task of one submission: it has the cases run, decides the checks, and has each failure explained.

import { randomUUID } from "node:crypto";
import type { TaskResult } from "../contracts/result.js";
import type { NotRun, Observed, Run, RunOrder } from "../contracts/run.js";
import type { SourceFile } from "../contracts/submission.js";
import type { Observation } from "../exercise/case.js";
import type { Check, Task } from "../exercise/task.js";
import { worded } from "../messages/index.js";
import type { Explanation, Inquiry } from "./diagnosis/explainer.js";
import { addSuspects } from "./diagnosis/suspects.js";
import { passOnFailures } from "./scoring/credit.js";
import { scoreCheck, scoreTask, ungradedTask } from "./scoring/points.js";
import { decide, failuresOf, type Verdict } from "./scoring/verdict.js";
import { Prober } from "./shrinking/prober.js";

export interface Judging {
  run: Run;
  /** The submission's source, for the lines that an explanation shows. */
  files?: SourceFile[];
  /** False gives the points alone, with no failure in any check. */
  explain?: boolean;
  /** False leaves the suspect lines out of each failure. */
  suspects?: boolean;
}

/** Checks that are run together, in one copy of the submission's state. */
interface Group {
  checks: Check[];
  order: RunOrder;
}

const groupsByTask = new WeakMap<Task, Group[]>();
/** A runner gives the same object for equal observations of a group, as those of right solutions are. */
const decided = new WeakMap<Observed, { answers: Observed[]; verdicts: Map<string, Verdict> }>();

export async function judgeTask(task: Task, judging: Judging): Promise<TaskResult> {
  const { run, files = [], explain = true, suspects = true } = judging;
  const groups = groupsOf(task);
  const observed = new Map<string, Observation[]>();
  const answers: Observed[] = [];
  for (const group of groups) {
    const answer = await run(group.order);
    if (answer.kind === "not-run") return notRun(task, answer, group);
    answers.push(answer);
    for (const [index, { id }] of group.checks.entries()) observed.set(id, answer.sets[index]);
  }

  const verdicts = decideOnce(task, answers, observed);
  const explanations = new Map<string, Explanation>();
  const explainer = task.explainer();
  // Public failures are explained first and from public cases alone, so nothing of a hidden case can reach them.
  let seen: Check[] = [];
  for (const {
    checks,
    order: { hidden },
  } of explain ? groups : []) {
    seen = [...seen, ...checks];
    let inquiry: Inquiry | undefined;
    for (const check of checks) {
      const verdict = verdicts.get(check.id);
      if (verdict?.kind !== "failed" || check.credited) continue;
      inquiry ??= { prober: new Prober(task, (order) => run({ ...order, hidden })), checks: seen, observed, files };
      const others = () => failuresOf(check, { rules: task.rules, checks: task.checks, observed });
      explanations.set(check.id, await explainer.explain({ check, failed: verdict.failed, others }, inquiry));
    }
    if (inquiry && suspects && !hidden) await addSuspects(explanations, inquiry);
  }
  const results = task.checks.flatMap((check) => {
    const verdict = verdicts.get(check.id);
    return verdict ? scoreCheck(check, verdict, explanations.get(check.id)) : [];
  });
  return scoreTask(task.id, results);
}

/** What a runner is asked, to grade this task. */
export function ordersOf(task: Task): RunOrder[] {
  return groupsOf(task).map(({ order }) => order);
}

function decideOnce(
  { rules, checks }: Task,
  answers: Observed[],
  observed: Map<string, Observation[]>,
): Map<string, Verdict> {
  const known = decided.get(answers[0]);
  if (known?.answers.every((answer, index) => answer === answers[index])) return known.verdicts;
  const verdicts = passOnFailures(checks, decide({ rules, checks, observed }));
  decided.set(answers[0], { answers, verdicts });
  return verdicts;
}

/** Which error a hidden case leads to, and on which line, could tell something about that case. */
function notRun(task: Task, { status, error }: NotRun, { order }: Group): TaskResult {
  const vague =
    status === "grader-error" ? worded("run.grader-failed-on-hidden") : worded("run.on-hidden-check", { status });
  return ungradedTask(task, status, order.hidden ? vague : error);
}

/**
 * The public checks, then the hidden ones. A runner is sent their cases and never their answers.
 * The public group is run even when it is empty: what goes wrong there owes nothing to a hidden case, and can be shown.
 */
function groupsOf(task: Task): Group[] {
  const { id, rules } = task;
  const groups =
    groupsByTask.get(task) ??
    [false, true]
      .map((hidden) => ({ hidden, checks: task.checks.filter((check) => check.hidden === hidden) }))
      .filter(({ hidden, checks }) => !hidden || checks.length > 0)
      .map(({ hidden, checks }) => {
        const sets = checks.map(({ cases }) => cases.map((answered) => rules.questionOf(answered)));
        return { checks, order: { task: id, rules, key: randomUUID(), sets, hidden } };
      });
  groupsByTask.set(task, groups);
  return groups;
}
