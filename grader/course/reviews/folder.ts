// Reads the reviews folder. Only the review page writes there.
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { codeOf, fileProblem, UsageError } from "../../common/errors.js";
import { sha256 } from "../../common/hash.js";
import { compareText } from "../../common/text.js";
import { type JsonFile, readJsonFile } from "../../files/json-file.js";
import type { CommentText, Review, StoredComment } from "./format.js";

export const DEFAULT_REVIEWS = "tiltgrade-reviews";

const PLAIN_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z0-9][a-z0-9_.@-]{0,80}$/;

export type ReviewFile = JsonFile<Review>;

/** All that the folder holds at one moment. */
export interface Reviews {
  /** By `student`, which is undefined for the one about the class. */
  files: Map<string | undefined, ReviewFile>;
  comments: Map<string, CommentText>;
  /** The paths of files that lie among the others, and are not JSON. */
  unread: string[];
}

export class ReviewFolder {
  private readonly parsed = new Map<string, { stamp: string; file: JsonFile<unknown> }>();
  private last?: { stamps: string; reviews: Reviews };

  constructor(
    readonly path: string,
    readonly exercise: string,
  ) {}

  /** Parses only the files that have changed, and returns the same object if none has. A missing folder is empty. */
  read(): Reviews {
    const [students, comments] = [this.pathsIn("students"), this.pathsIn("comments")];
    const paths = [...students, ...comments, this.reviewPath(undefined)];
    const stampOfPath = new Map(paths.map((path) => [path, stampOf(path)]));
    const stamps = JSON.stringify([...stampOfPath]);
    if (this.last?.stamps === stamps) return this.last.reviews;

    const isJson = (path: string): boolean => path.toLowerCase().endsWith(".json");
    const open = <T>(path: string, schema: string): JsonFile<T>[] => {
      const stamp = stampOfPath.get(path);
      if (stamp === undefined || !isJson(path)) return [];
      if (this.parsed.get(path)?.stamp !== stamp) this.parsed.set(path, { stamp, file: readJsonFile(path, schema) });
      return [this.parsed.get(path)?.file as JsonFile<T>];
    };
    const reviews: Reviews = { files: new Map(), comments: new Map(), unread: paths.filter((path) => !isJson(path)) };
    for (const { path, value } of comments.flatMap((each) => open<StoredComment>(each, "comment"))) {
      const { text, points, item, mistake } = value;
      reviews.comments.set(basename(path).slice(0, -".json".length), { text, points, item, mistake });
    }
    for (const file of [...students, this.reviewPath(undefined)].flatMap((each) => open<Review>(each, "review"))) {
      this.check(file, reviews);
      // From here on, an error is about a decision that no longer fits the class, as after a new download.
      const errorAt: ReviewFile["errorAt"] = (place, problem) =>
        file.errorAt(place, `${problem} Or remove the decision from this file.`);
      reviews.files.set(file.value.student, { ...file, errorAt });
    }
    this.last = { stamps, reviews };
    return reviews;
  }

  /** Where a new review goes. It depends on the id alone, so that two people's copies meet in a merge. */
  reviewPath(student: string | undefined): string {
    if (student === undefined) return join(this.path, "class.json");
    const readable = student.toLowerCase().replace(/[^a-z0-9]+/g, "_");
    const name = PLAIN_NAME.test(student) ? student : `${readable.slice(0, 60)}-${sha256(student).slice(0, 8)}`;
    return join(this.path, "students", `${name}.json`);
  }

  commentPath(id: string): string {
    return join(this.path, "comments", `${id}.json`);
  }

  private check({ path, value, errorAt }: ReviewFile, { files, comments }: Reviews): void {
    if (value.exercise !== this.exercise) {
      const problem = `This review is of "${value.exercise}", not of "${this.exercise}".`;
      throw errorAt(["exercise"], `${problem} Give each assignment a folder of its own, with --reviews.`);
    }
    if (value.student === undefined && path !== this.reviewPath(undefined)) {
      throw errorAt([], '"student" is missing. Add it.');
    }
    const other = files.get(value.student);
    if (other) throw errorAt(["student"], `${other.path} is about this student too. Join the two, and keep one.`);
    for (const [index, { comment }] of (value.comments ?? []).entries()) {
      if (comments.has(comment)) continue;
      const advice = "Get that file from whoever wrote the comment, who may not have added it to git.";
      throw errorAt(["comments", index], `Its text, ${this.commentPath(comment)}, is missing. ${advice}`);
    }
  }

  /** Without hidden files, which are the system's or half written. */
  private pathsIn(name: string): string[] {
    const folder = join(this.path, name);
    try {
      const names = readdirSync(folder).filter((each) => !each.startsWith("."));
      return names.sort(compareText).map((each) => join(folder, each));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return [];
      throw new UsageError(`Cannot read ${folder}: ${fileProblem(error)}. Give another folder with --reviews.`);
    }
  }
}

/** Differs whenever the file has been written. Undefined where there is none. */
export function stampOf(path: string): string | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  return found && `${found.ino} ${found.size} ${found.mtimeMs} ${found.ctimeMs}`;
}
