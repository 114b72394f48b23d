import { lstatSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "../common/errors.js";
import { requireWritable } from "../files/writable.js";
import { writeAtomically } from "../files/write.js";
import { zipOf } from "../files/write-zip.js";
import { type AutograderOptions, autograderFiles } from "./contents.js";

/** The ZIP's comment, which is its last bytes. */
const MARK = "An autograder written by tiltgrade";
const SCRIPTS = ["setup.sh", "run_autograder"];

export async function writeAutograder(path: string, options: AutograderOptions): Promise<void> {
  if (!/\.zip$/i.test(path))
    throw new UsageError(`Gradescope takes a ZIP. Give a name that ends in .zip, not ${path}.`);
  requireWritable(dirname(path));
  if (holdsOtherWork(path)) {
    throw new UsageError(`${path} already exists, and is no autograder from tiltgrade. Give another name.`);
  }
  writeAtomically(path, await zipOf(await autograderFiles(options), { programs: SCRIPTS, comment: MARK }));
}

/** An earlier autograder is replaced, but not, say, an export of submissions that was named by mistake. */
function holdsOtherWork(path: string): boolean {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined || (stats.isFile() && stats.size === 0)) return false;
    return !stats.isFile() || readFileSync(path).subarray(-MARK.length).toString() !== MARK;
  } catch {
    return true;
  }
}
