import type { Submission } from "../contracts/submission.js";
import { worded } from "../messages/index.js";
import { formatByContent, formatByName } from "./archives.js";
import { type FileItem, folderOf, type Item } from "./item.js";
import { ItemTree } from "./item-tree.js";
import type { SourceRules } from "./source.js";
import { failedSubmission, isSourceName, readSubmission } from "./submission.js";
import { Refusal, type Tree } from "./tree.js";

/** ZIPs by their format, but not to the person who hands one in. */
const DOCUMENT = /\.(docx|xlsx|pptx|odt|ods|odp|pages|epub)$/i;

/** What one student handed in: a folder, an archive, or a file that stands alone. */
export async function openItem(id: string, item: Item, sources: SourceRules[]): Promise<Submission> {
  try {
    const isLoneSource = item.kind === "file" && isSourceName(item.name);
    return await readSubmission(id, await treeOf(item), sources, isLoneSource ? item.name : undefined);
  } catch (error) {
    return failedSubmission(id, error);
  }
}

export async function treeOf(item: Item): Promise<Tree> {
  if (item.kind === "other") throw new Refusal(worded("intake.link"));
  return new ItemTree(item.kind === "folder" || (await isArchive(item)) ? item : folderOf("", [item]));
}

/** By its name, or by its first bytes where a download has lost the extension. */
export async function isArchive(file: FileItem): Promise<boolean> {
  if (formatByName(file.name)) return true;
  if (file.packed || isSourceName(file.name) || DOCUMENT.test(file.name)) return false;
  return formatByContent(await file.open()) !== undefined;
}
