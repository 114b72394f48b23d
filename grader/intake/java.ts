import { posix } from "node:path";
import { findHelpers } from "./java-helpers.js";
import type { Recognition, SourceRules } from "./source.js";

export function isJava(path: string): boolean {
  return /\.java$/i.test(path);
}

/** `file` holds the tasks, and begins with the folders of its package. The `given` classes are never read from a submission. */
export function javaSource({
  file,
  given,
  ...recognition
}: Recognition & { file: string; given: string[] }): SourceRules {
  return {
    ...recognition,
    language: "java",
    isSource: isJava,
    fileName: posix.basename(file),
    stem: posix.basename(file, ".java").toLowerCase(),
    folder: posix.basename(posix.dirname(file)),
    helpers: (entry, tree) => findHelpers(entry, tree, given),
  };
}
