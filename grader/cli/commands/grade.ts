import type { Argv } from "yargs";
import { FORMATS } from "../../report/format-names.js";
import { GRADING_OPTIONS } from "../options.js";

export function addGrade(cli: Argv): void {
  cli.command(
    "grade <path>",
    "Grade one submission",
    (command) =>
      command
        .positional("path", { type: "string", demandOption: true, describe: "A file, a folder, a repository or a ZIP" })
        .options(GRADING_OPTIONS)
        .option("format", { choices: FORMATS, default: "text" as const, requiresArg: true, describe: "What to print" })
        .option("hint", { type: "boolean", describe: "Search harder for the faulty line" })
        .option("staff", { type: "boolean", describe: "Also show the cases of hidden checks" })
        .option("watch", { type: "boolean", describe: "Grade again on each save, until Ctrl-C" })
        .example("$0 grade my-project", "Write result.json and report.html")
        .example("$0 grade . --min-score 640", "Fail unless all is right"),
    async (args) => {
      process.exitCode = await (await import("../grade.js")).gradeCommand(args);
    },
  );
}
