// Finds the exercise that a user names: one that ships, or a folder of their own.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { DEFAULT_EXERCISE, SHIPPED } from "../../exercises/index.js";
import { UsageError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import type { Runners } from "../runners/runners.js";
import type { Config } from "../suite/config.js";
import type { Exercise } from "./exercise.js";

const DEFINITION_FILE = "exercise.ts";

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
  return (await import("../authoring/load.js")).loadAuthored(folder, runners);
}

/** A path in a configuration starts from the folder of that file. */
function folderOf(written: string, config: Config | undefined): string {
  const portable = config ? written.replaceAll("\\", "/") : written;
  const path = config && !isAbsolute(portable) ? join(dirname(config.path), portable) : portable;
  const folder = basename(path) === DEFINITION_FILE ? dirname(path) : path;
  if (existsSync(join(folder, DEFINITION_FILE)) && statSync(join(folder, DEFINITION_FILE)).isFile()) return folder;

  const found = existsSync(folder) ? `${folder} holds no ${DEFINITION_FILE}` : `${folder} does not exist`;
  const problem = `${found}. Name the folder of an exercise, or one that ships: ${Object.keys(SHIPPED).join(" or ")}. "tiltgrade new" writes a folder to start from.`;
  throw config ? config.errorAt(["exercise"], problem) : new UsageError(problem);
}
