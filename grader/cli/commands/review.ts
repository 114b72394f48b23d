import type { Argv } from "yargs";
import { numberOption } from "../options.js";
import { BATCH_OPTIONS, CLASS_PATH } from "./batch.js";

const PORT = numberOption(
  "port",
  "The port on 127.0.0.1, or 0 for any [default: a free one]",
  "a whole number from 0 to 65535",
  (port) => Number.isInteger(port) && port <= 65_535,
);

export function addReview(cli: Argv): void {
  cli.command(
    "review <path>",
    "Grade a class, then read, comment and mark it in a browser",
    (command) =>
      command
        .positional("path", CLASS_PATH)
        .options({ ...BATCH_OPTIONS, port: PORT })
        .example("$0 review class --config tiltgrade.json --out graded", "Print the address of the review page"),
    async (args) => {
      process.exitCode = await (await import("../review.js")).reviewCommand(args);
    },
  );
}
