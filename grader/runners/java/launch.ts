import { join } from "node:path";
import type { Launch } from "../launch.js";
import { CLASSES, installKit, JAVAC_ARCHIVE, jvmEnvironment, WORKING_FOLDER } from "./install.js";
import { findJdk, type Jdk } from "./jdk.js";
import { buildWall, processesBelow, type Wall } from "./wall.js";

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
  // The quick compiler pays for itself sooner than the JVM expects, which is tuned for both.
  "-XX:CompileThresholdScaling=0.4",
  "-cp",
  join("..", CLASSES),
];

const RUNNER = [
  "-Xmx128m",
  "-Xms32m",
  "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
  "-Djava.awt.headless=true",
  // The same result on every run: a hot exception keeps its line, and a HashSet of plain objects its order.
  "-XX:-OmitStackTraceInFastThrow",
  "-XX:+UnlockExperimentalVMOptions",
  "-XX:hashCode=2",
  "-Dline.separator=\n",
  "-Duser.timezone=UTC",
  "-XX:ActiveProcessorCount=1",
  // Logging reads no configuration of this machine's, and prints no time.
  "-Djava.util.logging.config.class=java.lang.Object",
  "-Djava.util.logging.SimpleFormatter.format=%4$s: %5$s%6$s%n",
  // Reflection would otherwise generate a class for each method in each class loader.
  "-Dsun.reflect.inflationThreshold=2147483647",
  "-Djdk.reflect.useNativeAccessorOnly=true",
  // Java 17 would otherwise note, for a security manager, each class that each class loader uses.
  "-Djava.security.manager=disallow",
];

const COMPILER = [
  "-Xmx160m",
  "-Xms64m",
  "-Xmn32m",
  // The JVM does without an archive that is missing or does not suit it.
  `-XX:SharedArchiveFile=${join("..", JAVAC_ARCHIVE)}`,
  ...(process.platform === "linux" ? ["-XX:+UseTransparentHugePages"] : []),
];

/**
 * Running out of stack or memory can leave a class of the JDK broken for good, and the JDK may swallow the error. So a
 * shared JVM ends at the moment that one is thrown. `Tripwire.java` adds the damage that only the runner can see.
 */
const SHARED = [
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:AbortVMOnException=java.lang.StackOverflowError",
  "-XX:+ExitOnOutOfMemoryError",
];
const ALONE = ["-Dtiltgrade.alone=true"];

/** How to start each of the two JVMs, and whether that is inside bubblewrap. */
export interface Java {
  compiler: Launch;
  runner: Launch;
  wall: Wall;
}

/** The first call on a machine compiles the kit. */
export async function prepareJava(): Promise<Java> {
  const jdk = findJdk();
  return launchFor(jdk, await installKit(jdk));
}

export async function launchFor(jdk: Jdk, kit: string): Promise<Java> {
  const wall = await buildWall(jdk, kit);
  const [command, ...first] = [...(wall.isUp ? wall.command : []), jdk.java];
  const launchOf = (program: string[]): Launch => ({
    command,
    args: [...first, ...BOTH, ...SHARED, ...program],
    argsAlone: [...first, ...BOTH, ...ALONE, ...program],
    findWorkers: wall.isUp ? processesBelow : undefined,
    cwd: join(kit, WORKING_FOLDER),
    env: jvmEnvironment(),
  });
  return {
    compiler: launchOf([...COMPILER, "tiltgrade.Compiler"]),
    runner: launchOf([...RUNNER, "tiltgrade.Runner"]),
    wall,
  };
}
