import { once } from "node:events";
import { withGrader } from "../assemble.js";
import { GraderError } from "../common/errors.js";
import { reusedAmong } from "../course/grade-students.js";
import { planBatch } from "../course/plan.js";
import { classIdOf } from "../review/class-view.js";
import { LiveClass } from "../review/live-class.js";
import { routesOf } from "../review/routes.js";
import { type Port, serve } from "../review/server.js";
import { type BatchArguments, whileGrading } from "./batch.js";
import { batchSummary } from "./batch-summary.js";
import { exitCodeFor } from "./exit-codes.js";
import { DEFAULT_OUT } from "./options.js";
import { outputFolder } from "./output-folder.js";
import { STOP_SIGNALS } from "./stop-signals.js";

export interface ReviewArguments extends BatchArguments {
  port?: number;
}

/** Standard output has the address and nothing else, so that a script can open it. */
export function reviewCommand(args: ReviewArguments): Promise<number> {
  return withGrader(args, async (grader) => {
    const { suite, runners } = await grader.grading();
    const options = {
      ...args,
      out: args.out ?? DEFAULT_OUT,
      settings: grader.config?.value,
      suite,
      runners,
      jobs: grader.jobs,
    };
    const plan = await planBatch(options, suite);
    outputFolder(args.out);
    const live = await whileGrading(plan, (watching) => LiveClass.open(plan, { ...options, ...watching }));

    let problem: string | undefined;
    try {
      const server = await serve(portFor(args.port, live), routesOf(live));
      const { results, upload, summaries } = live.conclusion;
      const reused = reusedAmong(summaries);
      process.stderr.write(
        batchSummary({ results, uploaded: upload?.count, reused, javaWall: runners.javaWall }, plan, options.out),
      );
      process.stderr.write(
        `Reviews: ${live.folder.path}\n\nOpen this address, and keep it to yourself. Ctrl-C ends it.\n`,
      );
      const stopped = Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)));
      process.stdout.write(`${server.address}\n`);
      await stopped;
      server.close();
    } finally {
      problem = await live.close();
    }
    if (problem) throw new GraderError(`The reviews are saved, but ${options.out} is not up to date. ${problem}`);
    return exitCodeFor(
      live.conclusion.results.submissions.map(({ score }) => score),
      args.minScore,
    );
  });
}

/** A browser keeps unsaved changes by port, so a class gets the same one each time if it is free. */
function portFor(given: number | undefined, live: LiveClass): Port {
  const usual = 20_000 + (Number.parseInt(classIdOf(live).slice(0, 6), 16) % 10_000);
  return { number: given ?? usual, isWish: given === undefined };
}
