import { describe } from "vitest";
import { gradeClass, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";

export const JAVAC = findProgram("javac");
export const describeJava = describe.skipIf(!JAVAC);

export const MODEL = "proj0/game2048/Model.java";
export const PASSED = ["passed", "passed", "passed", "passed"];

type Content = string | Uint8Array;

/** Grades one class. A student is given by the content of `Model.java`, or by all the files of the repository. */
export async function gradeJava(students: Record<string, Content | Record<string, Content>>, args: string[] = []) {
  const files = Object.entries(students).flatMap(([id, work]) =>
    Object.entries(typeof work === "string" || work instanceof Uint8Array ? { [MODEL]: work } : work).map(
      ([path, content]) => [`${id}/${path}`, content],
    ),
  );
  return (await gradeClass(tempFolder(Object.fromEntries(files)), args)).results;
}

/** The failures of a result, in the order of its tasks and checks. */
export function failuresOf(result) {
  return result.tasks.flatMap(({ checks }) => checks.flatMap(({ failure }) => failure ?? []));
}

/** The first error: of a task that could not be run, or else of a case. */
export function errorOf(result) {
  return result.tasks.find(({ error }) => error)?.error ?? failuresOf(result).find(({ error }) => error)?.error;
}
