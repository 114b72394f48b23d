// Reads a commit with git's plumbing. Nothing is checked out, so no hook, filter or monitor of the repository runs.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { codeOf, GraderError, UsageError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import { worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import { FolderBuilder } from "./folder-builder.js";
import { bytesOf, type FolderItem, type Item } from "./item.js";
import { ItemTree } from "./item-tree.js";
import { LIMITS, MIB, Refusal, type Tree } from "./tree.js";

const PATIENCE_MS = 30_000;
const MAX_LISTING = 48 * MIB;
const LISTED = /^(?<mode>\d+) \w+ (?<object>\w+) +(?<size>\S+)\t(?<path>.*)$/s;

/**
 * The files of a commit, or of one folder in it, with paths from that folder. `repository` is the top of a clone.
 * A commit that is not there is a `UsageError`; a folder that is not there gives an empty tree.
 */
export async function gitTree(repository: string, commit: string, subfolder = ""): Promise<Tree> {
  const dotGit = resolve(repository, ".git");
  const gitFolder = existsSync(dotGit) ? dotGit : resolve(repository);
  if (gitFolder !== dotGit && !existsSync(join(gitFolder, "HEAD"))) {
    throw new UsageError(`${repository} is not a git repository. Give the top folder of a clone.`);
  }
  const found = await git(gitFolder, ["rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`]).catch(
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      throw new UsageError(`${repository} has no commit "${commit}". Check it, or fetch it first.`);
    },
  );
  let tree: Promise<ItemTree> | undefined;
  const problems: Worded[] = [];
  // Listed on first use, so that a commit past a limit is refused like any other submission.
  const opened = (): Promise<ItemTree> => {
    tree ??= listCommit(gitFolder, found.toString().trim(), subfolder).then((folder) => new ItemTree(folder));
    return tree;
  };
  const list = async (): Promise<string[]> => {
    const paths = await (await opened()).list();
    problems.splice(0, problems.length, ...(await opened()).problems);
    return paths;
  };
  return { list, read: async (path) => (await opened()).read(path), problems };
}

async function listCommit(gitFolder: string, commit: string, subfolder: string): Promise<FolderItem> {
  const parts = subfolder.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  const prefix = parts.map((part) => `${part}/`).join("");
  const only = prefix === "" ? [] : ["--", prefix];
  const listing = await git(gitFolder, ["ls-tree", "-r", "-l", "-z", "--full-tree", commit, ...only]);
  const builder = new FolderBuilder();
  for (const line of listing.toString().split("\0")) {
    const { mode, object, size, path } = LISTED.exec(line)?.groups ?? {};
    if (path?.startsWith(prefix))
      builder.add(path.slice(prefix.length), (name) => itemOf(name, mode, size, blob(object)));
    if (builder.count > LIMITS.entries) throw new Refusal(worded("intake.too-many-files", { most: LIMITS.entries }));
  }
  return builder.folder(commit);

  function blob(object: string): () => Promise<Buffer> {
    return () => git(gitFolder, ["cat-file", "blob", object], LIMITS.unpackedBytes);
  }
}

function itemOf(name: string, mode: string, size: string, read: () => Promise<Buffer>): Item {
  if (!mode.startsWith("100")) return { kind: "other", name };
  return { kind: "file", name, packed: true, size: () => Number(size) || 0, open: async () => bytesOf(await read()) };
}

/** Runs one command of git that only reads, and returns its output. */
export async function git(gitFolder: string, args: string[], maxBuffer = MAX_LISTING): Promise<Buffer> {
  const safety = ["--no-pager", "--no-replace-objects", "--literal-pathspecs", "-c", "core.fsmonitor=false"];
  try {
    // Not from the repository's folder, where Windows would look for git.exe first.
    const options = {
      cwd: packagePath(),
      env: environment(),
      encoding: "buffer" as const,
      maxBuffer,
      timeout: PATIENCE_MS,
    };
    return (await promisify(execFile)("git", [...safety, `--git-dir=${gitFolder}`, ...args], options)).stdout;
  } catch (error) {
    if (codeOf(error) === "ENOENT") throw new GraderError(worded("intake.no-git"));
    if (codeOf(error) === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") throw new Refusal(worded("intake.commit-too-large"));
    if (args[0] === "rev-parse") throw new Refusal(worded("intake.no-such-commit"));
    throw new GraderError(worded("intake.bad-clone"));
  }
}

function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name));
  // A partial clone fetches what it lacks, with commands from its own configuration. With no protocol it cannot.
  const closed = { GIT_ALLOW_PROTOCOL: "none", GIT_NO_LAZY_FETCH: "1", GIT_TERMINAL_PROMPT: "0" };
  return { ...Object.fromEntries(kept), ...closed, GIT_OPTIONAL_LOCKS: "0" };
}
