// The files in which a handout stores its exercise. `store.ts` writes them, and `restore.ts` reads them.
import type { Check } from "../exercise/task.js";

export const EXERCISE_PATH = "tests/support/exercise.json";
/** All that a configuration can change in the tests is in this folder. */
export const CASES_FOLDER = "tests/cases/";
/** No task's id has a hyphen. */
export const COURSE_PATH = `${CASES_FOLDER}course-total.json`;

export function casesPath(task: string): string {
  return `${CASES_FOLDER}${task}.json`;
}

/** As `schemas/handout-exercise.schema.json` describes it. */
export interface StoredExercise {
  schemaVersion: 1;
  id: string;
  title: string;
  /** The exercise comes with tiltgrade, and is no instructor's folder. */
  shipped: boolean;
  tasks: string[];
  /** The id of the `StoredKind` that reads `data`. */
  kind: string;
  data: object;
}

/** As `schemas/handout-cases.schema.json` describes it. Of the hidden checks, it has only their number and points. */
export interface StoredTask {
  schemaVersion: 1;
  id: string;
  hidden: { checks: number; points: number };
  /** The instructor has turned suspect lines off. */
  suspects?: false;
  checks: Check[];
}
