// What `grade` does with a result, once or after each save.
import { join } from "node:path";
import { writeAtomically } from "../common/files.js";
import type { Result } from "../common/result.js";
import { classroom50Notices } from "../report/classroom50.js";
import { type Format, renderAs } from "../report/formats.js";
import { renderHtml } from "../report/html.js";
import { renderJson } from "../report/json.js";
import { textOptions } from "../report/terminal.js";
import type { GradingArguments } from "./options.js";
import { sourceFolder } from "./source-folder.js";

export interface GradeArguments extends GradingArguments {
  format: Format;
  staff?: boolean;
  hint?: boolean;
  watch?: boolean;
}

/** Returns the path of the report. */
export function storeResult(result: Result, out: string): string {
  const report = join(out, "report.html");
  writeAtomically(report, renderHtml(result));
  writeAtomically(join(out, "result.json"), renderJson(result));
  return report;
}

export function printResult(result: Result, { format, path }: GradeArguments): void {
  const options = { ...textOptions(), folder: sourceFolder(path), environment: process.env };
  process.stdout.write(renderAs(format, result, options));
  if (format === "classroom50") {
    for (const notice of classroom50Notices(result, options)) process.stderr.write(`${notice}\n`);
  }
}
