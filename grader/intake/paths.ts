import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileProblem, UsageError } from "../common/errors.js";
import type { Submission } from "../contracts/submission.js";
import { diskFile, diskFolder } from "./disk.js";
import type { FileItem, FolderItem } from "./item.js";
import { ItemTree } from "./item-tree.js";
import { openItem } from "./open.js";
import type { SourceRules } from "./source.js";
import { isSourceName, readSubmission } from "./submission.js";

/** One submission: a folder, a ZIP, or a file whose imports resolve within its folder. */
export async function openSubmission(path: string, sources: SourceRules[]): Promise<Submission> {
  const item = givenItem(path);
  // The caller's own path may be a link; only those inside a submission are not followed.
  const file = item.kind === "file" ? realpathSync(path) : undefined;
  if (file === undefined || !isSourceName(basename(file))) return openItem(item.name, item, sources);
  return readSubmission(item.name, new ItemTree(diskFolder(dirname(file), "")), sources, basename(file));
}

/** What a path from the caller names. */
export function givenItem(path: string): FileItem | FolderItem {
  const name = basename(resolve(path));
  const stats = orRefuse(path, () => statSync(path));
  if (stats.isDirectory()) return diskFolder(resolve(path), name);
  if (stats.isFile()) return diskFile(path, name);
  throw new UsageError(`${path} is not a file or a folder. Check the path.`);
}

export function orRefuse<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`);
  }
}
