// What `grade` does with a result, once or after each save.

import { join } from "node:path";
import type { Grader } from "../assemble.js";
import type { Result } from "../contracts/result.js";
import { writeAtomically } from "../files/write.js";
import { askedLocale, terminalLocale } from "../messages/locales.js";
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
export function storeResult(result: Result, out: string, { locale }: GradeArguments): string {
  const report = join(out, "report.html");
  writeAtomically(report, renderHtml(result, { locale }));
  writeAtomically(join(out, "result.json"), renderJson(result));
  return report;
}

/** The language of standard output. A format for programs does not follow the system's. */
export function outputLocale({ format, locale }: GradeArguments): string | undefined {
  return format === "text" ? terminalLocale(locale) : locale;
}

/** The arguments with the language that was asked for, in whichever way. */
export function withLocale(args: GradeArguments, { config }: Grader): GradeArguments {
  return { ...args, locale: askedLocale(args.locale, config?.value.locale) };
}

export function printResult(result: Result, args: GradeArguments): void {
  const { format, path } = args;
  const options = {
    ...textOptions(),
    folder: sourceFolder(path),
    environment: process.env,
    locale: outputLocale(args),
  };
  process.stdout.write(renderAs(format, result, options));
  if (format === "classroom50") {
    for (const notice of classroom50Notices(result, options)) process.stderr.write(`${notice}\n`);
  }
}
