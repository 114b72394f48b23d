// Everything is read from git's objects, so files that earlier steps left in the workspace change nothing.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { UsageError } from "../common/errors.js";
import type { Submission } from "../contracts/submission.js";
import { git, gitTree } from "../intake/git.js";
import type { SourceRules } from "../intake/source.js";
import { emptySubmission, isSourceName, readSubmission } from "../intake/submission.js";
import { MIB, Refusal, type Tree } from "../intake/tree.js";
import { worded } from "../messages/index.js";
import type { Base } from "./event.js";

const MAX_DATA_MIB = 64;

export class Commit {
  constructor(
    private readonly repository: string,
    readonly name: string,
  ) {}

  tree(folder: string): Promise<Tree> {
    return gitTree(this.repository, this.name, folder);
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    return (await this.tree(posix.dirname(path))).read(posix.basename(path));
  }

  /** The paths of its plain files, however many and wherever they are. */
  async list(): Promise<string[]> {
    const listing = await git(join(this.repository, ".git"), ["ls-tree", "-r", "-z", "--full-tree", this.name]);
    return listing
      .toString()
      .split("\0")
      .flatMap((line) => /^100\d+ \w+ \w+\t(.*)$/s.exec(line)?.[1] ?? []);
  }

  /** A file that `list` gave. It may be larger than a source file is allowed to be. */
  readData(path: string): Promise<Uint8Array> {
    return git(join(this.repository, ".git"), ["cat-file", "blob", `${this.name}:${path}`], MAX_DATA_MIB * MIB).catch(
      (error) => {
        throw error instanceof Refusal
          ? new UsageError(`${path} is larger than ${MAX_DATA_MIB} MiB. Give the exercise fewer cases.`)
          : error;
      },
    );
  }

  /** `path` is the input of that name: a folder or a source file. */
  async submission(id: string, sources: SourceRules[], path = "."): Promise<Submission> {
    const tree = await this.tree(folderOf(path));
    const entry = isSourceName(path) ? posix.basename(path) : undefined;
    const submission = await readSubmission(id, tree, sources, entry);
    if (submission.language !== "unknown" || path === ".") return submission;
    const paths = await tree.list().catch(() => undefined);
    const isAbsent = entry ? paths?.includes(entry) === false : paths?.length === 0;
    return isAbsent ? emptySubmission(id, worded("intake.not-in-commit", { path: String(path) })) : submission;
  }
}

/** The folder that a result's paths start from. */
export function folderOf(path = "."): string {
  return isSourceName(path) ? posix.dirname(path) : path;
}

/** For a pull request, what is checked out is its merge with the base. */
export async function openCommits(workspace: string, base: Base | undefined): Promise<{ head: Commit; base?: Commit }> {
  if (!existsSync(join(workspace, ".git"))) {
    throw new UsageError("The workspace holds no git repository. Put a step with actions/checkout before this one.");
  }
  const head = new Commit(workspace, "HEAD");
  if (base === undefined) return { head };
  try {
    await gitTree(workspace, base.commit);
    return { head, base: new Commit(workspace, base.commit) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // After a forced push the earlier commit is gone for good.
    if (!base.rules && !existsSync(join(workspace, ".git", "shallow"))) return { head };
    throw new UsageError(`The checkout lacks the base commit, ${base.commit}. Give actions/checkout "fetch-depth: 0".`);
  }
}
