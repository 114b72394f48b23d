import { readFileSync } from "node:fs";
import { decodeText } from "../../common/decode.js";
import { codeOf } from "../../common/errors.js";
import { sha256 } from "../../common/hash.js";

export const MANIFEST_PATH = "tests/support/handout.json";

/** As `schemas/handout.schema.json` describes it. */
export interface Manifest {
  schemaVersion: 1;
  /** Of the tiltgrade that wrote it. */
  version: string;
  /** The cases come from an instructor's configuration. */
  configured: boolean;
  /** What `--action` named. */
  action?: string;
  /** The hash of each given file, by its path. */
  files: Record<string, string>;
}

/** The rest of a handout is settings and text, which a student is free to change. */
export function isGivenCode(path: string): boolean {
  return /^(src|checks|tests|scripts)\//.test(path);
}

/** Git and editors change line ends and the blank space at the end of a file, which is no edit. */
export function hashText(text: string): string {
  return sha256(text.trimEnd()).slice(0, 16);
}

/** Undefined if there is no such file. */
export function hashFile(path: string): string | undefined {
  try {
    return hashText(decodeText(readFileSync(path)));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}
