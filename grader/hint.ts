// Joins the search for hints to the runners, as `grader.ts` joins the judge to them.
import type { Result } from "./contracts/result.js";
import type { Submission } from "./contracts/submission.js";
import { bindingOf } from "./exercise/exercise.js";
import { type Grading, suiteFor } from "./grader.js";
import { withHints } from "./judge/diagnosis/hints.js";
import { worded } from "./messages/index.js";

/** Each edit is run as a submission of its own. Its warnings are dropped, since they could quote it. */
export async function hinted(result: Result, submission: Submission, grading: Grading): Promise<Result> {
  const { suite, runners, signal } = grading;
  if (submission.language === "unknown") return result;
  if (!suite.hints)
    return { ...result, warnings: [...result.warnings, { kind: "no-hints", ...worded("suspect.hints-off") }] };

  const { setup } = bindingOf(suite.exercise, submission);
  const options = { signal, inspect: false, requireBubblewrap: suite.requireBubblewrap };
  const tasks = await withHints((await suiteFor(submission, suite)).tasks, result.tasks, {
    submission,
    editRules: suite.exercise.editRules,
    withFiles: async (files, work) => (await runners.use({ ...submission, files }, setup, work, options))[0],
  });
  return { ...result, tasks };
}
