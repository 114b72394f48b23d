/** The files of one submission, wherever they are kept. Paths are relative, with `/` between folders. */
export interface Tree {
  /** Every regular file outside the folders that `isIgnored` names. */
  list(): Promise<string[]>;
  /** Undefined where there is no regular file. A link is never followed. */
  read(path: string): Promise<Uint8Array | undefined>;
}

/** Why an entry cannot be graded, when that lies in the entry. It gets a result with 0 points and this reason. */
export class Refusal extends Error {}

export const LIMITS = {
  /** Files and folders in one submission, leaving out those that are ignored. */
  entries: 100_000,
  sourceBytes: 512 * 1024,
  sourceFiles: 64,
  totalSourceBytes: 2 * 1024 * 1024,
};

/** Left by tools, and never a student's work. */
export function isIgnored(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX" || name === "node_modules";
}

export function tooLarge(path: string): Refusal {
  return new Refusal(`${path} is larger than ${LIMITS.sourceBytes / 1024} KiB, the limit for a source file.`);
}
