import type { Argv } from "yargs";
import { LOCALE_OPTION, SUITE_OPTIONS, textOption } from "../options.js";

export function addHandout(cli: Argv): void {
  cli.command(
    "handout [path]",
    "Write the students' project",
    (command) =>
      command
        .positional("path", { type: "string", describe: "A new folder or FILE.zip; with --update, a student's copy" })
        .option("update", { type: "boolean", describe: "Refresh the given files, and leave the student's work alone" })
        .option("exercise", SUITE_OPTIONS.exercise)
        .option("config", SUITE_OPTIONS.config)
        .option("locale", LOCALE_OPTION)
        .option("action", textOption("action", "Add a workflow that scores pull requests, from OWNER/REPO[@REF]"))
        .example("$0 handout project.zip", "Write a ZIP to give to a class")
        .example("$0 handout --update", "Refresh the copy in this folder"),
    async (args) => {
      process.exitCode = await (await import("../handout.js")).handoutCommand(args);
    },
  );
}
