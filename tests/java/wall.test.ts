// Bubblewrap. To get the allow-list out of the way, the real launch is given a kit of this test's own.
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { CLASSES, WORKING_FOLDER } from "../../grader/runners/java/install.js";
import { findJdk } from "../../grader/runners/java/jdk.js";
import { launchFor } from "../../grader/runners/java/launch.js";
import { gradeClass, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { succeed } from "../support/run.js";
import { REFERENCE } from "../support/sources.js";
import { RIGHT } from "./sources.js";
import { JAVAC } from "./support.js";

const probes = (folder: string, port: number) => `package tiltgrade;
  import java.nio.file.*;
  class Runner {
    public static void main(String[] args) throws Exception {
      Compiler.main(args);
    }
  }
  class Compiler {
    public static void main(String[] args) {
      Path folder = Path.of(${JSON.stringify(folder)});
      say("read", () -> Files.readString(folder.resolve("secret")));
      say("wrote", () -> Files.writeString(folder.resolve("written"), ""));
      say("changed the kit", () -> Files.writeString(Path.of("..", "planted"), ""));
      say("connected", () -> new java.net.Socket("127.0.0.1", ${port}));
      System.out.println("done");
    }
    static void say(String what, java.util.concurrent.Callable<?> attempt) {
      try { attempt.call(); System.out.print(what + ", "); } catch (Exception refused) {}
    }
  }`;

describe.skipIf(process.platform !== "linux" || !JAVAC || !findProgram("bwrap"))("the second wall", () => {
  const folder = tempFolder({ secret: "answers" });
  const listener = createServer((socket) => socket.destroy());
  const students = tempFolder({ "j/Model.java": RIGHT, "t/model.ts": REFERENCE });
  let kit: string;
  beforeAll(async () => {
    await once(listener.listen(0, "127.0.0.1"), "listening");
    kit = tempFolder({ "Probes.java": probes(folder, (listener.address() as AddressInfo).port) });
    mkdirSync(join(kit, WORKING_FOLDER));
    await succeed(findJdk().javac, ["-J-XX:TieredStopAtLevel=1", "-d", CLASSES, "Probes.java"], { cwd: kit });
  });
  afterEach(() => void vi.unstubAllEnvs());
  afterAll(() => void listener.close());

  const withoutBubblewrap = () => ({ JAVA_HOME: findJdk().home, PATH: "" });
  const attempt = async (mode: "args" | "argsAlone") => {
    const { compiler, runner, wall } = await launchFor(findJdk(), kit);
    const both = [compiler, runner].map((launch) => succeed(launch.command, launch[mode] ?? [], { cwd: launch.cwd }));
    return { wall, said: (await Promise.all(both)).join("") };
  };

  test.each(["args", "argsAlone"] as const)("keeps both JVMs from a file and a listener (%s)", async (mode) => {
    expect(await attempt(mode)).toMatchObject({ wall: { isUp: true }, said: "done\ndone\n" });
    expect(existsSync(join(folder, "written"))).toBe(false);
  });

  test("without it, the same code reaches them", async () => {
    for (const [name, value] of Object.entries(withoutBubblewrap())) vi.stubEnv(name, value);
    const said = "read, wrote, changed the kit, connected, done\n".repeat(2);
    expect(await attempt("args")).toMatchObject({ wall: { isUp: false }, said });
  });

  test("batch says that it was used, and may require it", async () => {
    const { stdout, results } = await gradeClass(students, [], { env: { TILTGRADE_REQUIRE_BUBBLEWRAP: "1" } });
    expect(results.j.score).toBe(640);
    expect(stdout).toContain("Java ran inside bubblewrap");
  });

  test("where bubblewrap is forbidden, Java is graded without it, and batch says why", async () => {
    const PATH = tempFolder({ bwrap: "#!/bin/sh\necho 'bwrap: no namespaces' >&2\nexit 1\n" });
    chmodSync(join(PATH, "bwrap"), 0o755);
    const { stdout, results } = await gradeClass(students, [], { env: { ...withoutBubblewrap(), PATH } });
    expect(results.j.score).toBe(640);
    expect(stdout).toMatch(/allow-list alone.*no namespaces/);
  });

  test.each(["requireBubblewrap", "TILTGRADE_REQUIRE_BUBBLEWRAP"])("%s makes its absence an error", async (name) => {
    const isSetting = name === "requireBubblewrap";
    const config = join(tempFolder({ "c.json": JSON.stringify({ requireBubblewrap: isSetting }) }), "c.json");
    const env = { ...withoutBubblewrap(), TILTGRADE_REQUIRE_BUBBLEWRAP: isSetting ? "" : "1" };
    const { code, results } = await gradeClass(students, ["--config", config], { env });
    expect([code, results.j.score, results.t.score]).toEqual([3, null, 640]);
    expect(results.j.tasks[0].error.message).toMatch(new RegExp(`${name}.*not on PATH.*install`));
  });
});
