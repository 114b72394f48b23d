import { WordedError } from "../common/errors.js";
import { worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";

/** The files of one submission, wherever they are kept. Paths are relative, with `/` between folders. */
export interface Tree {
  /** Every regular file outside the folders that `isIgnored` names. */
  list(): Promise<string[]>;
  /** Undefined where there is no regular file. A link is never followed. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Why parts of it could not be listed, such as a damaged ZIP among its files. */
  problems?: readonly Worded[];
}

/** Why an entry cannot be graded, when that lies in the entry. It gets a result with 0 points and this reason. */
export class Refusal extends WordedError {}

export const MIB = 1024 * 1024;

/** How much of a limit is used up. Several archives can share one. */
export interface Budget {
  used: number;
  most: number;
}

/** All but the last are for one submission. */
export const LIMITS = {
  /** Files and folders, leaving out those that are ignored. */
  entries: 100_000,
  sourceBytes: 512 * 1024,
  sourceFiles: 64,
  totalSourceBytes: 2 * MIB,
  /** Source that is read in the search for the work. */
  searchedBytes: 32 * MIB,
  archives: 50,
  /** Archives inside one another. */
  archiveDepth: 4,
  /** Entries of its archives, `node_modules` included. */
  archiveEntries: 200_000,
  /** What has to be held in memory: a tar archive, and a compressed ZIP inside another. */
  unpackedBytes: 256 * MIB,
  /** Entries of the ZIP of a whole class. */
  classEntries: 1_000_000,
};

/** Left by tools, and never a student's work. */
export function isIgnored(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX" || name === "node_modules";
}

export function tooLarge(path: string): Refusal {
  return new Refusal(worded("intake.file-too-large", { path, kibibytes: LIMITS.sourceBytes / 1024 }));
}

/** The disk failed or refused, which is never the student's fault. */
export function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}
