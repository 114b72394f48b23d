import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { GraderError } from "../../common/errors.js";
import { inTurn, worded } from "../../messages/index.js";
import type { Worded } from "../../messages/message.js";

export const OLDEST_JDK = 17;
const EXTENSION = process.platform === "win32" ? ".exe" : "";

export interface Jdk {
  home: string;
  java: string;
  javac: string;
  /** Such as `17.0.15`. */
  version: string;
}

/** The first JDK that is new enough: the one in `JAVA_HOME`, or one on `PATH`. */
export function findJdk(env = process.env): Jdk {
  const folders = [env.JAVA_HOME && resolve(env.JAVA_HOME, "bin"), ...(env.PATH ?? "").split(delimiter)];
  const passedOver = new Map<string, Worded>();
  for (const folder of folders) {
    // A relative folder would depend on where the grader is run, which may be inside a submission.
    const jdk = folder && isAbsolute(folder) ? inspect(join(folder, `java${EXTENSION}`)) : undefined;
    if (jdk === undefined) continue;
    if (Number.parseInt(jdk.version, 10) < OLDEST_JDK)
      passedOver.set(jdk.version, worded("jdk.too-old", { version: jdk.version }));
    else if (!existsSync(jdk.javac)) passedOver.set(jdk.version, worded("jdk.no-compiler", { version: jdk.version }));
    else return jdk;
  }
  throw new GraderError(
    inTurn([worded("jdk.not-found", { oldest: OLDEST_JDK }), ...passedOver.values(), worded("jdk.install")]),
  );
}

function inspect(java: string): Jdk | undefined {
  if (!existsSync(java)) return undefined;
  const found = readRelease(dirname(dirname(realpathSync(java)))) ?? askLauncher(java);
  if (found === undefined) return undefined;
  const program = (name: string): string => join(found.home, "bin", name + EXTENSION);
  return { ...found, java: program("java"), javac: program("javac") };
}

function readRelease(home: string): { home: string; version: string } | undefined {
  const release = join(home, "release");
  const version = existsSync(release) && /^JAVA_VERSION="(\d.*)"/m.exec(readFileSync(release, "utf8"))?.[1];
  return version ? { home, version } : undefined;
}

/** On macOS and Windows, and under version managers, `java` only leads to a JDK, and needs the environment to do so. */
function askLauncher(java: string): { home: string; version: string } | undefined {
  const options = { encoding: "utf8", timeout: 60_000, windowsHide: true } as const;
  const { stderr } = spawnSync(java, ["-XshowSettings:properties", "-version"], options);
  const home = /^\s*java\.home = (.+?)\r?$/m.exec(stderr ?? "")?.[1];
  const version = /^\s*java\.version = (\d\S*)/m.exec(stderr ?? "")?.[1];
  return home && version ? { home, version } : undefined;
}
