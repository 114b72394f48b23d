// Submissions that damage the JVM. Each is followed by one that would suffer, and one job grades them in order.
import { beforeAll, expect, test } from "vitest";
import { findJdk } from "../../grader/runners/java/jdk.js";
import { runCli, tempFolder } from "../support/cli.js";
import { REFERENCE } from "../support/sources.js";
import { importing, RIGHT, startingWith, withMembers } from "./sources.js";
import { describeJava, gradeJava } from "./support.js";

/**
 * Makes a first use of Currency with ever more stack left, so that one of them overflows inside its initialiser.
 * The chain of functions is the JDK's own code, and a future swallows each error: the guard sees none of it.
 */
const BREAKS_A_CLASS = `
  Function<String, Object> harmless = Objects::hashCode, firstUse = Currency::getInstance;
  List<Function<String, Object>> gauges = new ArrayList<>(), uses = new ArrayList<>();
  for (int i = 0; i < 500_000; i++) {
    gauges.add(harmless = harmless.andThen(Function.identity()));
    uses.add(firstUse = firstUse.andThen(Function.identity()));
  }
  Predicate<Function<String, Object>> works = f -> !CompletableFuture.completedFuture("EUR").thenApply(f).isCompletedExceptionally();
  int fits = 0;
  for (int step = 1 << 18; step > 0; step /= 2) if (fits + step < gauges.size() && works.test(gauges.get(fits + step))) fits += step;
  for (int depth = fits; depth > fits - 30; depth--) works.test(uses.get(depth));`;

/** What a spoiler does, and what is true in a JVM that it has not touched. */
const DAMAGE = {
  "a class": [BREAKS_A_CLASS, 'Currency.getInstance("EUR") != null'],
  locale: ["Locale.setDefault(Locale.GERMANY);", 'String.format("%.1f", 0.5).equals("0.5")'],
  "time zone": ['TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));', "new Date(0).getHours() == 0"],
  interrupt: ["Thread.currentThread().interrupt();", "!Thread.interrupted()"],
  streams: ["System.setOut(null); System.setIn(null);", "System.out != null && System.in != null"],
  property: ['System.setProperty("debug", "true");', '!Boolean.getBoolean("debug")'],
  logger: ['Logger.getLogger("").setLevel(Level.OFF);', 'Logger.getLogger("a").isLoggable(Level.INFO)'],
};

const PACKAGES = ["java.util.*", "java.util.concurrent.*", "java.util.function.*", "java.util.logging.*"];
/** In a static initialiser, which has the steps for it. */
const once = (name: string, task: string, code: string, source = importing(PACKAGES)) =>
  withMembers(`static class ${name} { static int x; static { ${code} } }`, startingWith(task, `${name}.x++;`, source));

describeJava("a damaged JVM", () => {
  let results;
  beforeAll(async () => {
    const students = Object.entries(DAMAGE).flatMap(([name, [damage, isSound]]) => {
      const needs = (task: string) => once("Need", task, `if (!(${isSound})) throw new Error();`);
      return [
        [`${name} 1`, once("Damage", "atLeastOneMoveExists", damage, needs("tilt"))],
        [`${name} 2`, needs("emptySpaceExists")],
      ];
    });
    results = await gradeJava(Object.fromEntries(students), ["--jobs", "1"]);
  });

  test.each(Object.keys(DAMAGE))("%s: costs neither a later task nor the next submission", (name) => {
    expect([results[`${name} 1`].score, results[`${name} 2`].score]).toEqual([640, 640]);
  });
});

describeJava("a saved result", () => {
  test.skipIf(process.platform === "win32")("is graded again with another JDK, if it is Java's", async () => {
    const folder = tempFolder({ "j/Model.java": RIGHT, "t/model.ts": REFERENCE });
    const out = tempFolder();
    // A JDK that says it is newer, and cannot compile: the result must not be one that was kept.
    const other = tempFolder({ release: 'JAVA_VERSION="99"\n', "bin/java": "", "bin/javac": "" });
    const batch = (JAVA_HOME: string) => runCli(["batch", folder, "--out", out], { env: { JAVA_HOME } });

    expect((await batch(findJdk().home)).code).toBe(0);
    expect((await batch(findJdk().home)).stdout).toContain("2 had not changed");
    const { code, stdout } = await batch(other);
    expect(code).toBe(3);
    expect(stdout).toContain("1 had not changed");
    expect(stdout).toContain("Java 99");
  });
});
