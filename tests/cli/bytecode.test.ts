// The command and its children start from V8's bytecode of an earlier run. That must never change what it does.
import { chownSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CachedScript } from "../../grader/files/cached-script.js";
import { gradePath, ROOT, runCli, tempFolder } from "../support/cli.js";

/** Runs a script and keeps its bytecode. A cache that was used is left alone, and any other is replaced. */
function runIn(folder: string, kind = 0) {
  const cache = join(folder, "bytecode");
  const before = statSync(cache, { throwIfNoEntry: false })?.ino;
  const script = new CachedScript(join(folder, "script.cjs"), cache);
  const value = script.run();
  script.keep(kind);
  return { value, wasUsed: statSync(cache).ino === before };
}

describe("kept bytecode", () => {
  const cached = () => {
    const folder = tempFolder({ "script.cjs": "module.exports = 1;" });
    expect(runIn(folder)).toEqual({ value: 1, wasUsed: false });
    expect(runIn(folder)).toEqual({ value: 1, wasUsed: true });
    return folder;
  };

  it("is not used for another source of the same length", () => {
    const folder = cached();
    writeFileSync(join(folder, "script.cjs"), "module.exports = 2;");
    expect(runIn(folder)).toEqual({ value: 2, wasUsed: false });
  });

  it("is kept again by the first run of each kind, and by no later one", () => {
    const folder = cached();
    expect([2, 2, 0, 1, 2, 1].map((kind) => runIn(folder, kind).wasUsed)).toEqual([
      false,
      true,
      true,
      false,
      true,
      true,
    ]);
  });

  it.each([
    ["has a changed byte", (bytes) => bytes.with(-9, bytes.at(-9) ^ 1)],
    ["is cut short", (bytes) => bytes.subarray(0, 60)],
    ["is empty", () => ""],
  ])("is replaced when it %s", (_, damage) => {
    const folder = cached();
    writeFileSync(join(folder, "bytecode"), damage(readFileSync(join(folder, "bytecode"))));
    expect(runIn(folder)).toEqual({ value: 1, wasUsed: false });
  });

  it("is kept at once for a process that will be killed, with the functions that have not run", () => {
    const unused = `function unused(a) { ${"a = a * a + 1;".repeat(1000)} return a; } module.exports = unused;`;
    const [lazy, whole] = [0, 1].map((each) => tempFolder({ "script.cjs": `${unused} // ${each}` }));
    runIn(lazy);
    new CachedScript(join(whole, "script.cjs"), join(whole, "bytecode"), { whole: true }).run();
    expect(statSync(join(whole, "bytecode")).size).toBeGreaterThan(statSync(join(lazy, "bytecode")).size + 5000);
    expect(runIn(whole).wasUsed).toBe(true);
  });

  // Only root can give a file away.
  if (process.getuid?.() === 0) {
    it("is not used when it is another user's", () => {
      const folder = cached();
      chownSync(join(folder, "bytecode"), 65534, 65534);
      expect(runIn(folder)).toEqual({ value: 1, wasUsed: false });
    });
  }
});

describe("the command", () => {
  const wrong = join(ROOT, "fixtures", "examples", "tilt.merges-twice.ts");

  it("keeps bytecode only from a run that did its work, and gives the same result from it", async () => {
    const env = { TILTGRADE_CACHE: tempFolder() };
    const kept = join(env.TILTGRADE_CACHE, "bytecode", "grade");
    await runCli(["grade", "--help"], { env });
    await runCli(["grade", "nothing-here"], { env });
    expect(existsSync(kept)).toBe(false);

    const first = await gradePath(wrong, [], { env });
    const programs = ["grade", "2048-runner.cjs.v8", "typescript-checker.cjs.v8"];
    const files = () => programs.map((name) => statSync(join(kept, "..", name)).ino);
    const before = files();
    const second = await gradePath(wrong, [], { env });
    expect(files()).toEqual(before);
    expect([second.result, second.html]).toEqual([first.result, first.html]);
  });

  it("adds to the skeleton's bytecode with the first grading that has a failure", async () => {
    const env = { TILTGRADE_CACHE: tempFolder() };
    const keptAfter = async (path: string) => {
      await gradePath(path, [], { env });
      return readFileSync(join(env.TILTGRADE_CACHE, "bytecode", "grade"));
    };
    const [afterSkeleton, afterWrong] = [await keptAfter(join(ROOT, "skeleton")), await keptAfter(wrong)];
    expect(afterWrong.length).toBeGreaterThan(afterSkeleton.length);
    expect((await keptAfter(join(ROOT, "skeleton"))).equals(afterWrong)).toBe(true);
  });

  it("grades without a word about it where the cache cannot be written", async () => {
    const env = { TILTGRADE_CACHE: join(tempFolder({ file: "" }), "file", "cache") };
    expect(await gradePath(wrong, [], { env })).toMatchObject({ code: 0, stderr: "" });
  });
});
