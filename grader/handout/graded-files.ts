// Which files of a student's copy of the handout are graded.
import type { SourceFile } from "../contracts/submission.js";
import type { Binding, Exercise } from "../exercise/exercise.js";
import { diskFolder } from "../intake/disk.js";
import { ItemTree } from "../intake/item-tree.js";
import { readSource, type SourceRules } from "../intake/source.js";
import { LIMITS, Refusal } from "../intake/tree.js";

/** The binding of the language that a handout's project is in. */
export function localBinding({ bindings }: Pick<Exercise, "bindings">): Binding {
  return bindings.filter(({ source }) => source.language === "typescript")[0];
}

/** The path of the file that holds the tasks. */
export function entryPath({ source }: Binding): string {
  return `${source.folder}/${source.fileName}`;
}

/** Where a handout has the stubs of its Java bindings, if it has any. */
export function javaStubs({ bindings }: Pick<Exercise, "bindings">): { path: string; source: SourceRules }[] {
  return bindings
    .filter(({ source }) => source.language === "java")
    .map(({ source, setup }) => ({ path: `java/${setup.entry.replaceAll(".", "/")}.java`, source }));
}

/** The file that holds the tasks, and the helpers that it imports; none if it is not there. */
export async function gradedFiles(root: string, binding: Binding): Promise<SourceFile[]> {
  const tree = new ItemTree(diskFolder(root, ""));
  const entry = await readSource(tree, entryPath(binding));
  const files = entry ? [entry, ...(await binding.source.helpers(entry, tree))] : [];
  const length = files.reduce((sum, { text }) => sum + text.length, 0);
  if (files.length <= LIMITS.sourceFiles && length <= LIMITS.totalSourceBytes) return files;
  throw new Refusal(
    `the grader takes ${LIMITS.sourceFiles} files and ${LIMITS.totalSourceBytes / 1024 ** 2} MiB at most.`,
  );
}
