import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This code runs from `grader/` in tests and from `dist/` once it is built, so the root is looked for.
function findRoot(folder: string): string {
  if (existsSync(join(folder, "package.json")) || dirname(folder) === folder) return folder;
  return findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The absolute path of a file that ships with tiltgrade. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/**
 * As `packagePath`, for writing into a user's file. A checkout runs from a copy in `.builds/`, which a later build removes,
 * so this is the path of the original.
 */
export function lastingPath(...parts: string[]): string {
  return join(ROOT.replace(/[\\/]\.builds[\\/]\w+$/, ""), ...parts).replaceAll("\\", "/");
}

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
