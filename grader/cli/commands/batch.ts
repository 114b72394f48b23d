import type { Argv } from "yargs";
import { GRADING_OPTIONS } from "../options.js";

export function addBatch(cli: Argv): void {
  cli.command(
    "batch <path>",
    "Grade a class",
    (command) =>
      command
        .positional("path", { type: "string", demandOption: true, describe: "A folder with one entry a student" })
        .options(GRADING_OPTIONS)
        .example("$0 batch class --out graded", "Write index.html, grades.csv and each student's report"),
    async (args) => {
      process.exitCode = await (await import("../batch.js")).batchCommand(args);
    },
  );
}
