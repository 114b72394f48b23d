// What a batch writes into its folder.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { UsageError } from "../../common/errors.js";
import { STATE_FOLDER } from "../../intake/class.js";

export const OUTPUT = {
  results: "results.json",
  index: "index.html",
  grades: "grades.csv",
  upload: "upload.csv",
  changes: "changes.csv",
  similarity: "similarity.html",
  returnZip: "return.zip",
  returnFolder: "return",
  submissions: "submissions",
  state: STATE_FOLDER,
} as const;

/** The real paths of the output and of the files that were given. It refuses an output that would replace an input. */
export function pathsToLeaveOut(out: string, work: string, given: (string | undefined)[]): string[] {
  const folder = realPath(out);
  const files = given.filter((path) => path !== undefined);
  const outputs = Object.values(OUTPUT).map((name) => realPath(join(folder, name)));
  for (const path of [work, ...files]) {
    const real = realPath(path);
    if (real === folder || outputs.some((output) => `${real}${sep}`.startsWith(`${output}${sep}`))) {
      throw new UsageError(`The results would be written over ${path}. Give another folder with --out.`);
    }
  }
  return [folder, ...files.map(realPath)];
}

/** Also of a path that does not exist yet. */
function realPath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}
