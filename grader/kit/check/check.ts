// Proves that a suite gives the grades that it should, by grading submissions whose grades are known.
import type { TaskResult } from "../../common/result.js";
import type { Run } from "../../common/run.js";
import type { CodeSubmission } from "../../common/submission.js";
import { judgeTask } from "../../judge/judge.js";
import type { Runners } from "../../runners/runners.js";
import { expected } from "../../suite/answer.js";
import { chooseFixtures } from "../../suite/choose-fixtures.js";
import type { Config } from "../../suite/config.js";
import { loadRubric } from "../../suite/rubric.js";
import type { Suite } from "../../suite/suite.js";
import type { Examples } from "./examples.js";
import { requireGraded } from "./graded.js";
import type { Mutant } from "./mutants.js";
import type { Proof } from "./proof.js";
import { type Graded, proveIdle, proveRight, proveWrong } from "./prove-examples.js";
import { MutantTrial } from "./prove-mutants.js";
import { proveFixtures, provePoints } from "./prove-rubric.js";

export interface Checking {
  suite: Suite;
  config?: Config;
  examples: Examples;
  mutants: Mutant[];
  runners: Runners;
  /** Called once for each example and each mutant. */
  onStep?(): void;
}

export async function checkKit(checking: Checking): Promise<Proof[]> {
  const { suite, config, examples, mutants, runners, onStep = () => undefined } = checking;
  const gradeOne = (submission: CodeSubmission): Promise<Graded> => gradeExample(submission, checking).finally(onStep);
  const [idle, right, wrong, mutation] = await Promise.all([
    Promise.all(examples.idle.map(gradeOne)),
    Promise.all(examples.right.map(gradeOne)),
    Promise.all(examples.wrong.map(async (example) => ({ ...example, ...(await gradeOne(example.submission)) }))),
    new MutantTrial(suite, runners).prove(mutants, onStep),
  ]);
  return [
    proveFixtures(chooseFixtures(config)),
    provePoints(loadRubric(undefined), suite, [...idle, ...right, ...wrong]),
    proveIdle(idle),
    proveRight(right),
    proveWrong(wrong),
    mutation,
  ];
}

/** Without the type check, which decides no points. */
async function gradeExample(submission: CodeSubmission, { suite, runners }: Checking): Promise<Graded> {
  const judgeAll = async (run: Run): Promise<TaskResult[]> => {
    const judged: TaskResult[] = [];
    for (const task of suite.tasks) judged.push(requireGraded(await judgeTask(task, { run, expected }), submission.id));
    return judged;
  };
  const [tasks] = await runners.use(submission, judgeAll, { inspect: false });
  return { id: submission.id, tasks };
}
