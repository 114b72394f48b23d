import { join } from "node:path";
import type { Launch } from "../process.js";
import { CLASSES, installKit, jvmEnvironment, WORKING_FOLDER } from "./install.js";
import { findJdk } from "./jdk.js";

const BOTH = [
  // The same words on every machine.
  "-Duser.language=en",
  "-Duser.country=US",
  "-Dfile.encoding=UTF-8",
  // No files left behind, no way in, and only replies on standard output.
  "-XX:+DisableAttachMechanism",
  "-XX:-UsePerfData",
  "-XX:+SuppressFatalErrorMessage",
  "-XX:-CreateCoredumpOnCrash",
  "-XX:+DisplayVMOutputToStderr",
  "-Xlog:disable",
  // A class is graded before the optimising compiler or a parallel collector would have paid for itself.
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-cp",
  join("..", CLASSES),
];

const RUNNER = [
  "-Xmx128m",
  "-Xms32m",
  "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
  "-Djava.awt.headless=true",
  // The same result on every run: a hot exception keeps its line, and a HashSet<Tile> its order.
  "-XX:-OmitStackTraceInFastThrow",
  "-XX:+UnlockExperimentalVMOptions",
  "-XX:hashCode=2",
  "-Dline.separator=\n",
  // Reflection would otherwise generate a class for each method in each class loader.
  "-Dsun.reflect.inflationThreshold=2147483647",
  "-Djdk.reflect.useNativeAccessorOnly=true",
];

const COMPILER = ["-Xmx160m", "-Xms64m", "-Xmn32m"];

/** How to start a runner, which starts its own compiler. The first call on a machine compiles the kit. */
export async function javaLaunch(): Promise<Launch> {
  const jdk = findJdk();
  const kit = await installKit(jdk);
  const compiler = [jdk.java, ...BOTH, ...COMPILER, "tiltgrade.Compiler"];
  return {
    command: jdk.java,
    args: [...BOTH, ...RUNNER, "tiltgrade.Runner", ...compiler],
    cwd: join(kit, WORKING_FOLDER),
    env: jvmEnvironment(),
  };
}
