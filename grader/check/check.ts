// Proves that a suite gives the grades that it should, by grading submissions whose grades are known.
import type { TaskResult } from "../contracts/result.js";
import type { Run } from "../contracts/run.js";
import type { CodeSubmission } from "../contracts/submission.js";
import { bindingOf, type Examples } from "../exercise/exercise.js";
import { judgeTask } from "../judge/judge.js";
import type { Runners } from "../runners/runners.js";
import type { Suite } from "../suite/suite.js";
import { requireGraded } from "./graded.js";
import type { Mutant } from "./mutants.js";
import type { Proof } from "./proof.js";
import { type GradedExample, proveIdle, proveRight, proveWrong } from "./prove-examples.js";
import { MutantTrial } from "./prove-mutants.js";
import { provePoints } from "./prove-points.js";

export interface Checking {
  suite: Suite;
  examples: Examples;
  mutants: Mutant[];
  runners: Runners;
  /** Called once for each example and each mutant. */
  onStep?(): void;
}

export async function proveSuite(checking: Checking): Promise<Proof[]> {
  const { suite, examples, mutants, runners, onStep = () => undefined } = checking;
  const gradeOne = (submission: CodeSubmission): Promise<GradedExample> =>
    gradeExample(submission, checking).finally(onStep);
  const [idle, right, wrong, mutation] = await Promise.all([
    Promise.all(examples.idle.map(gradeOne)),
    Promise.all(examples.right.map(gradeOne)),
    Promise.all(examples.wrong.map(async (example) => ({ ...example, ...(await gradeOne(example.submission)) }))),
    new MutantTrial(suite, runners).prove(mutants, onStep),
  ]);
  return [
    provePoints(suite, [...idle, ...right, ...wrong]),
    proveIdle(idle),
    proveRight(right),
    ...(wrong.length > 0 ? [proveWrong(wrong, examples.tasksAreIndependent)] : []),
    mutation,
  ];
}

/** Without the type check, which decides no points. */
async function gradeExample(submission: CodeSubmission, { suite, runners }: Checking): Promise<GradedExample> {
  const { id, files } = submission;
  const judgeAll = async (run: Run): Promise<TaskResult[]> => {
    const judged: TaskResult[] = [];
    for (const task of suite.tasks) judged.push(requireGraded(await judgeTask(task, { run, files }), id));
    return judged;
  };
  const [tasks] = await runners.use(submission, bindingOf(suite.exercise, submission).setup, judgeAll, {
    inspect: false,
  });
  return { id, tasks };
}
