import { grade } from "../grader.js";
import { openSubmission } from "../intake/paths.js";
import { inert } from "../report/text.js";
import { exitCodeFor } from "./exit-codes.js";
import { asPublished, type GradeArguments, printResult, storeResult } from "./publish.js";
import { loadSuite, outputFolder, withRunners } from "./setting.js";

export async function gradeCommand(args: GradeArguments): Promise<number> {
  const submission = await openSubmission(args.path);
  if (args.watch) return (await import("./watch/watch.js")).watchSubmission(submission, args);
  return withRunners(
    args,
    async (runners) => {
      if (submission.language !== "unknown") await runners.warmUp(submission.language);
      const { suite, config } = await loadSuite(args);
      const out = outputFolder(args.out);
      const result = asPublished(await grade(submission, { suite, runners }), args, config);
      const report = storeResult(result, out);
      printResult(result, args);
      if (args.format === "text") process.stdout.write(`\nReport: ${inert(report)}\n`);
      return exitCodeFor([result.score], args.minScore);
    },
    { brief: true },
  );
}
