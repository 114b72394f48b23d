import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of the first of these programs that is on PATH, for `describe.skipIf(!program)`.
 * Its absence is announced, and is an error where no skip is allowed.
 */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]));
  const found = paths.find((path) => existsSync(path));
  if (found) return found;
  if (process.env.TILTGRADE_NO_SKIP) throw new Error(`${names[0]} is not installed, and no test may be skipped.`);
  process.stderr.write(`SKIPPED: the tests that need ${names[0]}, which is not on PATH.\n`);
  return undefined;
}
