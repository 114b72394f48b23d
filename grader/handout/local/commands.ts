// `npm run report` and `npm run hand-in`. Each gives its exit code.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, WordedError } from "../../common/errors.js";
import { writeAtomically } from "../../files/write.js";
import { zipOf } from "../../files/write-zip.js";
import { say, sentenceOf } from "../../messages/index.js";
import { describeWarning } from "../../report/check-text.js";
import { renderHtml } from "../../report/html.js";
import { chosenLocale, forTerminal } from "./reader.js";
import type { StudentCopy } from "./student-copy.js";

export function writeReport(open: () => StudentCopy): Promise<number> {
  return writeFile("report.html", open, async (copy, path) => {
    const result = await copy.grade();
    return () => {
      writeAtomically(path, renderHtml(result, { locale: chosenLocale() }));
      return [say("handout.report-written", { url: pathToFileURL(path).href })];
    };
  });
}

export function handIn(open: () => StudentCopy): Promise<number> {
  return writeFile("hand-in.zip", open, async (copy, path) => {
    const submission = await copy.submission();
    if (submission.language === "unknown")
      throw new WordedError({ ...submission.reasonCode, message: submission.reason });
    const paths = submission.files.map((file) => file.path);
    writeAtomically(path, await zipOf(paths.map((each) => [each, readFileSync(join(copy.root, each))])));
    const warnings = [...(await copy.compile(submission)).warnings, ...submission.warnings];
    return () => [
      say("handout.zip-written", { path }),
      ...paths.map((each) => `  ${each}`),
      ...warnings.map((warning) =>
        say("handout.warning", { warning: describeWarning({ ...warning, message: sentenceOf(warning) }) }),
      ),
      say("handout.upload"),
    ];
  });
}

/** `work` gives a function that words what there is to say. */
async function writeFile(
  name: string,
  open: () => StudentCopy,
  work: (copy: StudentCopy, path: string) => Promise<() => string[]>,
): Promise<number> {
  let copy: StudentCopy | undefined;
  try {
    copy = forTerminal(open);
    const lines = await work(copy, join(copy.root, name));
    console.log(forTerminal(lines).join("\n"));
    return 0;
  } catch (error) {
    console.error(
      forTerminal(() =>
        say("handout.not-written", {
          name,
          problem: error instanceof WordedError ? sentenceOf(error.said) : messageOf(error),
        }),
      ),
    );
    return 1;
  } finally {
    await copy?.close();
  }
}
