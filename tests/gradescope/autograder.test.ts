import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { gradePath, ROOT, runCli, tempFolder } from "../support/cli.js";
import { OWN_CHECK, OWN_FIXTURE } from "../support/course.js";
import { findProgram } from "../support/programs.js";
import { MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import { metadata, setUp, submit, unpack } from "./image.js";

const javac = findProgram("javac");
const RIGHT = { "model.ts": REFERENCE };
const COURSE = {
  "course/tiltgrade.json": JSON.stringify({
    scaleTo: 100,
    extraChecks: [OWN_CHECK],
    fixtures: ["../private"],
    withdraw: ["tilt/sixteen-twos", "tilt/dropped"],
    late: { percentPerDay: 10, graceMinutes: 5 },
  }),
  "private/week 1/own.json": OWN_FIXTURE,
  "private/dropped.json": OWN_FIXTURE,
};
const SETTINGS = ["--config", "course/tiltgrade.json", "--seed", "spring"];

describe.skipIf(process.platform !== "linux" || !findProgram("unzip"))("an autograder", () => {
  let image;
  beforeAll(async () => {
    image = await unpack([...SETTINGS, "--hidden-visibility", "after_due_date", ...(javac ? ["--java"] : [])], COURSE);
    const { code, stderr } = await setUp(image.root);
    expect(code, stderr).toBe(0);
  });

  it("has both scripts at its root, ready to run", () => {
    for (const name of ["setup.sh", "run_autograder"]) {
      const path = join(image.root, "source", name);
      expect(statSync(path).mode & 0o777).toBe(0o755);
      expect(readFileSync(path, "utf8")).toMatch(/^#!\/usr\/bin\/env bash\n[^\r]*$/);
    }
    expect(image.printed).toContain("100 autograder points");
  });

  it("gives a right submission full marks, with the very suite that `grade` has", async () => {
    const { results } = await submit(image.root, { "hw/src/model.ts": REFERENCE });
    const { result } = await gradePath(join(ROOT, "reference"), SETTINGS, { cwd: image.cwd });
    expect(results.score).toBe(100);
    expect(results.extra_data.tiltgrade).toMatchObject({ suite: result.grader.suite, score: 700 });
    expect(new Set(results.tests.map(({ status }) => status))).toEqual(new Set(["passed"]));
  });

  it("explains a wrong submission, but not with the board of a hidden check", async () => {
    const { results } = await submit(image.root, { "model.ts": MERGES_TWICE });
    const named = (tag: string) => results.tests.find(({ tags }) => tags.includes(tag));
    expect(results.score).toBeCloseTo(results.extra_data.tiltgrade.score / 7, 1);
    expect(named("tilt/merge-once")).toMatchObject({ score: 0, output: expect.stringMatching(/Expected +Yours/) });
    expect(named("tilt/own")).toMatchObject({ score: 0, visibility: "after_due_date" });
    expect(results.tests.map(({ output }) => output).join()).not.toMatch(/\b512\b/);
  });

  it("fails only the task that loops", async () => {
    const { results } = await submit(image.root, { "model.ts": startingWith("tilt", "for (;;) console.log(1);") });
    expect(results.extra_data.tiltgrade.score).toBe(300);
  });

  it("tells an empty submission what is missing", async () => {
    const { results } = await submit(image.root, {});
    expect(results).toMatchObject({ score: 0, output: expect.stringContaining("holds no files") });
    expect(results.extra_data.tiltgrade.score).toBe(0);
  });

  it.skipIf(!javac)("grades Java, with classes that the set-up compiled", async () => {
    expect(readdirSync(join(image.root, "source", "cache")).filter((name) => name.startsWith("java-"))).toHaveLength(1);
    const source = readFileSync(join(ROOT, "tests/data/java/right/game2048/Model.java"), "utf8");
    expect((await submit(image.root, { "Model.java": source })).results.score).toBe(100);
  });

  it("takes off points for lateness, and says why", async () => {
    const { results } = await submit(image.root, RIGHT, metadata("2026-03-03T00:10:05.123456-08:00"));
    expect(results).toMatchObject({ score: 80, output: expect.stringContaining("2 days late") });
  });

  it("grades without a penalty, and says so, when the metadata is missing", async () => {
    const { results } = await submit(image.root, RIGHT, null);
    expect(results).toMatchObject({ score: 100, output: expect.stringContaining("no late rule was applied") });
  });

  it("leaves valid results when the grader cannot run at all", async () => {
    const { root } = await unpack([]);
    writeFileSync(join(root, "source", "tiltgrade", "dist", "autograder.js"), 'process.kill(process.pid, "SIGKILL")');
    const { code, stdout, results } = await submit(root, RIGHT);
    expect([code, results.score, results.extra_data.tiltgrade.score]).toEqual([0, 0, null]);
    expect(results.output).toContain("This 0 is not your grade");
    expect(stdout).toContain("code 137");
  });
});

describe("tiltgrade gradescope", () => {
  it("replaces an earlier autograder, with the same bytes for the same settings", async () => {
    const path = join(tempFolder(), "new folder", "a.zip");
    const written = [];
    for (const seed of ["one", "two", "one"]) {
      expect((await runCli(["gradescope", path, "--seed", seed])).code).toBe(0);
      written.push(readFileSync(path));
    }
    expect([written[0].equals(written[1]), written[0].equals(written[2])]).toEqual([false, true]);
  });

  it.each([
    [["export.zip"], "is no autograder"],
    [["a.tar"], "ends in .zip"],
    [["a.zip", "--config", "bad.json"], "bad.json:1"],
    [["a.zip", "--hidden-visibility", "later"], "after_published"],
  ])("refuses %j and changes nothing", async (args, words) => {
    const cwd = tempFolder({ "export.zip": "a class's work", "bad.json": '{"scaleTo": -1}' });
    expect(await runCli(["gradescope", ...args], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
    expect([readFileSync(join(cwd, "export.zip"), "utf8"), existsSync(join(cwd, "a.zip"))]).toEqual([
      "a class's work",
      false,
    ]);
  });
});
