// The kit's Java sources are compiled once for each JDK, on first use.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { fileProblem, GraderError } from "../../common/errors.js";
import { sha256 } from "../../common/hash.js";
import { packagePath } from "../../common/package.js";
import { cacheFolder, writableFolder } from "../../files/cache-folder.js";
import { writeAtomically } from "../../files/write.js";
import type { Jdk } from "./jdk.js";

/** Inside a compiled kit: the class path, and the empty folder in which the JVM works. */
export const CLASSES = "classes";
export const WORKING_FOLDER = "empty";
/** Also there, if the JVM can write one: the classes of javac as it had loaded them, which saves a third of its start. */
export const JAVAC_ARCHIVE = "javac.jsa";
/** A fingerprint of the names and sizes of the classes and the archive, which shows when a cleaner has thinned the cache. */
const SEAL = "seal";
const JAVAC_OPTIONS = [
  "-J-XX:TieredStopAtLevel=1",
  "-J-XX:+UseSerialGC",
  "-J-Xmx192m",
  "-proc:none",
  "-XDstringConcat=inline",
];

interface Source {
  path: string;
  text: string;
}

/** The folder of the compiled kit. Any number of graders may ask at once. */
export async function installKit(jdk: Jdk): Promise<string> {
  const sources = readSources();
  const identity = [jdk.home, jdk.version, ...JAVAC_OPTIONS, ...sources.map(({ text }) => text)];
  const name = `java-${sha256(identity.join("\0")).slice(0, 16)}`;
  const cache = cacheFolder();
  if (cache !== undefined && isIntact(join(cache, name))) return join(cache, name);

  let draft: string | undefined;
  try {
    const kit = join(writableFolder(cache), name);
    draft = mkdtempSync(`${kit}-draft-`);
    await compile(jdk, sources, draft);
    mkdirSync(join(draft, WORKING_FOLDER));
    writeAtomically(join(draft, SEAL), sealOf(draft));
    publish(draft, kit);
    return kit;
  } catch (error) {
    throw new GraderError(
      `The grader's Java classes could not be compiled with Java ${jdk.version}: ${reasonOf(error)}. ` +
        "Check the JDK, or set TILTGRADE_CACHE to a folder with free space, and grade again.",
    );
  } finally {
    if (draft) rmSync(draft, { recursive: true, force: true });
  }
}

function readSources(): Source[] {
  const folder = packagePath("dist", "java");
  return filesIn(folder, ".java").map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
}

/**
 * Compiles a copy of the sources inside the kit, so that no argument holds a path of the user's. On Windows, Java reads
 * its arguments in the system's code page, which may lack the letters of the user's name.
 */
async function compile(jdk: Jdk, sources: Source[], kit: string): Promise<void> {
  const [cwd, classes] = [join(kit, "sources"), join("..", CLASSES)];
  for (const { path, text } of sources) writeAtomically(join(cwd, path), text);
  const args = [...JAVAC_OPTIONS, "-cp", classes, "-d", classes, ...sources.map(({ path }) => path)];
  const javac = (...first: string[]): Promise<unknown> =>
    promisify(execFile)(jdk.javac, [...first, ...args], { cwd, env: jvmEnvironment(), windowsHide: true });
  try {
    await javac(`-J-XX:ArchiveClassesAtExit=${join("..", JAVAC_ARCHIVE)}`);
  } catch {
    // Some JDKs come without the archive that this one adds to, and then refuse to start.
    rmSync(join(kit, JAVAC_ARCHIVE), { force: true });
    await javac();
  }
}

/** Nothing of the user's is passed on. Without a locale, the JVM on Linux could not open a path that is not ASCII. */
export function jvmEnvironment(): Record<string, string> {
  return process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
}

/** A rename is one step, so a kit is seen whole or not at all. Of two that race, the loser uses the winner's. */
function publish(draft: string, kit: string): void {
  try {
    if (existsSync(kit) && !isIntact(kit)) renameSync(kit, `${draft}-damaged`);
    renameSync(draft, kit);
  } catch (error) {
    if (!isIntact(kit)) throw error;
  } finally {
    rmSync(`${draft}-damaged`, { recursive: true, force: true });
  }
}

function isIntact(kit: string): boolean {
  try {
    return existsSync(join(kit, WORKING_FOLDER)) && readFileSync(join(kit, SEAL), "utf8") === sealOf(kit);
  } catch {
    return false;
  }
}

function sealOf(kit: string): string {
  const files = [JAVAC_ARCHIVE, ...filesIn(join(kit, CLASSES), ".class").map((file) => join(CLASSES, file))];
  return sha256(String(files.map((file) => `${file} ${statSync(join(kit, file), { throwIfNoEntry: false })?.size}`)));
}

function filesIn(folder: string, extension: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .sort();
}

/** The first line that a program wrote as it failed. */
export function reasonOf(error: unknown): string {
  const said = error instanceof Error && "stderr" in error ? String(error.stderr).trim().split("\n")[0] : "";
  return said || fileProblem(error);
}
