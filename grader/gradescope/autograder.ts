// What `run_autograder` starts: `node autograder.js ROOT VISIBILITY`. Only staff see what it prints.

import { join } from "node:path";
import { withGrader } from "../assemble.js";
import { writeAtomically } from "../common/files.js";
import type { Result } from "../common/result.js";
import { forStudent } from "../common/student-view.js";
import { TimeError } from "../common/time.js";
import { adjust } from "../course/adjust.js";
import { grade } from "../grader.js";
import { renderGradescope } from "../report/gradescope.js";
import type { Visibility } from "../report/render-options.js";
import { renderText } from "../report/text.js";
import type { Settings } from "../suite/config.js";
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
    const message = "The time of handing in could not be read, so no late rule was applied.";
    const warnings = [{ kind: "unknown-time", message }, ...result.warnings];
    return adjust({ ...result, warnings }, settings);
  }
}

const result = await withGrader({ config: join(root, "source", CONFIG_PATH), jobs: 1, brief: true }, async (grader) => {
  const submission = await grader.open(join(root, "submission"));
  const earned = await grade(submission, await grader.grading());
  return grader.withCourseTotal(withRules(earned, grader.config?.value ?? {}));
});

writeAtomically(join(root, "results", "results.json"), renderGradescope(forStudent(result), { hiddenVisibility }));
process.stdout.write(renderText(result));
