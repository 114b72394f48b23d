import { join } from "node:path";
import { writeAtomically } from "../common/files.js";
import type { Result } from "../common/result.js";
import { forStudent } from "../common/student-view.js";
import { withScaling } from "../course/scale.js";
import { grade } from "../grader.js";
import { openSubmission } from "../intake/paths.js";
import { type Format, renderAs } from "../report/formats.js";
import { renderHtml } from "../report/html.js";
import { renderJson } from "../report/json.js";
import { inert } from "../report/text.js";
import { exitCodeFor } from "./exit-codes.js";
import type { GradingArguments } from "./options.js";
import { loadSuite, outputFolder, withRunners } from "./setting.js";
import { sourceFolder } from "./source-folder.js";
import { textOptions } from "./terminal.js";

export interface GradeArguments extends GradingArguments {
  format: Format;
  staff?: boolean;
}

export async function gradeCommand(args: GradeArguments): Promise<number> {
  const submission = await openSubmission(args.path);
  return withRunners(
    args,
    async (runners) => {
      if (submission.language !== "unknown") await runners.warmUp(submission.language);
      const { suite, config } = loadSuite(args);
      const out = outputFolder(args.out);
      const full = withScaling(await grade(submission, { suite, runners }), config?.value.scaleTo);
      publish(args.staff ? full : forStudent(full), args, out);
      return exitCodeFor([full.score], args.minScore);
    },
    { brief: true },
  );
}

function publish(result: Result, { format, path }: GradeArguments, out: string): void {
  const report = join(out, "report.html");
  writeAtomically(report, renderHtml(result));
  writeAtomically(join(out, "result.json"), renderJson(result));
  process.stdout.write(renderAs(format, result, { ...textOptions(), folder: sourceFolder(path) }));
  if (format === "text") process.stdout.write(`\nReport: ${inert(report)}\n`);
}
