import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf, fileProblem, GraderError, UsageError } from "../common/errors.js";

/** What Windows reports while another program has a file open. */
const HELD_OPEN = ["EPERM", "EBUSY", "EACCES"];
/** The pauses between tries at a rename: a little over a second in all. */
const RETRY_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/**
 * Replaces a file in one step: a reader, or a run that is killed, sees the old content or the new, never a part. With
 * `flush` it also waits for the disk, so that a loss of power cannot take the content back.
 */
export function writeAtomically(path: string, content: string | Uint8Array, { flush = false } = {}): void {
  const temporary = temporaryFor(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporary, content, { flush });
    renameWhenFree(temporary, path);
    if (flush) flushFolder(dirname(path));
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary, { force: true });
    throw cannotWrite(path, error);
  }
}

/** Puts a folder's list of names on the disk. Windows and some network disks cannot be asked to. */
function flushFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } catch (error) {
    if (!["EINVAL", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
  } finally {
    closeSync(folder);
  }
}

/** Renames a file, and tries again while it is held open: a virus scanner holds each new file for a moment. */
export function renameWhenFree(from: string, to: string): void {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.includes(codeOf(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/** Where a file is written before it is renamed to `path`. */
export function temporaryFor(path: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 60)}.${process.pid}.tmp`);
}

export function cannotWrite(path: string, error: unknown): GraderError {
  return new GraderError(
    `Cannot write ${path}: ${fileProblem(error)}. What was there is kept. Fix that and run again.`,
  );
}

/** Makes the folder for output. It can ignore itself, so that the user's own `.gitignore` is left alone. */
export function prepareOutputFolder(folder: string, { ignoredByGit = false } = {}): void {
  try {
    // Asked first, because Node reports a folder that it cannot make on a read-only disk as one that does not exist.
    accessSync(nearestExisting(resolve(folder)), constants.W_OK);
    mkdirSync(folder, { recursive: true });
    const ignoreFile = join(folder, ".gitignore");
    if (ignoredByGit && !existsSync(ignoreFile)) writeFileSync(ignoreFile, "# Written by tiltgrade.\n*\n");
  } catch (error) {
    const problem = codeOf(error) === "EACCES" ? "it is read-only, as permission is denied" : fileProblem(error);
    if (codeOf(error) === "ENOSPC") throw new GraderError(`Cannot write to ${folder}: ${problem}.`);
    throw new UsageError(`Cannot write to ${folder}: ${problem}. Give another folder with --out.`);
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
