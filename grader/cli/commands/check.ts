import type { Argv } from "yargs";
import { SUITE_OPTIONS } from "../options.js";

export function addCheck(cli: Argv): void {
  cli.command(
    "check",
    "Prove that the rubric catches what it should",
    (command) =>
      command
        .options(SUITE_OPTIONS)
        .example("$0 check --config tiltgrade.json", "Grade the examples and their mutants with your settings"),
    async (args) => {
      process.exitCode = await (await import("../check.js")).checkCommand(args);
    },
  );
}
