// `grade --watch`: grades each version of a submission on the same warm runners, and shows only the newest.

import { join } from "node:path";
import { DEFAULT_JOBS, type Grader, withGrader } from "../../assemble.js";
import type { Result } from "../../contracts/result.js";
import type { Submission } from "../../contracts/submission.js";
import { bindingOf, sourceRulesOf } from "../../exercise/exercise.js";
import { openSubmission } from "../../intake/paths.js";
import { EXIT, exitCodeFor } from "../exit-codes.js";
import { outputFolder } from "../output-folder.js";
import { type GradeArguments, withLocale } from "../publish.js";
import { STOP_SIGNALS } from "../stop-signals.js";
import { Screen } from "./screen.js";
import { versionsOf } from "./versions.js";

/** Stopping a run ends its runner, and a cold one costs more than waiting this long for the run to end by itself. */
const MS_OF_GRACE = 250;
const MS_BEFORE_NOTICE = 400;

/** Ends with the exit code of the last result shown. */
export function watchSubmission(args: GradeArguments): Promise<number> {
  // With one job, a run waits for the runners of the run that it replaces rather than starting cold ones.
  return withGrader({ ...args, jobs: 1, twoRunners: DEFAULT_JOBS > 1 }, async (grader) => {
    const first = await grader.open(args.path);
    await grader.suite();
    const screen = new Screen(withLocale(args, grader), outputFolder(args.out));
    const stop = stopper();
    let code: number = args.minScore ? EXIT.failed : EXIT.ok;
    let cancel: (() => void) | undefined;
    let isFirst = true;
    const show = (result: Result): void => {
      screen.show(result);
      code = exitCodeFor([result.score], args.minScore);
      if (isFirst && isUnstarted(result)) cancel = startRun((signal) => gradeReference(grader, first, signal), NOBODY);
      isFirst = false;
    };
    const faults: unknown[] = [];
    const fail = (error: unknown): void => {
      faults.push(error);
      stop.abort();
    };
    for await (const submission of versionsOf(args.path, sourceRulesOf(grader.exercise), first, stop.signal)) {
      cancel?.();
      const work = (signal: AbortSignal): Promise<Result> => grader.grade(submission, { ...args, signal });
      cancel = startRun(work, { show, showBusy: () => screen.showBusy(), fail });
    }
    cancel?.();
    if (faults.length > 0) throw faults[0];
    return code;
  });
}

function isUnstarted({ language, tasks }: Result): boolean {
  return language === "typescript" && tasks.some(({ status }) => status === "not-started");
}

/** Stubs give the runners nothing to warm up on. With this done meanwhile, the first real save is a third quicker. */
async function gradeReference(grader: Grader, like: Submission, signal: AbortSignal): Promise<Result> {
  const { exercise } = grader;
  const path = join(exercise.folder, "reference", bindingOf(exercise, like).setup.entry);
  return grader.grade(await openSubmission(path, sourceRulesOf(exercise)), { signal });
}

interface Audience {
  show(result: Result): void;
  showBusy(): void;
  fail(error: unknown): void;
}

const NOBODY: Audience = { show: () => undefined, showBusy: () => undefined, fail: () => undefined };

/** Returns the function that cancels it. From then on, nothing more is heard of the run. */
function startRun(work: (signal: AbortSignal) => Promise<Result>, audience: Audience): () => void {
  const run = new AbortController();
  const notice = setTimeout(audience.showBusy, MS_BEFORE_NOTICE);
  let cancelled = false;
  work(run.signal)
    .then((result) => cancelled || audience.show(result))
    .catch((error: unknown) => cancelled || audience.fail(error))
    .finally(() => clearTimeout(notice));
  return () => {
    cancelled = true;
    clearTimeout(notice);
    setTimeout(() => run.abort(), MS_OF_GRACE).unref();
  };
}

/** Ctrl-C is the usual way out, and no failure. A reader that has left is another. */
function stopper(): AbortController {
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort());
  process.stdout.once("error", () => stop.abort());
  return stop;
}
