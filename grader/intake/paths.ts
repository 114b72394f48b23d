import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileProblem, UsageError } from "../common/errors.js";
import type { Submission } from "../common/submission.js";
import { compareText } from "../common/text.js";
import { folderTree, loneFileTree } from "./folder-tree.js";
import { readSubmission } from "./submission.js";
import { isIgnored } from "./tree.js";

/** One student's place in a class. Its files are read only when it is opened, so a large class fits in memory. */
export interface Entry {
  id: string;
  open(): Promise<Submission>;
}

/** One submission: a folder, or a file whose imports resolve within its folder. */
export function openSubmission(path: string): Promise<Submission> {
  const id = basename(resolve(path));
  if (statGiven(path).isDirectory()) return readSubmission(id, folderTree(path));
  // The caller's own path may be a link; only those inside a submission are not followed.
  const file = realpathSync(path);
  return readSubmission(id, folderTree(dirname(file)), basename(file));
}

/** The entries of a class's folder, sorted by id. `out` is left out, since it may lie inside. */
export function listClass(path: string, out: string): Entry[] {
  if (!statGiven(path).isDirectory()) {
    throw new UsageError(`${path} is a file, not a class's folder. For one submission, use "tiltgrade grade".`);
  }
  const entries = readGiven(path).filter(({ name }) => !isIgnored(name) && resolve(path, name) !== resolve(out));
  if (entries.length === 0)
    throw new UsageError(`${path} is empty. Give a folder with one file or folder for each student.`);
  return entries
    .map((entry) => ({ id: entry.name, open: () => openEntry(path, entry) }))
    .sort((a, b) => compareText(a.id, b.id));
}

async function openEntry(folder: string, entry: Dirent): Promise<Submission> {
  const id = entry.name;
  if (entry.isDirectory()) return readSubmission(id, folderTree(join(folder, id)));
  if (entry.isFile()) return readSubmission(id, loneFileTree(folder, id), id);
  return { id, language: "unknown", reason: "It is a link or a special file, and links are not followed." };
}

function statGiven(path: string): Stats {
  return orRefuse(path, () => statSync(path));
}

function readGiven(path: string): Dirent[] {
  return orRefuse(path, () => readdirSync(path, { withFileTypes: true }));
}

function orRefuse<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`);
  }
}
