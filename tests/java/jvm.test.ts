import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test, vi } from "vitest";
import { rulesOf } from "../../exercises/2048/cases/rules.js";
import { javaBindings } from "../../exercises/2048/java/binding.js";
import { installKit, JAVAC_ARCHIVE } from "../../grader/runners/java/install.js";
import { findJdk } from "../../grader/runners/java/jdk.js";
import { prepareJava } from "../../grader/runners/java/launch.js";
import { Runners } from "../../grader/runners/runners.js";
import { gradeClass, gradePath, tempFolder } from "../support/cli.js";
import { CAN_LIST_PROCESSES, processesBelow, untilGone } from "../support/processes.js";
import { REFERENCE } from "../support/sources.js";
import { RIGHT, startingWith, WRONG } from "./sources.js";
import { describeJava, failuresOf, JAVAC } from "./support.js";

const SETS = [
  [
    {
      board: [
        [0, 0],
        [0, 0],
      ],
      startScore: 0,
      sides: [],
    },
  ],
];
const submission = (text: string) => ({
  id: "a",
  language: "java" as const,
  files: [{ path: "Model.java", text, sha256: "" }],
  warnings: [],
});
const jvms = (program = /Compiler|Runner/) =>
  processesBelow(process.pid).filter(({ command }) => /^\S*java /.test(command) && program.test(command));
const pidsOf = (program: RegExp) => jvms(program).map(({ pid }) => pid);

describe("finding a JDK", () => {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const installed = (version: string, ...programs: string[]) =>
    tempFolder({
      release: `JAVA_VERSION="${version}"\n`,
      ...Object.fromEntries(programs.map((name) => [`bin/${name}${suffix}`, ""])),
    });

  test("JAVA_HOME comes first, unless its Java is too old", () => {
    const PATH = join(installed("21.0.1", "java", "javac"), "bin");
    expect(findJdk({ JAVA_HOME: installed("17", "java", "javac"), PATH }).version).toBe("17");
    expect(findJdk({ JAVA_HOME: installed("1.8.0_392", "java", "javac"), PATH }).version).toBe("21.0.1");
  });

  test("what was found and will not do is named", () => {
    const env = { JAVA_HOME: installed("11.0.2", "java", "javac"), PATH: join(installed("17.0.9", "java"), "bin") };
    expect(() => findJdk(env)).toThrow(/11.0.2 is too old.*17.0.9 is installed without its compiler/);
  });

  test("with none, Java gets no score and is told what to install, and TypeScript is graded", async () => {
    const folder = tempFolder({ "j/Model.java": RIGHT, "t/model.ts": REFERENCE });
    const { code, results } = await gradeClass(folder, [], { env: { JAVA_HOME: undefined, PATH: "" } });
    expect([code, results.j.score, results.t.score]).toEqual([3, null, 640]);
    expect(results.j.tasks[3]).toMatchObject({
      status: "grader-error",
      error: { message: expect.stringMatching(/JDK, version 17.*Install/) },
    });
  });
});

describeJava("the compiled kit", () => {
  const source = startingWith(
    "tilt",
    'System.out.println(new Object() + " " + Math.random() + new java.util.HashSet<>(java.util.List.of(Side.values())));',
    WRONG["wrong-score"],
  );
  const work = tempFolder({ "Model.java": source });
  const cache = join(tempFolder(), "缓存 of a user");
  const kits = () => readdirSync(cache).filter((name) => name.startsWith("java-"));

  test("is made once by graders that race, in a folder of any name, and they write the same bytes", async () => {
    const both = await Promise.all([1, 2].map(() => gradePath(work, [], { env: { TILTGRADE_CACHE: cache } })));
    const [first, second] = both.map(({ out }) => readFileSync(join(out, "result.json"), "utf8"));
    expect(failuresOf(both[0].result)[0].output).toContain("java.lang.Object@1 0.");
    expect(first).toBe(second);
    expect(kits()).toHaveLength(1);
  });

  test("is made again when a cleaner has taken a part of it", async () => {
    rmSync(join(cache, kits()[0], "classes", "game2048", "Tile.class"));
    expect((await gradePath(work, [], { env: { TILTGRADE_CACHE: cache } })).result.tasks[3].status).toBe("failed");
  });

  test.skipIf(process.platform === "win32")("does without javac's archive where the JDK cannot write one", async () => {
    const jdk = findJdk();
    const script = `#!/bin/sh\ncase "$*" in *ArchiveClassesAtExit*) exit 1;; esac\nexec '${jdk.javac}' "$@"\n`;
    const javac = join(tempFolder({ javac: script }), "javac");
    chmodSync(javac, 0o755);
    const env = { TILTGRADE_CACHE: tempFolder() };
    vi.stubEnv("TILTGRADE_CACHE", env.TILTGRADE_CACHE);
    const kit = await installKit({ ...jdk, javac }).finally(() => vi.unstubAllEnvs());

    expect((await gradePath(work, [], { env })).result.tasks[3].status).toBe("failed");
    expect(existsSync(join(kit, JAVAC_ARCHIVE))).toBe(false);
  });

  test("goes to a folder of the run's own when the cache cannot be written", async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "file"), "");
    mkdirSync(join(folder, "tmp"));
    const env = { TILTGRADE_CACHE: join(folder, "file", "cache"), TMPDIR: join(folder, "tmp") };
    expect((await gradePath(work, [], { env })).result.tasks[3].status).toBe("failed");
    expect(readdirSync(env.TMPDIR).filter((name) => name.startsWith("tiltgrade"))).toEqual([]);
  });
});

describe.skipIf(!JAVAC || !CAN_LIST_PROCESSES)("the JVMs", () => {
  const { setup } = javaBindings()[0];

  test("have an empty folder, and end with their input, even in the middle of a run", async () => {
    const java = await prepareJava();
    const [compiler, runner] = [java.compiler, java.runner].map(({ command, args, cwd, env }) =>
      spawn(command, args, { cwd, env }),
    );
    const text = startingWith("maxTileExists", "java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();");
    const load = async (child: typeof runner, build?: object) => {
      child.stdin.write(`${JSON.stringify({ type: "load", setup, files: [{ path: "Model.java", text }], build })}\n`);
      for await (const line of createInterface({ input: child.stdout }))
        if (JSON.parse(line).type !== "helper") return JSON.parse(line);
    };
    expect((await load(runner, (await load(compiler)).build)).type).toBe("loaded");
    const both = jvms();
    expect(both).toHaveLength(2);
    expect(readdirSync(String(java.runner.cwd))).toEqual([]);

    compiler.stdin.end();
    runner.stdin.end(`${JSON.stringify({ type: "run", task: "maxTileExists", sets: SETS })}\n`);
    await Promise.all([once(compiler, "exit"), once(runner, "exit")]);
    await untilGone(both);
  });

  test("are kept warm, two jobs share a compiler, and one that is lost is replaced without the other", async () => {
    const runners = new Runners(2);
    const usedBy = async (text: string) => {
      const [pids] = await runners.use(submission(text), setup, async (run) => {
        const answer = await run({ task: "maxTileExists", rules: rulesOf("maxTileExists"), sets: SETS });
        expect(answer).toMatchObject({ kind: "observed" });
        return { compilers: pidsOf(/Compiler/), runners: pidsOf(/Runner/) };
      });
      return pids;
    };
    try {
      const first = await usedBy(RIGHT);
      expect(readFileSync(`/proc/${first.compilers[0]}/maps`, "utf8")).toContain(JAVAC_ARCHIVE);
      expect(await usedBy(startingWith("maxTileExists", "if (b != null) throw new Error();"))).toEqual(first);

      const hides = "try { long[] all = new long[1 << 28]; } catch (OutOfMemoryError e) {}";
      expect((await usedBy(startingWith("maxTileExists", hides))).runners).not.toEqual(first.runners);
      await untilGone(first.runners.map((pid) => ({ pid })));
      const [, second] = await Promise.all([usedBy(RIGHT), usedBy(RIGHT)]);
      expect(second.compilers).toEqual(first.compilers);

      process.kill(first.compilers[0], "SIGKILL");
      expect((await usedBy(RIGHT)).runners).toEqual(expect.arrayContaining(second.runners));
    } finally {
      await runners.close();
    }
  });
});
