import type { Argv } from "yargs";
import { GRADING_OPTIONS, textOption } from "../options.js";
import { withLateOptimiser, withSmallHeap } from "../v8-settings.js";

export const BATCH_OPTIONS = {
  ...GRADING_OPTIONS,
  roster: textOption("roster", "The students, as CSV or .xlsx: a plain list, or the LMS's gradebook"),
  assignment: textOption("assignment", "Which column of the gradebook to fill: its title or its id"),
  overrides: textOption("overrides", "A CSV of extensions, excusals, scores, and which work to grade"),
  reviews: textOption("reviews", "The folder of marks, comments and decisions [default: tiltgrade-reviews]"),
  "never-lower": { type: "boolean", describe: "Keep a higher score from the last batch in this --out" },
  "release-hidden": { type: "boolean", describe: "After the deadline, show hidden cases in the reports to return" },
  similarity: { type: "boolean", describe: "Also rank the pairs of submissions that are most alike" },
} as const;

export const CLASS_PATH = {
  type: "string",
  demandOption: true,
  describe: "An LMS's export, or a folder or ZIP with one entry a student",
} as const;

export function addBatch(cli: Argv): void {
  cli.command(
    "batch <path>",
    "Grade a class",
    (command) =>
      command
        .positional("path", CLASS_PATH)
        .options(BATCH_OPTIONS)
        .example("$0 batch class --out graded", "Write index.html, grades.csv and each student's report")
        .example("$0 batch submissions.zip --roster gradebook.csv", "Also write upload.csv for the LMS"),
    async (args) => {
      const { batchCommand } = await import("../batch.js");
      process.exitCode = await withLateOptimiser(() => withSmallHeap(() => batchCommand(args)));
    },
  );
}
