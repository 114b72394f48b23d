// The project as its users get it, always outside the checkout.
import { chmodSync, copyFileSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { sha256 } from "../../grader/common/hash.js";
import { commit, git } from "../action/runner.js";
import { ROOT, tempFolder } from "../support/cli.js";
import { succeed } from "../support/run.js";

const NOBODY = 65534;

/** A repository with what the checkout would commit, and so with nothing installed or built. */
export function freshRepository() {
  const repository = tempFolder();
  const paths = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const path of paths) if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(repository, path));
  git(repository, "init");
  commit(repository, {});
  return repository;
}

export function npm(cwd: string, ...args: string[]) {
  return succeed("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], { cwd });
}

/** The hash of each of the package's own files. */
export function contentsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
  const own = paths.filter((path) => !path.startsWith("node_modules"));
  return Object.fromEntries(own.map((path) => [path, sha256(readFileSync(join(folder, path)))]));
}

/** Root writes to anything, so under root the commands run as nobody, with a Node that nobody can reach. */
export function ordinaryUser(files: Record<string, string>) {
  const cwd = tempFolder(files);
  chmodSync(cwd, 0o777);
  if (process.getuid() !== 0) return { cwd };
  const home = tempFolder();
  chmodSync(home, 0o755);
  copyFileSync(process.execPath, join(home, "node"));
  // A Node that is linked to its own libraries cannot be moved, and has to be within reach where it is.
  const path = process.config.variables.node_shared ? process.env.PATH : `${home}:${process.env.PATH}`;
  return { cwd, uid: NOBODY, gid: NOBODY, env: { HOME: home, PATH: path, XDG_CACHE_HOME: undefined } };
}
