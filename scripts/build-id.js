// Names what was built, so that a batch grades again after any change to the grader, not only after a new version.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["grader", "reference", "schemas", "scripts", "skeleton/src", "skeleton/checks"];

/** @param {string} root */
export function writeBuildId(root) {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) => join(root, folder, path)),
  );
  const hash = createHash("sha256");
  for (const file of [...files.sort(), join(root, "package-lock.json")]) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) hash.update(readFileSync(file));
  }
  writeFileSync(join(root, "dist", "build-id.txt"), hash.digest("hex").slice(0, 16));
}
