// A configuration counts only when `--config` names it, since a file that lies in the folder could be a student's.
import { existsSync } from "node:fs";
import type { ArgumentsCamelCase } from "yargs";
import { optionsOf, type Parser } from "./options.js";

const USUAL_NAME = "tiltgrade.json";

export function warnOfUnusedConfig({ config }: ArgumentsCamelCase, parser?: Parser): void {
  if (config === undefined && optionsOf(parser).includes("config") && existsSync(USUAL_NAME))
    process.stderr.write(`Warning: ${USUAL_NAME} is not used. To use it, give --config ${USUAL_NAME}.\n`);
}
