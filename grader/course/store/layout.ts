// What a batch writes into its folder.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { UsageError } from "../../common/errors.js";
import { STATE_FOLDER } from "../../intake/class.js";
import { orRefuse } from "../../intake/paths.js";
import { isIgnored } from "../../intake/tree.js";

export const OUTPUT = {
  results: "results.json",
  index: "index.html",
  grades: "grades.csv",
  upload: "upload.csv",
  changes: "changes.csv",
  suggestedOverrides: "suggested-overrides.csv",
  similarity: "similarity.html",
  returnZip: "return.zip",
  returnFolder: "return",
  submissions: "submissions",
  state: STATE_FOLDER,
} as const;

const LEFT_BY_GRADE = ["result.json", "report.html"];
const FILES: string[] = Object.values(OUTPUT).filter((name) => /\w\./.test(name));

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
  if (!holdsResults(folder)) refuseOtherFiles(out, work, files);
  return [folder, ...files.map(realPath)];
}

/** Whether a batch has written here. `.tiltgrade` is there from a batch's first moment, but staff may remove it. */
function holdsResults(folder: string): boolean {
  const has = (name: string): boolean => existsSync(join(folder, name));
  return has(OUTPUT.state) || [OUTPUT.results, OUTPUT.submissions].every(has);
}

/**
 * Refuses an output folder whose files are not ours. Among the submissions it must be empty, or it may be a student's,
 * who would be left out. Anywhere else, only a file with the name of one of ours is in the way.
 */
function refuseOtherFiles(out: string, work: string, given: string[]): void {
  const folder = realPath(out);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? orRefuse(out, () => readdirSync(folder))
    : [];
  const isEntry = folder.startsWith(realPath(work) + sep);
  const inTheWay = names.find((name) =>
    isEntry
      ? !isIgnored(name) &&
        !LEFT_BY_GRADE.includes(name) &&
        !given.some((path) => realPath(path) === join(folder, name))
      : FILES.includes(name.toLowerCase()) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
  );
  if (inTheWay === undefined) return;
  const problem = isEntry
    ? `${out} lies among the submissions and already holds ${inTheWay}, so it may be a student's work.`
    : `The results would be written over ${join(out, inTheWay)}, which no batch wrote.`;
  throw new UsageError(`${problem} Give another folder with --out.`);
}

/** The path with its links resolved, also where its end does not exist yet. */
function realPath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}
