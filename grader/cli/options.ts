// The options that more than one command takes.

import type { Options } from "yargs";
import { DEFAULT_EXERCISE, SHIPPED } from "../../exercises/index.js";
import { UsageError } from "../common/errors.js";

export const DEFAULT_OUT = "tiltgrade-results";

/** An option with a value that may not be empty. Given twice, the last one counts. */
export function textOption(name: string, describe: string) {
  const coerce = (value: string): string => {
    if (typeof value !== "string" || value === "") throw new UsageError(`--${name} needs a value.`);
    return value;
  };
  return { type: "string", requiresArg: true, describe, coerce } satisfies Options;
}

/** Read as text, so that the message can show what was typed. */
export function numberOption(name: string, describe: string, wanted: string, accepts: (value: number) => boolean) {
  const coerce = (typed: string): number => {
    if (/^\d+(\.\d+)?$/.test(typed) && accepts(Number(typed))) return Number(typed);
    throw new UsageError(`--${name} needs ${wanted}, not "${typed}".`);
  };
  return { requiresArg: true, describe, coerce } satisfies Options;
}

export const LOCALE_OPTION = textOption(
  "locale",
  "The language of what students read, such as zh (or set TILTGRADE_LOCALE)",
);

export const SUITE_OPTIONS = {
  exercise: textOption(
    "exercise",
    `The folder of an exercise, or one that ships: ${Object.keys(SHIPPED).join(", ")} [default: ${DEFAULT_EXERCISE}]`,
  ),
  config: textOption("config", "A JSON file of settings: points, hidden checks, fixtures, scaling"),
  seed: textOption("seed", "Text that decides the seeded cases (or set TILTGRADE_SEED)"),
  jobs: numberOption(
    "jobs",
    "How many submissions to run at once [default: the cores, up to 8]",
    "a whole number from 1 to 256",
    (jobs) => Number.isInteger(jobs) && jobs >= 1 && jobs <= 256,
  ),
};

export const GRADING_OPTIONS = {
  out: textOption("out", `The folder for results [default: ${DEFAULT_OUT}, which git ignores]`),
  ...SUITE_OPTIONS,
  locale: LOCALE_OPTION,
  "min-score": numberOption(
    "min-score",
    "Exit with 1 if fewer points are earned (before scaling)",
    "a number from 0 up",
    () => true,
  ),
};

export interface SuiteArguments {
  exercise?: string;
  config?: string;
  seed?: string;
  jobs?: number;
}

export interface GradingArguments extends SuiteArguments {
  path: string;
  out?: string;
  minScore?: number;
  locale?: string;
}

/** What yargs hands to middleware after the arguments. Its types leave this out. */
export interface Parser {
  getOptions(): { key: Record<string, boolean> };
}

/** The names of the options of the command that is being run. */
export function optionsOf(parser: Parser | undefined): string[] {
  return Object.keys(parser?.getOptions().key ?? {});
}
