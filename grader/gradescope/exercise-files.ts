// The files through which an autograder has its exercise.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../authoring/folder.js";
import { fileProblem, UsageError } from "../common/errors.js";
import type { Exercise } from "../exercise/exercise.js";
import { TRANSLATIONS_FOLDER } from "../exercise/translations.js";
import { EXERCISE_PATH, TRIAL_PATH } from "./layout.js";

export type File = [path: string, content: Buffer | string];

/** An instructor may keep a roster and graded work beside these, which must not be uploaded. */
const FOLDERS = ["skeleton", "reference", "fixtures", TRANSLATIONS_FOLDER];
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

/** What `setup.sh` tries the grader on: the reference, and for Java an empty class, which is enough to start the JDK. */
export async function trialFiles(exercise: Exercise, java: boolean): Promise<File[]> {
  const { reference } = await exercise.examples();
  const files = reference.files.map(({ path, text }): File => [`${TRIAL_PATH}/typescript/${path}`, text]);
  if (!java) return files;
  const binding = exercise.bindings.find(({ source }) => source.language === "java");
  if (binding === undefined) throw new UsageError(`${exercise.title} takes no Java. Leave out --java and --jdk.`);
  const names = binding.setup.entry.split(".");
  const name = names.pop();
  const heading = names.length > 0 ? `package ${names.join(".")}; ` : "";
  return [...files, [`${TRIAL_PATH}/java/${name}.java`, `${heading}public class ${name} {}\n`]];
}
