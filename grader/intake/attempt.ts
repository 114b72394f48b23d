import { UsageError } from "../common/errors.js";
import { suggest } from "../common/text.js";
import type { Submission } from "../contracts/submission.js";
import type { Attempt } from "./entry.js";
import { openItem, treeOf } from "./open.js";
import type { SourceRules } from "./source.js";
import { emptySubmission, failedSubmission, isSourceName, readSubmission } from "./submission.js";
import type { Tree } from "./tree.js";

/** What staff have chosen in place of the usual rule. */
export interface Choice {
  file?: string;
  commit?: string;
}

/** A choice that the attempt does not have is a `UsageError`. */
export async function openAttempt(
  id: string,
  { work }: Attempt,
  sources: SourceRules[],
  { file, commit }: Choice = {},
): Promise<Submission> {
  if (file === undefined && commit === undefined) {
    return work.kind === "none" ? emptySubmission(id, work.reason) : openItem(id, work, sources);
  }
  if (work.kind === "none") throw new UsageError(`${id} handed in no files. Clear this cell.`);
  try {
    const tree = commit === undefined ? await treeOf(work) : await commitOf(id, work, commit);
    return await readSubmission(id, tree, sources, file && (await findFile(id, tree, file)));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return failedSubmission(id, error);
  }
}

async function commitOf(id: string, work: Attempt["work"], commit: string): Promise<Tree> {
  if (work.kind !== "folder" || work.path === undefined) {
    throw new UsageError(`The work of ${id} is not a clone in a folder, so it has no commits. Unpack it first.`);
  }
  return (await import("./git.js")).gitTree(work.path, commit);
}

/** By its whole path, or by an ending that only one path has. */
async function findFile(id: string, tree: Tree, wanted: string): Promise<string> {
  const fold = (path: string): string =>
    `/${path
      .normalize()
      .toLowerCase()
      .replaceAll("\\", "/")
      .replace(/^\.?\//, "")}`;
  const paths = (await tree.list()).filter(isSourceName);
  if (paths.includes(wanted)) return wanted;
  const found = paths.filter((path) => fold(path).endsWith(fold(wanted)));
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw new UsageError(`"${wanted}" could be ${found.slice(0, 5).join(" or ")}. Give the whole path.`);
  const advice = paths.length > 0 ? suggest(wanted, paths) : "It has no source files; clear this cell.";
  throw new UsageError(`The work of ${id} has no source file "${wanted}". ${advice}`);
}
