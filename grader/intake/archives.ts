// Which files are archives, and how one is opened.

import { worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import type { Bytes, FileItem, FolderItem } from "./item.js";
import { type Budget, LIMITS, MIB, Refusal } from "./tree.js";
import type { LegacyNames } from "./zip/directory.js";

/** A browser numbers a second download before the last dot, and so does Canvas: `work.tar (1).gz`, `work.tar-1.gz`. */
const TAR_NAME = /\.(tar|tgz|tbz2?|txz|tar[\s\d()_-]*\.(gz|bz2|xz|zst))$/i;

/** Each format by what its first bytes can be: those of a ZIP; those of gzip, xz, bzip2 or a plain tar. */
const SIGNATURES = {
  zip: [{ at: 0, text: "PK\x03\x04" }],
  tar: [
    { at: 0, text: "\x1f\x8b" },
    { at: 0, text: "\xfd7zXZ\0" },
    { at: 0, text: "BZh" },
    { at: 257, text: "ustar" },
  ],
};

export type ArchiveFormat = keyof typeof SIGNATURES;

export function isJarName(name: string): boolean {
  return /\.jar$/i.test(name);
}

export function formatByName(name: string): ArchiveFormat | undefined {
  if (/\.zip$/i.test(name) || isJarName(name)) return "zip";
  return TAR_NAME.test(name) ? "tar" : undefined;
}

export function formatByContent(bytes: Bytes): ArchiveFormat | undefined {
  const begins = ({ at, text }: { at: number; text: string }): boolean =>
    bytes.read(at, text.length).toString("latin1") === text;
  return (["zip", "tar"] as const).find((format) => SIGNATURES[format].some(begins));
}

export interface ArchiveOptions {
  /** Entries read so far, and how many there may be. */
  budget: Budget;
  /** The same for the bytes that are held in memory. */
  memory?: Budget;
  /** The error for a file in a ZIP that cannot be unpacked. */
  damaged?: (said: Worded) => Error;
  legacyNames?: LegacyNames;
}

/** The content says which format it is, and the name only where the content is of neither: `tar -cf work.zip` is common. */
export async function readArchive(
  file: FileItem,
  { budget, damaged, legacyNames, memory = { used: 0, most: LIMITS.unpackedBytes } }: ArchiveOptions,
): Promise<FolderItem> {
  const { name } = file;
  const bytes = await file.open();
  return (formatByContent(bytes) ?? formatByName(name)) === "tar"
    ? (await import("./tar/read.js")).readTar(bytes, { name, budget, memory })
    : (await import("./zip/directory.js")).readZip(bytes, { name, budget, damaged, legacyNames });
}

/** Opens the archives of one submission, and holds them all together to the limits. */
export class Archives {
  private opened = 0;
  private readonly budget = { used: 0, most: LIMITS.archiveEntries };
  private readonly memory = { used: 0, most: LIMITS.unpackedBytes };

  /** `depth` is the number of archives that this one is inside. */
  async open(file: FileItem, depth: number): Promise<FolderItem> {
    const { budget, memory } = this;
    if (depth >= LIMITS.archiveDepth) {
      throw new Refusal(worded("intake.nested-too-deep", { name: file.name, most: LIMITS.archiveDepth }));
    }
    if (++this.opened > LIMITS.archives) {
      throw new Refusal(worded("intake.too-many-archives", { most: LIMITS.archives }));
    }
    const held = file.packed ? file.size() : 0;
    if (memory.used + held > memory.most) {
      throw new Refusal(worded("intake.archive-too-large", { name: file.name, mebibytes: memory.most / MIB }));
    }
    memory.used += held;
    return readArchive(file, { budget, memory });
  }
}
