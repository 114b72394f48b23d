// What a build is made from.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const FOLDERS = ["exercises", "fixtures", "grader", "reference", "schemas", "scripts", "skeleton"];

/**
 * A fingerprint of the sources. It tells whether a build is out of date, and it lets a batch grade again after any
 * change to the grader, not only after a new version.
 */
export function buildId() {
  const hash = createHash("sha256");
  for (const path of [...FOLDERS, "package.json", "package-lock.json"].flatMap(filesAt)) {
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * The files at or below a path, from the root.
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.isFile() ? [path] : [];
  return readdirSync(join(root, path), { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => (entry.isFile() ? `${path}/${entry.name}` : filesAt(`${path}/${entry.name}`)));
}
