import type { Argv } from "yargs";

export function addNew(cli: Argv): void {
  cli.command(
    "new <folder>",
    "Write a small exercise to make your own",
    (command) =>
      command
        .positional("folder", { type: "string", demandOption: true, describe: "A new or empty folder" })
        .example("$0 new run-length", "Write an exercise that already passes check"),
    async (args) => {
      process.exitCode = (await import("../new.js")).newCommand(args);
    },
  );
}
