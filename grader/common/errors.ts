import type { Worded } from "../messages/message.js";

/** An error that may end up in a result. One that a student may read is given its message with a code. */
export class WordedError extends Error {
  readonly said: Worded;

  constructor(said: Worded | string, options?: ErrorOptions) {
    super(typeof said === "string" ? said : said.message, options);
    this.said = typeof said === "string" ? { message: said } : said;
  }
}

/** The caller's mistake: an option, a path or a file of settings. The message names it and says what to do next. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** The grader could not do its job, through no fault of the caller's options or of a student's code. */
export class GraderError extends WordedError {
  override name = "GraderError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "it does not exist",
  EACCES: "permission is denied",
  EPERM: "permission is denied, or another program has it open",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file, not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  EROFS: "the disk is read-only",
  ELOOP: "its links form a loop",
  ENAMETOOLONG: "its name is too long",
};

/** Why a file could not be read or written, in plain words and without its path. */
export function fileProblem(error: unknown): string {
  const code = codeOf(error);
  return code === undefined ? messageOf(error) : (FILE_PROBLEMS[code] ?? `the system reported ${code}`);
}
