import type { Argv } from "yargs";
import { textOption } from "../options.js";

export function addNew(cli: Argv): void {
  cli.command(
    "new <folder>",
    "Write a small exercise to make your own",
    (command) =>
      command
        .positional("folder", { type: "string", demandOption: true, describe: "A new or empty folder" })
        .option("from", textOption("from", "An exercise that ships, to write a variant of its rules"))
        .example("$0 new run-length", "Write an exercise that already passes check"),
    async (args) => {
      process.exitCode = await (await import("../new.js")).newCommand(args);
    },
  );
}
