// Finds the exercise that a user names: one that ships, or a folder of their own.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { DEFAULT_EXERCISE, SHIPPED } from "../../exercises/index.js";
import { UsageError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import { readJsonFile } from "../files/json-file.js";
import type { Runners } from "../runners/runners.js";
import type { Config } from "../suite/config.js";
import type { Exercise } from "./exercise.js";
import { VARIANT_FILE, type VariantSettings, type Variants } from "./variants.js";

/** One of these files makes a folder an exercise. */
const MARKS = ["exercise.ts", VARIANT_FILE];

/** The exercise that was asked for, else the configuration's, else the default. */
export async function chooseExercise(
  asked: string | undefined,
  config: Config | undefined,
  runners: Runners,
): Promise<Exercise> {
  const name = asked ?? config?.value.exercise ?? DEFAULT_EXERCISE;
  // A name that ships is never taken for a folder: a student's repository may hold one of that name.
  const shipped = Object.hasOwn(SHIPPED, name) ? SHIPPED[name] : undefined;
  if (shipped?.load) return shipped.load();
  const folder = shipped ? packagePath("exercises", name) : folderOf(name, asked === undefined ? config : undefined);
  if (holds(folder, VARIANT_FILE)) return loadVariant(folder);
  return (await import("../authoring/load.js")).loadAuthored(folder, runners);
}

export async function loadVariant(folder: string): Promise<Exercise> {
  const settings = readJsonFile<VariantSettings>(join(folder, VARIANT_FILE), "variant");
  const variants = await variantsOf(settings.value.from, (problem) => settings.errorAt(["from"], problem));
  return variants.load(folder, settings);
}

export function variantsOf(name: string, refuse = (problem: string) => new UsageError(problem)): Promise<Variants> {
  const variants = Object.hasOwn(SHIPPED, name) ? SHIPPED[name].variants : undefined;
  if (variants) return variants();
  const names = Object.keys(SHIPPED).filter((each) => SHIPPED[each].variants);
  throw refuse(`No variant can be made from ${JSON.stringify(name)}. Name ${names.join(" or ")}.`);
}

/** A path in a configuration starts from the folder of that file. */
export function folderOf(written: string, config?: Config): string {
  const portable = config ? written.replaceAll("\\", "/") : written;
  const path = config && !isAbsolute(portable) ? join(dirname(config.path), portable) : portable;
  const folder = MARKS.includes(basename(path)) ? dirname(path) : path;
  const marks = MARKS.filter((name) => holds(folder, name));
  if (marks.length === 1) return folder;
  if (marks.length > 1) {
    throw new UsageError(`${folder} holds both ${marks.join(" and ")}, and only one can be used. Remove the other.`);
  }

  const found = existsSync(folder) ? `${folder} holds no ${MARKS.join(" or ")}` : `${folder} does not exist`;
  const problem = `${found}. Name the folder of an exercise, or one that ships: ${Object.keys(SHIPPED).join(" or ")}. "tiltgrade new" writes a folder to start from.`;
  throw config ? config.errorAt(["exercise"], problem) : new UsageError(problem);
}

function holds(folder: string, name: string): boolean {
  return existsSync(join(folder, name)) && statSync(join(folder, name)).isFile();
}
