import { resolve } from "node:path";
import { UsageError } from "../common/errors.js";
import type { Submission } from "../common/submission.js";
import { compareText } from "../common/text.js";
import { openItem } from "./open.js";
import { givenItem, orRefuse } from "./paths.js";
import { isIgnored } from "./tree.js";

export interface Entry {
  id: string;
  open(): Promise<Submission>;
}

/** The entries of a class, sorted by id. The folder for results is none, should it lie inside. */
export function listClass(path: string, out: string): Entry[] {
  const root = givenItem(path);
  if (root.kind === "file") throw new UsageError(`${path} is a file. Give a folder with one entry a student.`);
  const entries = orRefuse(path, root.items)
    .filter((item) => !isIgnored(item.name) && !(item.kind === "folder" && item.path === resolve(out)))
    .sort((a, b) => compareText(a.name, b.name))
    .map((item) => ({ id: item.name, open: () => openItem(item.name, item) }));
  if (entries.length === 0) throw new UsageError(`${path} is empty. Give a folder with one entry a student.`);
  return entries;
}
