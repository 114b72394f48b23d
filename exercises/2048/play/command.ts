import type { Argv } from "yargs";
import { LOCALE_OPTION, numberOption, textOption } from "../../../grader/cli/options.js";

function wholeNumber(name: string, describe: string, least: number, most: number) {
  const accepts = (value: number) => Number.isInteger(value) && value >= least && value <= most;
  return numberOption(name, describe, `a whole number from ${least} to ${most}`, accepts);
}

export function addPlay(cli: Argv): void {
  cli.command(
    "play",
    "Play the game, with the reference solution",
    (command) =>
      command
        .option("exercise", textOption("exercise", "The folder of a variant, to play by its rules"))
        .option("locale", LOCALE_OPTION)
        .option("web", { type: "boolean", describe: "Serve it to a browser on this computer" })
        .option("size", wholeNumber("size", "The cells along an edge [default: 4]", 2, 8))
        .option("seed", textOption("seed", "Text that decides the new tiles"))
        .option("only-twos", { type: "boolean", describe: "Make every new tile a 2" })
        .option("port", wholeNumber("port", "The port for --web [default: 2048, or else a free one]", 0, 65535))
        .example("$0 play --size 5", "Play in the terminal")
        .example("$0 play --web", "Print an address to open"),
    async (args) => (await import("./play.js")).playCommand(args),
  );
}
