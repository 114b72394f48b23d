// What a class's folder or export holds, before anything in it is opened.

import { worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import { type FolderItem, folderOf, type Item } from "./item.js";
import type { SourceRules } from "./source.js";

export type Layout = "folder" | "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope";

/** One handing-in. The members of a group share the same object. */
export interface Attempt {
  /** What staff call it: its time, or its name in the export. */
  label: string;
  /** The files, or why there are none. */
  work: Item | { kind: "none"; reason: Worded };
  /** As the LMS recorded it. File times and commit dates are never used. */
  submittedAt?: string;
  markedLate?: boolean;
}

/** A student, or a group that the export knows only by its name. */
export interface Entry {
  id: string;
  name?: string;
  /** What a roster may know this student by, most telling first. */
  keys: string[];
  /** Where `keys` come from: a stray file in an export has only its name. */
  layout: Layout;
  /** Oldest first. */
  attempts: Attempt[];
  /** The name, without `.html`, under which the LMS takes a report back. */
  returnAs?: string;
  /** What was guessed in reading its name, as a sentence for staff. */
  doubt?: string;
}

/** What the reader of one LMS makes of a folder's items. */
export interface Reading {
  entries: Entry[];
  /** The items that are not named in this LMS's way. */
  others: Item[];
}

/** Whether the roster has this id. It settles names that can be read in two ways. */
export type IsKnown = (id: string, layout: Layout) => boolean;

/** Undefined where the items are not an export of this LMS. */
export type Reader = (
  items: Item[],
  isKnown: IsKnown,
  sources: SourceRules[],
) => Promise<Reading | undefined> | Reading | undefined;

export const TYPED_TEXT = {
  kind: "none",
  reason: worded("intake.typed-text"),
} as const;

/** The files of one handing-in under their own names. An upload with no `file` is a folder that holds them. */
export function folderOfUploads(uploads: { item: Item; file?: string }[]): FolderItem {
  const contents = ({ item, file }: (typeof uploads)[number]): Item[] =>
    file ? [{ ...item, name: file }] : item.kind === "folder" ? item.items() : [item];
  return { ...folderOf("", []), items: () => uploads.flatMap(contents) };
}

/** Parts the items by whether `read` knows their name. Undefined unless it knows at least half. */
export function readNames<T>(
  items: Item[],
  read: (name: string) => T | undefined,
): { named: (T & { item: Item })[]; others: Item[] } | undefined {
  const named: (T & { item: Item })[] = [];
  const others: Item[] = [];
  for (const item of items) {
    // macOS takes accented letters apart when it unpacks.
    const parts = read(item.name.normalize());
    if (parts) named.push({ ...parts, item });
    else others.push(item);
  }
  return named.length > 0 && named.length >= others.length ? { named, others } : undefined;
}
