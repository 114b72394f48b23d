import type { Argv } from "yargs";
import { LOCALE_OPTION, SUITE_OPTIONS } from "../options.js";

export function addGradescope(cli: Argv): void {
  cli.command(
    "gradescope <file>",
    "Write an autograder for Gradescope",
    (command) =>
      command
        .positional("file", { type: "string", demandOption: true, describe: "The ZIP to write" })
        .option("exercise", SUITE_OPTIONS.exercise)
        .option("config", SUITE_OPTIONS.config)
        .option("locale", LOCALE_OPTION)
        .option("seed", SUITE_OPTIONS.seed)
        .option("java", { type: "boolean", describe: "Also install a JDK, for submissions in Java" })
        .option("jdk", {
          type: "string",
          requiresArg: true,
          describe: "As --java, with this version, such as 21, and not the newest on offer",
        })
        .option("hidden-visibility", {
          choices: ["after_published", "after_due_date", "visible", "hidden"] as const,
          default: "after_published" as const,
          requiresArg: true,
          describe: "When students see the points of hidden checks",
        })
        .example("$0 gradescope autograder.zip --config tiltgrade.json", "Pack the grader with your settings"),
    async (args) => {
      process.exitCode = await (await import("../gradescope.js")).gradescopeCommand(args);
    },
  );
}
