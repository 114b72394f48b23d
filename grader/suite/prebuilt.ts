// The checks of a shipped exercise with their default cases, as the build has stored them. They only save time.
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fingerprint } from "../common/hash.js";
import { packagePath } from "../common/package.js";
import type { Exercise } from "../exercise/exercise.js";
import { writeAtomically } from "../files/write.js";
import type { Config } from "./config.js";
import { changesFixtures, givenFixtureFiles } from "./fixtures.js";
import type { RubricTask } from "./rubric.js";

/** All that a suite's checks are made from, beside the code of the build. */
export interface Ingredients {
  exercise: Exercise;
  rubric: RubricTask[];
  config: Config | undefined;
  seed: string | null;
}

/** The checks as JSON, if the build made them from these very ingredients. */
export function readPrebuilt(ingredients: Ingredients): string | undefined {
  const { exercise, config } = ingredients;
  // The build knows only the exercise at the package's root, and only with the fixtures that it comes with.
  if (relative(packagePath(), exercise.folder) !== "" || changesFixtures(config)) return undefined;
  const path = pathOf(ingredients);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

export function writePrebuilt(ingredients: Ingredients, checks: string): void {
  writeAtomically(pathOf(ingredients), checks);
}

/** The fixtures count by their text, which spares parsing and checking them: the build has done that. */
function pathOf({ exercise, rubric, seed }: Ingredients): string {
  const written = givenFixtureFiles(exercise).map((path) => readFileSync(path, "utf8"));
  const name = fingerprint(JSON.stringify([exercise.fingerprint, rubric, written, seed]));
  return packagePath("dist", "prebuilt", `${name}.json`);
}
