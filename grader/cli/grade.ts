import { setFlagsFromString } from "node:v8";
import { withGrader } from "../assemble.js";
import { inert } from "../report/text.js";
import { exitCodeFor } from "./exit-codes.js";
import { outputFolder } from "./output-folder.js";
import { type GradeArguments, printResult, storeResult } from "./publish.js";

export async function gradeCommand(args: GradeArguments): Promise<number> {
  if (args.watch) return (await import("./watch/watch.js")).watchSubmission(args);
  // V8's optimising compiler would only take a core from the runners.
  setFlagsFromString("--no-opt");
  return withGrader({ ...args, brief: true }, async (grader) => {
    const submission = await grader.open(args.path);
    await grader.suite();
    const out = outputFolder(args.out);
    const result = await grader.grade(submission, args);
    const report = storeResult(result, out);
    printResult(result, args);
    if (args.format === "text") process.stdout.write(`\nReport: ${inert(report)}\n`);
    return exitCodeFor([result.score], args.minScore);
  });
}
