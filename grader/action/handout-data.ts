// Finds the data of a handout in a commit.
import { posix } from "node:path";
import type { ReadFile } from "../handout/restore.js";
import { CASES_FOLDER, EXERCISE_PATH } from "../handout/stored-format.js";
import { type Commit, folderOf } from "./commits.js";

/**
 * Reads from the handout in which the work at `path` lies, or else from the only one below that path.
 * Where there is none, it finds no file.
 */
export async function handoutIn(commit: Commit, path?: string): Promise<ReadFile> {
  const paths = await commit.list();
  const roots = paths
    .filter((each) => `/${each}`.endsWith(`/${EXERCISE_PATH}`))
    .map((each) => each.slice(0, -EXERCISE_PATH.length));
  const start = posix.normalize(`${folderOf(path)}/`).replace(/^\.\//, "");
  const around = roots.filter((each) => start.startsWith(each)).sort((a, b) => b.length - a.length);
  const below = roots.filter((each) => each.startsWith(start));
  const root = around[0] ?? (below.length === 1 ? below[0] : undefined);

  const files = new Map<string, Uint8Array>();
  for (const each of root === undefined ? [] : paths.filter((each) => each.startsWith(root))) {
    const name = each.slice(root.length);
    const isData =
      name === EXERCISE_PATH || (posix.dirname(name) === CASES_FOLDER.slice(0, -1) && name.endsWith(".json"));
    if (isData) files.set(name, await commit.readData(each));
  }
  return (name) => files.get(name);
}
