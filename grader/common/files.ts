import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileProblem, GraderError, UsageError } from "./errors.js";

/** Replaces a file in one step: a reader, or a run that is killed, sees the old content or the new, never a part. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const temporary = temporaryFor(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporary, content);
    renameSync(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary, { force: true });
    throw cannotWrite(path, error);
  }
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
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    const ignoreFile = join(folder, ".gitignore");
    if (ignoredByGit && !existsSync(ignoreFile)) writeFileSync(ignoreFile, "# Written by tiltgrade.\n*\n");
  } catch (error) {
    const problem = fileProblem(error);
    if (problem.includes("disk is full")) throw new GraderError(`Cannot write to ${folder}: ${problem}.`);
    throw new UsageError(`Cannot write to ${folder}: ${problem}. Give another folder with --out.`);
  }
}
