// A configuration counts only when `--config` names it, since a file that lies in the folder could be a student's.
import { existsSync } from "node:fs";
import type { ArgumentsCamelCase } from "yargs";

const USUAL_NAME = "tiltgrade.json";
const COMMANDS_WITH_CONFIG = ["grade", "batch", "review", "check", "handout", "gradescope"];

export function warnOfUnusedConfig({ _: [command], config }: ArgumentsCamelCase): void {
  if (config === undefined && COMMANDS_WITH_CONFIG.includes(String(command)) && existsSync(USUAL_NAME))
    process.stderr.write(`Warning: ${USUAL_NAME} is not used. To use it, give --config ${USUAL_NAME}.\n`);
}
