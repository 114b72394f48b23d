import { withGrader } from "../assemble.js";
import { say } from "../messages/index.js";
import { speaking } from "../messages/locales.js";
import { inert } from "../report/text.js";
import { exitCodeFor } from "./exit-codes.js";
import { noteGrading } from "./kind-of-run.js";
import { outputFolder } from "./output-folder.js";
import { type GradeArguments, outputLocale, printResult, storeResult, withLocale } from "./publish.js";
import { withoutOptimiser } from "./v8-settings.js";

export async function gradeCommand(typed: GradeArguments): Promise<number> {
  if (typed.watch) return (await import("./watch/watch.js")).watchSubmission(typed);
  return withoutOptimiser(() => gradeOnce(typed));
}

function gradeOnce(typed: GradeArguments): Promise<number> {
  return withGrader({ ...typed, brief: true }, async (grader) => {
    const args = withLocale(typed, grader);
    const submission = await grader.open(args.path);
    await grader.suite();
    const out = outputFolder(args.out);
    const result = await grader.grade(submission, args);
    noteGrading(result);
    // They take a moment to end, which can pass while the report is written.
    void grader.runners.close();
    const report = storeResult(result, out, args);
    printResult(result, args);
    const whereItIs = speaking(outputLocale(args), () => say("text.report", { path: inert(report) }));
    if (args.format === "text") process.stdout.write(`\n${whereItIs}\n`);
    return exitCodeFor([result.score], args.minScore);
  });
}
