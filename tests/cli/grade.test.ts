import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkOf, gradePath, ROOT, runCli, statusesOf, tempFolder } from "../support/cli.js";
import { MERGES_TWICE } from "../support/sources.js";

describe("tiltgrade grade", () => {
  test("says when a configuration in the current folder is not used", async () => {
    const cwd = tempFolder({ "model.ts": MERGES_TWICE, "tiltgrade.json": '{ "scaleTo": 64 }' });
    const [unused, used] = await Promise.all([
      runCli(["grade", "model.ts", "--out", "a"], { cwd }),
      runCli(["grade", "model.ts", "--out", "b", "--config", "tiltgrade.json"], { cwd }),
    ]);
    expect([unused.code, unused.stderr]).toEqual([0, expect.stringContaining("tiltgrade.json is not used")]);
    expect([used.code, used.stderr]).toEqual([0, ""]);
  });

  test("gives the reference 640", async () => {
    const { code, result, stdout } = await gradePath(join(ROOT, "reference"), ["--min-score", "640"]);
    expect([code, result.score, result.maxScore, result.warnings]).toEqual([0, 640, 640, []]);
    expect(result.files.map((file) => file.path)).toEqual(["model.ts"]);
    expect(stdout).toContain("reference: 640/640");
  });

  test("gives the skeleton 0, with every task not started and no warning", async () => {
    const { code, result } = await gradePath(join(ROOT, "skeleton"));
    expect([code, result.score, result.warnings]).toEqual([0, 0, []]);
    expect(statusesOf(result)).toEqual(Array(4).fill("not-started"));
  });

  test("grades the skeleton, not the reference, in a copy of the whole kit", async () => {
    const { result } = await gradePath(ROOT);
    expect([result.score, result.files[0].path]).toEqual([0, "skeleton/src/model.ts"]);
  });

  test("shows the first failure with its boards side by side, and exits 1 below --min-score", async () => {
    const folder = tempFolder({ "model.ts": MERGES_TWICE });
    const { code, result, stdout } = await gradePath(join(folder, "model.ts"), ["--min-score", "640"]);
    expect(code).toBe(1);
    expect(checkOf(result, "tilt/merge-once").failure).toMatchObject({
      sides: ["NORTH"],
      mistake: { id: "merges-twice" },
    });
    expect(stdout).toMatch(/Before +Expected +Yours/);
    expect(stdout).toContain("3 | 2  .  .  . |   3 |[4] .  .  . |   3 |[8] .  .  . |");
  });

  test("prints the stored result and nothing else with --format json", async () => {
    const { result, stdout } = await gradePath(tempFolder({ "model.ts": MERGES_TWICE }), ["--format", "json"]);
    expect(JSON.parse(stdout)).toEqual(result);
  });

  test("uses colour when it is forced, but never under NO_COLOR", async () => {
    const path = join(ROOT, "reference");
    expect((await gradePath(path, [], { env: { FORCE_COLOR: "1" } })).stdout).toContain("\u001b[");
    expect((await gradePath(path, [], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain("\u001b");
  });

  test("keeps its default output out of git status", async () => {
    const cwd = tempFolder({ "model.ts": MERGES_TWICE });
    execFileSync("git", ["init", "-q"], { cwd });
    await runCli(["grade", "."], { cwd });
    expect(existsSync(join(cwd, "tiltgrade-results", "report.html"))).toBe(true);
    expect(execFileSync("git", ["status", "--porcelain"], { cwd, encoding: "utf8" })).toBe("?? model.ts\n");
  });

  test.each([
    [["grade", "no/such/folder"], "no/such/folder"],
    [["batch", "no/such/class"], "no/such/class"],
    [["grade", "reference", "--jobs", "0"], '--jobs needs a whole number from 1 to 256, not "0"'],
    [["grade", "reference", "--min-score", "many"], '--min-score needs a number from 0 up, not "many"'],
    [["grade", "reference", "--format", "pdf"], "pdf"],
    [["grade", "reference", "--outt", "x"], "outt"],
    [["grade", "reference", "--out", "package.json/x"], "package.json/x"],
    [["grade", "reference", "--config", "absent.json"], "absent.json"],
    [["grade"], "Not enough"],
    [["grede", "reference"], "grade"],
    [[], "Name a command"],
  ])("%j is exit 2, with a message that names the cause", async (args, named) => {
    const { code, stderr } = await runCli(args);
    expect(code).toBe(2);
    expect(stderr).toContain(named);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
