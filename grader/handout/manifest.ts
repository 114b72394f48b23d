// The list of a handout's given files, by which an update and the local tests tell them from a student's own.
import { readFileSync } from "node:fs";
import { codeOf } from "../common/errors.js";
import { sha256 } from "../common/hash.js";
import { decodeText } from "../files/decode.js";

export const MANIFEST_PATH = "tests/support/handout.json";

/** As `schemas/handout.schema.json` describes it. */
export interface Manifest {
  schemaVersion: 1;
  /** Of the tiltgrade that wrote it. */
  version: string;
  /** A handout of release 1 has none, and is of the default exercise. */
  exercise?: { id: string; shipped: boolean };
  /** The cases come from an instructor's configuration. */
  configured: boolean;
  /** What `--action` named. */
  action?: string;
  /** The hash of each given file, by its path. */
  files: Record<string, string>;
}

/** The rest of a handout is settings and text, which a student is free to change. */
export function isGivenCode(path: string): boolean {
  return /^(src|tests|scripts)\//.test(path);
}

/** Git and editors change line ends and the blank space at the end of a text, which is no edit. */
export function hashContent(content: string | Uint8Array): string {
  if (typeof content === "string") return hashContent(Buffer.from(content));
  const isText = !content.includes(0) || content[0] >= 0xfe;
  return sha256(isText ? decodeText(content).trimEnd() : content).slice(0, 16);
}

/** Undefined if there is no such file. */
export function hashFile(path: string): string | undefined {
  try {
    return hashContent(readFileSync(path));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}
