// Writes a set of files as a new folder, and never over anything.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { codeOf, fileProblem, UsageError } from "../common/errors.js";
import { requireWritable } from "./writable.js";
import { writeAtomically } from "./write.js";

/** `otherwise` ends the sentence that asks for an empty folder. */
export function writeNewFolder(folder: string, contents: Map<string, string | Buffer>, otherwise = ""): void {
  const found = listFolder(folder);
  // A new repository holds only such things as .git, and may be filled.
  const inTheWay =
    found.find((name) => !name.startsWith(".")) ?? [...contents.keys()].find((path) => existsSync(join(folder, path)));
  if (inTheWay !== undefined) {
    throw new UsageError(
      `${folder} already holds ${inTheWay}, so nothing was written. Give a new or empty folder${otherwise}.`,
    );
  }
  requireWritable(folder);
  try {
    for (const [path, text] of contents) writeAtomically(join(folder, path), text);
  } catch (error) {
    // Half of it would stand in the way of the next try.
    const added = [...contents.keys()].map((path) => (found.includes(path.split("/")[0]) ? path : path.split("/")[0]));
    for (const path of new Set(added)) rmSync(join(folder, path), { recursive: true, force: true });
    throw error;
  }
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    const problem = existsSync(folder) && codeOf(error) === "ENOTDIR" ? "it is a file" : fileProblem(error);
    throw new UsageError(`Cannot write to ${folder}: ${problem}. Give a new folder.`);
  }
}
