// Joins the stages: a submission goes to a runner, the judge reads what it observed, and a result comes back.

import { GraderError, messageOf } from "./common/errors.js";
import { VERSION } from "./common/package.js";
import { plainLine } from "./common/text.js";
import type { Result, TaskResult } from "./contracts/result.js";
import type { Run } from "./contracts/run.js";
import type { CodeSubmission, Submission, Warning } from "./contracts/submission.js";
import { bindingOf } from "./exercise/exercise.js";
import type { Task } from "./exercise/task.js";
import { withDefinition } from "./judge/diagnosis/definition.js";
import { withFrames } from "./judge/diagnosis/frames.js";
import { judgeTask } from "./judge/judge.js";
import { addUp, ungradedTask } from "./judge/scoring/points.js";
import { worded } from "./messages/index.js";
import type { Lanes, Runners } from "./runners/runners.js";
import type { Suite } from "./suite/suite.js";

/** All that grading needs of a suite. One that is made from a handout's data has no more. */
export interface GradedSuite
  extends Pick<Suite, "ofTerm" | "tasks" | "fingerprint" | "requireBubblewrap" | "suspects"> {
  exercise: Pick<Suite["exercise"], "id" | "title" | "bindings">;
}

export interface Grading<S = Suite> {
  suite: S;
  runners: Runners;
  signal?: AbortSignal;
}

/** The result as staff see it. Whatever a submission does, this gives one; it rejects only when it is aborted. */
export async function grade(submission: Submission, grading: Grading<GradedSuite>): Promise<Result> {
  const { suite, signal } = grading;
  if (submission.language === "unknown") {
    const status = submission.graderError ? "grader-error" : "missing";
    return toResult(
      submission,
      suite,
      suite.tasks.map((task) => ungradedTask(task, status, undefined, false)),
    );
  }
  let own = suite;
  try {
    own = await suiteFor(submission, suite);
    return await gradeCode(submission, { ...grading, suite: own });
  } catch (error) {
    signal?.throwIfAborted();
    if (process.env.TILTGRADE_DEBUG) console.error(error);
    const said =
      error instanceof GraderError
        ? error.said
        : worded("run.grader-failed", { problem: plainLine(messageOf(error), 300) });
    return toResult(
      submission,
      own,
      own.tasks.map((task) => ungradedTask(task, "grader-error", said)),
    );
  }
}

/** The suite of the submission's term, which may have other tasks than the exercise. */
export async function suiteFor<S extends GradedSuite>(submission: Submission, suite: S): Promise<S | Suite> {
  const { tasks, term } = submission.language === "unknown" ? {} : bindingOf(suite.exercise, submission);
  if (tasks === undefined) return suite;
  if (suite.ofTerm === undefined) throw new GraderError(worded("run.term-not-stored", { term: String(term) }));
  return suite.ofTerm(tasks);
}

async function gradeCode(
  submission: CodeSubmission,
  { suite, runners, signal }: Grading<GradedSuite>,
): Promise<Result> {
  const { files } = submission;
  const { setup } = bindingOf(suite.exercise, submission);
  const judgeAll = (...lanes: Lanes): Promise<TaskResult[]> =>
    fromBothEnds(suite.tasks, lanes, (task, run) => judgeTask(task, { run, files, suspects: suite.suspects }));
  const { requireBubblewrap } = suite;
  const [judged, { stubs, warnings }] = await runners.use(submission, setup, judgeAll, { signal, requireBubblewrap });
  const tasks = suite.tasks.map((task, index) =>
    stubs.includes(task.id) ? asNotStarted(task, judged[index]) : withFrames(judged[index], files),
  );
  const located = tasks.map((task) => {
    const subject = setup.subjects.find((each) => each.task === task.id);
    return withDefinition(task, subject?.method ?? subject?.class ?? task.id, files);
  });
  return toResult(submission, suite, located, warnings);
}

/** The first lane takes tasks from the front. A second takes them from the back, where the longest task usually is. */
async function fromBothEnds(
  tasks: Task[],
  [front, back]: Lanes,
  judge: (task: Task, run: Run) => Promise<TaskResult>,
): Promise<TaskResult[]> {
  const judged: TaskResult[] = [];
  const waiting = [...tasks.keys()];
  const workOff = async (run: Run, take: () => number | undefined): Promise<void> => {
    for (let next = take(); next !== undefined; next = take()) judged[next] = await judge(tasks[next], run);
  };
  await Promise.all([back && workOff(back, () => waiting.pop()), workOff(front, () => waiting.shift())]);
  return judged;
}

/** Reading the code can give a task a kinder label, but only running it decides the points. */
function asNotStarted(task: Task, judged: TaskResult): TaskResult {
  const unstarted = ungradedTask(task, "not-started");
  return unstarted.score === judged.score ? unstarted : judged;
}

function toResult(submission: Submission, suite: GradedSuite, tasks: TaskResult[], warnings: Warning[] = []): Result {
  const { exercise } = suite;
  const hasCode = submission.language !== "unknown";
  return {
    schemaVersion: 1,
    exercise: exercise.id,
    exerciseTitle: exercise.title === exercise.id ? undefined : exercise.title,
    id: submission.id,
    language: submission.language,
    term: hasCode ? bindingOf(exercise, submission).term : undefined,
    ...addUp(tasks),
    reason: hasCode ? undefined : submission.reason,
    reasonCode: hasCode ? undefined : submission.reasonCode,
    tasks,
    warnings: hasCode ? [...submission.warnings, ...warnings] : [],
    files: hasCode ? submission.files.map(({ path, sha256 }) => ({ path, sha256 })) : [],
    grader: { version: VERSION, suite: suite.fingerprint },
  };
}
