// Options that npm has kept for itself. Under `npm start` it keeps each one that has no `--` before it, and PowerShell
// drops that `--`. The only trace is a variable: `--never-lower` becomes `npm_config_never_lower=true`.
import { distance } from "fastest-levenshtein";
import type { Argv } from "yargs";
import { UsageError } from "../common/errors.js";
import { optionsOf, type Parser } from "./options.js";

const { npm_lifecycle_event, npm_package_name } = process.env;
const IS_NPM_START = npm_lifecycle_event === "start" && npm_package_name === "tiltgrade";
const WHAT_TO_DO = 'Write "node tiltgrade.js" in place of "npm start --", which works in every shell.';

/** Stops a command before it runs without an option that the user typed. */
export function refuseLostOptions(cli: Argv): void {
  if (!IS_NPM_START) return;
  cli.middleware((_args, parser?: Parser) => {
    const options = optionsOf(parser);
    const lost = settingsOfNpm().filter((name) => !wasPassedOn(name) && options.some((each) => isAlike(name, each)));
    if (lost.length === 0) return;
    throw new UsageError(`npm kept --${lost.join(" and --")} for itself, so nothing was done.\n${WHAT_TO_DO}`);
  }, true);
}

/**
 * Advice to add to a mistake in the arguments. It is for the options that leave no trace, because npm reads them as
 * short for its own: `--update` and `--format`. Without them, a command fails where they would have mattered.
 */
export function adviceOnLostOptions(message: string): string {
  const mayHaveLost =
    IS_NPM_START && !message.includes(WHAT_TO_DO) && !process.argv.some((arg) => arg.startsWith("--"));
  return mayHaveLost ? `\nIf you gave an option, npm has kept it for itself. ${WHAT_TO_DO}` : "";
}

function settingsOfNpm(): string[] {
  return Object.keys(process.env).flatMap((key) => /^npm_config_(.+)/i.exec(key)?.[1].replaceAll("_", "-") ?? []);
}

function wasPassedOn(name: string): boolean {
  return process.argv.some((arg) => arg.split("=")[0] === `--${name}`);
}

/** A misspelt option counts too. One wrong letter in five is too few to match a setting of npm's own. */
function isAlike(name: string, option: string): boolean {
  return distance(name.toLowerCase(), option) <= option.length / 5;
}
