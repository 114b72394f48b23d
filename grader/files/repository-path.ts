import { posix, win32 } from "node:path";

/** The path as git writes it, or undefined if it leads out of the repository. `from` is the folder that it starts in. */
export function insideRepository(path: string, from = "."): string | undefined {
  if (win32.isAbsolute(path)) return undefined;
  const portable = posix.join(from, path.replaceAll("\\", "/")).replace(/\/$/, "");
  return portable.split("/")[0] === ".." ? undefined : portable;
}
