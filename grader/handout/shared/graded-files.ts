import { TYPESCRIPT_SOURCES } from "../../../exercises/2048/typescript/binding.js";
import type { SourceFile } from "../../common/submission.js";
import { diskFolder } from "../../intake/disk.js";
import { ItemTree } from "../../intake/item-tree.js";
import { readSource } from "../../intake/source.js";
import { LIMITS, Refusal } from "../../intake/tree.js";

export const MODEL_PATH = "src/model.ts";

/** The model and the helpers that it imports; none if there is no model. */
export async function gradedFiles(root: string): Promise<SourceFile[]> {
  const tree = new ItemTree(diskFolder(root, ""));
  const model = await readSource(tree, MODEL_PATH);
  const files = model ? [model, ...(await TYPESCRIPT_SOURCES[0].helpers(model, tree))] : [];
  const length = files.reduce((sum, { text }) => sum + text.length, 0);
  if (files.length <= LIMITS.sourceFiles && length <= LIMITS.totalSourceBytes) return files;
  throw new Refusal(
    `the grader takes ${LIMITS.sourceFiles} files and ${LIMITS.totalSourceBytes / 1024 ** 2} MiB at most.`,
  );
}
