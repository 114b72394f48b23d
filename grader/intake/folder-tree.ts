import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "../common/errors.js";
import { isIgnored, LIMITS, Refusal, type Tree, tooLarge } from "./tree.js";

const NO_SUCH_FILE = ["ENOENT", "ENOTDIR", "ENAMETOOLONG", "EINVAL", "ERR_INVALID_ARG_VALUE"];

export function folderTree(root: string): Tree {
  return { list: async () => listFolder(root), read: async (path) => readInside(root, path) };
}

/** One file of a folder, as if nothing stood beside it. */
export function loneFileTree(folder: string, name: string): Tree {
  return { list: async () => [name], read: async (path) => (path === name ? readInside(folder, name) : undefined) };
}

function listFolder(root: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (isIgnored(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile()) files.push(folder + entry.name);
    }
    if (files.length + folders.length > LIMITS.entries)
      throw new Refusal(`It holds more than ${LIMITS.entries} files.`);
  }
  return files;
}

function readInside(root: string, path: string): Uint8Array | undefined {
  const parts = path.split("/");
  // On Windows a backslash would be one more way to climb out.
  if (parts.includes("..") || (process.platform === "win32" && /[\\:]/.test(path))) return undefined;
  try {
    const isPlainFolder = (_: string, index: number): boolean =>
      lstatSync(join(root, ...parts.slice(0, index + 1))).isDirectory();
    if (!parts.slice(0, -1).every(isPlainFolder)) return undefined;
    const stats = lstatSync(join(root, path));
    if (!stats.isFile()) return undefined;
    if (stats.size > LIMITS.sourceBytes) throw tooLarge(path);
    return readFileSync(join(root, path));
  } catch (error) {
    if (NO_SUCH_FILE.includes(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}
