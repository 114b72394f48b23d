import { accessSync, constants, lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileProblem, UsageError } from "../common/errors.js";

/** Makes the folder if need be. */
export function requireWritable(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder}: ${fileProblem(error)}. Give another place.`);
  }
}

/** Through a link, writing to a student's copy would change files that lie outside it. */
export function requirePlainPath(root: string, path: string): void {
  const parts = path.split("/");
  for (let length = 1; length <= parts.length; length++) {
    const place = join(root, ...parts.slice(0, length));
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (stats === undefined) return;
    const [wanted, isRight] = length === parts.length ? ["file", stats.isFile()] : ["folder", stats.isDirectory()];
    if (!isRight)
      throw new UsageError(`${place} is not a plain ${wanted}, so nothing was changed. Move it away and run again.`);
  }
}
