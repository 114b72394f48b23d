// The files through which an autograder has its exercise.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../authoring/folder.js";
import { fileProblem, UsageError } from "../common/errors.js";
import type { Language } from "../common/submission.js";
import type { Exercise } from "../exercise/exercise.js";
import { EXERCISE_PATH, TRIAL_PATH } from "./layout.js";

export type File = [path: string, content: Buffer | string];

/** An instructor may keep a roster and graded work beside these, which must not be uploaded. */
const FOLDERS = ["skeleton", "reference", "fixtures"];
const BESIDE_THEM = /^[^.].*\.(ts|json)$/;

/** A copy of an instructor's folder that needs nothing outside it. */
export function exerciseFiles({ folder, packed = {} }: Exercise): File[] {
  try {
    const paths = [
      ...readdirSync(folder)
        .filter((name) => BESIDE_THEM.test(name))
        .sort(),
      ...FOLDERS.flatMap((name) => filesIn(join(folder, name)).map((path) => `${name}/${path}`)),
    ];
    return paths.map((path) => [`${EXERCISE_PATH}/${path}`, packed[path] ?? readFileSync(join(folder, path))]);
  } catch (error) {
    throw new UsageError(`Cannot read all of ${folder}: ${fileProblem(error)}. Mend or remove what cannot be read.`);
  }
}

/** A submission in each language, with which `setup.sh` tries the grader. */
export async function trialFiles(exercise: Exercise, languages: Language[]): Promise<File[]> {
  const { reference, right, idle } = await exercise.examples();
  return languages.flatMap((language) => {
    const submission = [reference, ...right, ...idle].find((each) => each.language === language);
    if (submission === undefined) throw new UsageError(`${exercise.title} takes no Java. Leave out --java and --jdk.`);
    return submission.files.map(({ path, text }): File => [`${TRIAL_PATH}/${language}/${path}`, text]);
  });
}
