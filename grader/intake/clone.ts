// The history of a student's clone: which commit a branch, a tag or a moment stands for.
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import type { Attempt } from "./entry.js";
import { git } from "./git.js";

export interface Commit {
  id: string;
  /** The committer's date, in milliseconds. The student's computer sets it. */
  time: number;
}

interface Ref extends Commit {
  /** Such as `refs/remotes/origin/main`. */
  ref: string;
}

/** A branch or a tag. */
export interface NamedCommit extends Commit {
  name: string;
}

const BRANCH = /^refs\/(?:heads|remotes\/[^/]+)\/(?<name>.+)$/;
/** An annotated tag is an object of its own. The fields with a star are those of the commit that it marks. */
const REF_FORMAT = "--format=%(refname) %(objectname) %(committerdate:unix) %(*objectname) %(*committerdate:unix)";

export class Clone {
  private constructor(private readonly gitFolder: string) {}

  /** Undefined where the work is not a clone. A `.git` that points elsewhere is none: it could be another student's. */
  static of({ work }: Attempt): Clone | undefined {
    if (work.kind !== "folder" || work.path === undefined) return undefined;
    const gitFolder = join(work.path, ".git");
    const isOwn = lstatSync(gitFolder, { throwIfNoEntry: false })?.isDirectory();
    return isOwn && existsSync(join(gitFolder, "objects")) && !existsSync(join(gitFolder, "commondir"))
      ? new Clone(gitFolder)
      : undefined;
  }

  /** What is checked out. Undefined in a repository with no commit. */
  head(): Promise<Commit | undefined> {
    return this.first(["--ignore-missing", "HEAD"]);
  }

  /** Newest first. Of a local branch and a remote one with one name, only the newer is listed. */
  async branches(): Promise<NamedCommit[]> {
    const branches = new Map<string, NamedCommit>();
    for (const { ref, ...commit } of await this.refs(["refs/heads", "refs/remotes"])) {
      const name = BRANCH.exec(ref)?.groups?.name;
      if (name !== undefined && name !== "HEAD" && !branches.has(name)) branches.set(name, { name, ...commit });
    }
    return [...branches.values()];
  }

  async tags(): Promise<NamedCommit[]> {
    return (await this.refs(["refs/tags"])).map(({ ref, ...commit }) => ({
      name: ref.replace("refs/tags/", ""),
      ...commit,
    }));
  }

  /** The state of a branch at a moment. Work that was merged into it later does not count, whenever it was written. */
  lastUntil(tip: Commit, time: number): Promise<Commit | undefined> {
    if (tip.time <= time) return Promise.resolve(tip);
    return this.first(["--first-parent", `--min-age=${Math.floor(time / 1000)}`, tip.id]);
  }

  private async first(args: string[]): Promise<Commit | undefined> {
    const [seconds, id] = (await this.lines(["rev-list", "--max-count=1", "--timestamp", ...args, "--"]))[0] ?? [];
    return id === undefined ? undefined : { id, time: 1000 * Number(seconds) };
  }

  private async refs(args: string[]): Promise<Ref[]> {
    const lines = await this.lines(["for-each-ref", REF_FORMAT, "--sort=-committerdate", ...args]);
    return lines.flatMap(([ref, id, seconds, markedId, markedSeconds]) =>
      seconds || markedSeconds ? { ref, id: markedId || id, time: 1000 * Number(seconds || markedSeconds) } : [],
    );
  }

  private async lines(args: string[]): Promise<string[][]> {
    const output = (await git(this.gitFolder, args)).toString();
    return output.split("\n").flatMap((line) => (line === "" ? [] : [line.split(" ")]));
  }
}
