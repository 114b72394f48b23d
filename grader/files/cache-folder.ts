import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

/** Where this user's caches go. The package's own folder will not do: it may be read-only, or shared. */
export function cacheFolder(): string | undefined {
  const { TILTGRADE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (TILTGRADE_CACHE) return resolve(TILTGRADE_CACHE);
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "tiltgrade");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "tiltgrade", "Cache");
  try {
    const home = homedir();
    const caches = process.platform === "darwin" ? "Library/Caches" : ".cache";
    return isAbsolute(home) ? join(home, caches, "tiltgrade") : undefined;
  } catch {
    // A container can run as a user who has no home.
    return undefined;
  }
}

/** The file for V8's bytecode of one of the grader's programs. */
export function bytecodeFile(program: string): string | undefined {
  const folder = cacheFolder();
  return folder && join(folder, "bytecode", program);
}

/** That folder if it can be written to. Else one for this run alone, since a known name in /tmp could be anybody's. */
export function writableFolder(wanted: string | undefined): string {
  if (wanted !== undefined && canWrite(wanted)) return wanted;
  const folder = mkdtempSync(join(tmpdir(), "tiltgrade-cache-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes the folder, for this user alone, if it is not there. */
export function canWrite(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
