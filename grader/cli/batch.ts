import { withGrader } from "../assemble.js";
import { type BatchOptions, runBatch } from "../course/batch.js";
import { type Plan, planBatch } from "../course/plan.js";
import { batchSummary } from "./batch-summary.js";
import { exitCodeFor } from "./exit-codes.js";
import { DEFAULT_OUT, type GradingArguments } from "./options.js";
import { outputFolder } from "./output-folder.js";
import { startProgress } from "./progress.js";
import { STOP_SIGNALS } from "./stop-signals.js";

export interface BatchArguments extends GradingArguments {
  roster?: string;
  assignment?: string;
  overrides?: string;
  reviews?: string;
  neverLower?: boolean;
  similarity?: boolean;
  releaseHidden?: boolean;
}

export function batchCommand(args: BatchArguments): Promise<number> {
  return withGrader(args, async (grader) => {
    const { suite, runners } = await grader.grading();
    const inputs = { ...args, out: args.out ?? DEFAULT_OUT, settings: grader.config?.value };
    const plan = await planBatch(inputs, suite);
    outputFolder(args.out);

    const batch = await whileGrading(plan, (watching) =>
      runBatch(plan, { ...inputs, suite, runners, jobs: grader.jobs, ...watching }).finally(() => runners.close()),
    );
    process.stdout.write(batchSummary(batch, plan, inputs.out));
    return exitCodeFor(
      batch.results.submissions.map(({ score }) => score),
      args.minScore,
    );
  });
}

/** Gives the work a bar of progress, and a signal that Ctrl-C aborts. */
export async function whileGrading<T>(
  plan: Plan,
  work: (watching: Pick<BatchOptions, "signal" | "onProgress">) => Promise<T>,
): Promise<T> {
  const progress = await startProgress(plan.students.length, "Grading");
  const onProgress = (done: number): void => void (done > 0 && progress.step());
  return untilStopped((signal) => work({ signal, onProgress }).finally(progress.stop));
}

/** After Ctrl-C it lets the work tidy up, and then dies of that signal, as a shell expects. A second one is immediate. */
async function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopping.abort(signal);
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    return await work(stopping.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (stopping.signal.aborted) {
      process.stderr.write("\nStopped. The finished results are saved; the same command goes on from here.\n");
      process.kill(process.pid, stopping.signal.reason);
    }
  }
}
