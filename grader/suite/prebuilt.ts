// The checks of a shipped exercise with their default cases, as the build has stored them. They only save time.
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fingerprint } from "../common/hash.js";
import { packagePath } from "../common/package.js";
import type { Exercise } from "../exercise/exercise.js";
import { writeAtomically } from "../files/write.js";
import type { Fixture } from "./fixtures.js";
import type { RubricTask } from "./rubric.js";

/** All that a suite's checks are made from, beside the code of the build. */
export interface Ingredients {
  exercise: Exercise;
  rubric: RubricTask[];
  fixtures: Fixture[];
  seed: string | null;
}

/** The checks as JSON, if the build made them from these very ingredients. */
export function readPrebuilt(ingredients: Ingredients): string | undefined {
  const path = pathOf(ingredients);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

export function writePrebuilt(ingredients: Ingredients, checks: string): void {
  writeAtomically(pathOf(ingredients), checks);
}

function pathOf({ exercise, rubric, fixtures, seed }: Ingredients): string {
  const written = fixtures.map(({ task, check, case: answered }) => [task, check, answered]);
  const name = fingerprint(
    JSON.stringify([relative(packagePath(), exercise.folder), exercise.fingerprint, rubric, written, seed]),
  );
  return packagePath("dist", "prebuilt", `${name}.json`);
}
