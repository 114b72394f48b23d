import { join } from "node:path";
import type { Launch } from "../process.js";
import { CLASSES, installKit, jvmEnvironment, WORKING_FOLDER } from "./install.js";
import { findJdk } from "./jdk.js";

/** The same result on every run and every machine. */
const REPEATABLE = [
  "-XX:-OmitStackTraceInFastThrow",
  "-XX:+UnlockExperimentalVMOptions",
  "-XX:hashCode=2",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Dfile.encoding=UTF-8",
  "-Dline.separator=\n",
];

/** Bounded memory, no threads to borrow, no files left behind, and only replies on standard output. */
const CONFINED = [
  "-Xmx192m",
  "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
  "-Djava.awt.headless=true",
  "-XX:+DisableAttachMechanism",
  "-XX:-UsePerfData",
  "-XX:+SuppressFatalErrorMessage",
  "-XX:-CreateCoredumpOnCrash",
  "-XX:+DisplayVMOutputToStderr",
  "-Xlog:disable",
];

/** Classes live for milliseconds here, so whatever is spent on making them faster is lost. */
const QUICK = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-Xms64m",
  "-Xmn32m",
  "-Xshare:auto",
  "-Dsun.reflect.inflationThreshold=2147483647",
  "-Djdk.reflect.useNativeAccessorOnly=true",
];

/** How to start a runner. The first call on a machine compiles the kit. */
export async function javaLaunch(): Promise<Launch> {
  const jdk = findJdk();
  const kit = await installKit(jdk);
  return {
    command: jdk.java,
    args: [...REPEATABLE, ...CONFINED, ...QUICK, "-cp", join("..", CLASSES), "tiltgrade.Runner"],
    cwd: join(kit, WORKING_FOLDER),
    env: jvmEnvironment(),
  };
}
