// What `run_autograder` starts: `node autograder.js ROOT VISIBILITY`. Only staff see what it prints.
import { join } from "node:path";
import { writeAtomically } from "../../common/files.js";
import type { Result } from "../../common/result.js";
import { forStudent } from "../../common/student-view.js";
import { TimeError } from "../../common/time.js";
import { adjust } from "../../course/adjust.js";
import { grade } from "../../grader.js";
import { openSubmission } from "../../intake/paths.js";
import { renderGradescope } from "../../report/gradescope.js";
import type { Visibility } from "../../report/render-options.js";
import { renderText } from "../../report/text.js";
import { Runners } from "../../runners/runners.js";
import { readConfig, type Settings } from "../../suite/config.js";
import { buildSuite } from "../../suite/suite.js";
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

const config = readConfig(join(root, "source", CONFIG_PATH));
const suite = buildSuite(config, String(config.value.seed));
const submission = await openSubmission(join(root, "submission"));
const runners = new Runners(1, { brief: true });
const result = withRules(await grade(submission, { suite, runners }).finally(() => runners.close()), config.value);

writeAtomically(join(root, "results", "results.json"), renderGradescope(forStudent(result), { hiddenVisibility }));
process.stdout.write(renderText(result));
