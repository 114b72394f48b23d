// What `run_autograder` starts: `node autograder.js ROOT VISIBILITY`. Only staff see what it prints.

import { join } from "node:path";
import { withGrader } from "../assemble.js";
import type { Result } from "../contracts/result.js";
import { forStudent } from "../contracts/student-view.js";
import { adjust } from "../course/adjust.js";
import { writeAtomically } from "../files/write.js";
import { grade } from "../grader.js";
import { worded } from "../messages/index.js";
import { askedLocale } from "../messages/locales.js";
import { renderAs } from "../report/formats.js";
import type { Visibility } from "../report/render-options.js";
import { renderText } from "../report/text.js";
import type { Settings } from "../suite/config.js";
import { TimeError } from "../time/time.js";
import { CONFIG_PATH } from "./layout.js";
import { readTiming } from "./metadata.js";

const [root, hiddenVisibility] = process.argv.slice(2) as [string, Visibility];

/** A student loses nothing because Gradescope's file has changed. */
function withRules(result: Result, settings: Settings): Result {
  try {
    const timing = settings.late && readTiming(join(root, "submission_metadata.json"), settings.late);
    return adjust(result, settings, timing);
  } catch (error) {
    if (!(error instanceof TimeError)) throw error;
    console.error(error.message);
    const warnings = [{ kind: "unknown-time", ...worded("gradescope.unknown-time") }, ...result.warnings];
    return adjust({ ...result, warnings }, settings);
  }
}

const { result, locale } = await withGrader(
  { config: join(root, "source", CONFIG_PATH), jobs: 1, brief: true },
  async (grader) => {
    const submission = await grader.open(join(root, "submission"));
    const earned = await grade(submission, await grader.grading());
    const result = await grader.withCourseTotal(withRules(earned, grader.config?.value ?? {}));
    return { result, locale: askedLocale(undefined, grader.config?.value.locale) };
  },
);

writeAtomically(
  join(root, "results", "results.json"),
  renderAs("gradescope", forStudent(result), { hiddenVisibility, locale }),
);
process.stdout.write(renderText(result));
