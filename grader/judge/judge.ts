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

const groupsByTask = new WeakMap<Task, Group[]>();
/** A runner gives the same object for equal observations of a batch, as those of right solutions are. */
const decided = new WeakMap<Observed, { answers: Observed[]; verdicts: Map<string, Verdict> }>();

export async function judgeTask(task: Task, judging: Judging): Promise<TaskResult> {
  const groups = groupsOf(task);
  const observed = new Map<string, Observation[]>();
  const answers: Observed[] = [];
  for (const group of groups) {
    const answer = await judging.run(group.batch);
    if (answer.kind === "not-run") return notRun(task, answer, group === groups[0]);
    answers.push(answer);
    for (const [index, { id }] of group.checks.entries()) observed.set(id, answer.sets[index]);
  }

  const verdicts = decideOnce(task, answers, observed);
  const explanations = new Map<string, Explanation>();
  const explainer = new Explainer();
  // Public failures are explained first and from public cases alone, so nothing of a hidden case can reach them.
  const seen: Check[] = [];
  for (const { checks } of judging.explain === false ? [] : groups) {
    seen.push(...checks);
    let inquiry: Inquiry | undefined;
    for (const check of checks) {
      const verdict = verdicts.get(check.id);
      if (verdict?.kind !== "failed" || check.credited) continue;
      inquiry ??= inquire(task, seen, observed, judging);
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

/** Which error a hidden board leads to could tell something about that board, so it is not passed on. */
function notRun(task: Task, { status, error }: NotRun, isFirstGroup: boolean): TaskResult {
  const isSafe = isFirstGroup || status === "timeout" || status === "grader-error";
  return ungradedTask(task, status, isSafe ? error : { message: "A hidden check reached code that cannot be run." });
}

/** The public checks, then the hidden ones. A runner is sent their boards and never their answers. */
function groupsOf(task: Task): Group[] {
  const groups =
    groupsByTask.get(task) ??
    [false, true]
      .map((hidden) => task.checks.filter((check) => check.hidden === hidden))
      .filter((checks) => checks.length > 0)
      .map((checks) => {
        const sets = checks.map(({ cases }) => cases.map(questionOf));
        return { checks, batch: { task: task.id, key: randomUUID(), sets } };
      });
  groupsByTask.set(task, groups);
  return groups;
}
