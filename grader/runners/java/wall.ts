// The second wall around Java: bubblewrap, in which the JVMs have no network and see only the JDK and the kit.
import { execFile } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { promisify } from "node:util";
import { plainLine } from "../../common/text.js";
import { jvmEnvironment, reasonOf, WORKING_FOLDER } from "./install.js";
import type { Jdk } from "./jdk.js";

/** `command` is put before the JVM's own. `why` completes a sentence. */
export type Wall = { isUp: true; command: string[] } | { isUp: false; why: string };

const KIT_INSIDE = "/kit";
/** The JDK's programs and libraries that need libraries of the system's. */
const BINARIES = ["bin/java", "lib/server/libjvm.so", "lib/libzip.so"];
/** The files that the JVMs read, and that a distribution may keep outside the JDK, behind a link. */
const LINKED = ["lib/jvm.cfg", "lib/tzdb.dat", "conf/security/java.security"];
/** What the loader finds libraries with, and the locale of `jvmEnvironment`. Not every system has them. */
const SYSTEM_FILES = ["/etc/ld.so.cache", "/usr/lib/locale/C.utf8", "/usr/lib/locale/C.UTF-8"];

/** Bubblewrap is often installed and yet forbidden, as in most containers, so the wall is tried before it is trusted. */
export async function buildWall(jdk: Jdk, kit: string): Promise<Wall> {
  if (process.platform !== "linux") return { isUp: false, why: "bubblewrap exists only for Linux" };
  const bubblewrap = findProgram("bwrap");
  if (bubblewrap === undefined) return { isUp: false, why: "bubblewrap (bwrap) is not on PATH" };
  try {
    const visible = [jdk.home, ...linkTargets(jdk.home), ...(await systemLibraries(jdk.home)), ...SYSTEM_FILES];
    const command = [
      ...[bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc"],
      ...visible.flatMap((path) => ["--ro-bind-try", path, path]),
      ...["--ro-bind", kit, KIT_INSIDE, "--remount-ro", "/", "--chdir", join(KIT_INSIDE, WORKING_FOLDER), "--"],
    ];
    // This option loads the JVM's library, and ends before starting it.
    await run([...command, jdk.java, "-fullversion"]);
    return { isUp: true, command };
  } catch (error) {
    return { isUp: false, why: `bubblewrap does not work here (${plainLine(reasonOf(error), 200)})` };
  }
}

/** Every process below this one. Those behind the wall have other ids there, so they cannot name themselves. */
export function processesBelow(pid: number): number[] {
  const parents = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ child: Number(name), parent: parentOf(name) }));
  const found = [pid];
  for (const above of found) found.push(...parents.filter(({ parent }) => parent === above).map(({ child }) => child));
  return found.slice(1);
}

function parentOf(pid: string): number | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    return Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]);
  } catch {
    // It has just ended.
    return undefined;
  }
}

/** Where the links lead that lie on the way to the files of `LINKED`. */
function linkTargets(home: string): string[] {
  return LINKED.flatMap((file) => {
    let path = home;
    for (const name of file.split("/")) {
      path = join(path, name);
      const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
      if (isLink) return [resolve(dirname(path), readlinkSync(path))];
    }
    return [];
  });
}

async function systemLibraries(home: string): Promise<string[]> {
  const binaries = BINARIES.map((file) => join(home, file)).filter((file) => existsSync(file));
  const listing = await run([findProgram("ldd") ?? "/usr/bin/ldd", ...binaries]);
  const paths = [...listing.matchAll(/^\s+(?:\S+ => )?(\/.*) \(0x/gm)].map(([, path]) => resolve(path));
  return [...new Set(paths)].filter((path) => !path.startsWith(`${home}/`));
}

/** A relative folder on PATH would depend on where the grader is run, which may be inside a submission. */
function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

async function run([command, ...args]: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { env: jvmEnvironment(), timeout: 60_000 })).stdout;
}
