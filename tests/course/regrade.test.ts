// A class that is graded again. Each test starts from its own copy of the class and of its first results.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { ROOT, readStored, runCli, tempFolder } from "../support/cli.js";
import { configWith, filesBelow, fileWith, RIGHT, readCsv, scoresOf, WRONG } from "./support.js";

const CLASS = { "ana/model.ts": RIGHT, "bo/model.ts": WRONG, "cy/model.ts": RIGHT };
const firstResults = tempFolder();
let folder = tempFolder(CLASS);
let out = firstResults;
const inOut = (...parts: string[]) => join(out, ...parts);
const stamps = () =>
  Object.fromEntries(["ana", "bo", "cy"].map((id) => [id, statSync(inOut("submissions", id, "result.json")).mtimeMs]));

async function batch(...args: string[]) {
  const { code, stdout, stderr } = await runCli(["batch", folder, "--out", out, "--jobs", "1", ...args]);
  expect([code, stderr]).toEqual([0, ""]);
  const kept = Number(/(\d+) had not changed/.exec(stdout)?.[1] ?? 0);
  return { stdout, kept, scores: scoresOf(readStored(inOut("results.json"), "results").submissions) };
}

beforeAll(async () => expect((await batch()).kept).toBe(0));
beforeEach(() => {
  [folder, out] = [tempFolder(CLASS), tempFolder()];
  cpSync(firstResults, out, { recursive: true });
});

test("the same class again is not graded, and gives the same files", async () => {
  const input = filesBelow(folder);
  const contents = () => filesBelow(out).map((path) => [path, readFileSync(inOut(path), "latin1")]);
  const [before, times] = [contents(), stamps()];
  expect((await batch()).kept).toBe(3);
  expect([contents(), stamps(), filesBelow(folder)]).toEqual([before, times, input]);
  readStored(inOut(".tiltgrade", "state.json"), "state");
});

test("a result that was edited is graded again, and a report that was removed comes back", async () => {
  const path = inOut("submissions", "bo", "result.json");
  const original = readFileSync(path, "utf8");
  writeFileSync(path, original.replace('"score": 560', '"score": 640'));
  rmSync(inOut("return", "ana.html"));
  expect((await batch()).kept).toBe(2);
  expect([readFileSync(path, "utf8"), existsSync(inOut("return", "ana.html"))]).toEqual([original, true]);
});

test("an override needs no grading, and is listed with its reason", async () => {
  const { kept, scores } = await batch("--overrides", fileWith("id,adjustment,reason\nbo,10,Found a typo"));
  expect([kept, scores.bo]).toEqual([3, [560, 570]]);
  expect(readCsv(out, "changes.csv")).toMatchObject([
    { id: "bo", scoreBefore: "560", score: "570", why: "Now: Staff added 10: Found a typo." },
  ]);
});

test("--never-lower keeps the higher score, also in the run after", async () => {
  const { cy } = stamps();
  writeFileSync(join(folder, "ana", "model.ts"), WRONG);
  writeFileSync(join(folder, "bo", "model.ts"), RIGHT);
  const expected = { ana: [560, 640], bo: [640, 640], cy: [640, 640] };
  const first = await batch("--never-lower");
  expect([first.kept, first.scores, stamps().cy]).toEqual([1, expected, cy]);
  expect(first.stdout).toMatch(/ana: 640\/640 -> 640\/640\. The graded files changed\..* earlier score of 640 is kept/);
  expect(first.stdout).toMatch(/bo: 560\/640 -> 640\/640\./);

  const second = await batch("--never-lower");
  expect([second.kept, second.scores]).toEqual([3, expected]);
  expect(second.stdout).not.toContain("Scores that changed");

  const { scores } = await batch("--never-lower", "--overrides", fileWith("id,adjustment,reason\nana,-5,Style"));
  expect(scores.ana).toEqual([560, 635]);
});

test("a changed suite grades everybody again, and hidden boards stay out of return/", async () => {
  const checks = Object.fromEntries(
    ["basics", "every-cell", "changes-nothing", "other-sizes"].map((id) => [
      `maxTileExists/${id}`,
      { hidden: true, credit: id === "other-sizes" },
    ]),
  );
  const { kept, scores } = await batch("--config", configWith({ checks }), "--similarity");
  expect([kept, scores.bo]).toEqual([0, [564, 564]]);
  expect(readCsv(out, "changes.csv")).toMatchObject([
    { id: "bo", why: expect.stringContaining("The checks, their points or the seed changed.") },
  ]);
  const hasBoard = (...path: string[]) => /class="board/.test(readFileSync(inOut(...path), "utf8"));
  expect([hasBoard("submissions", "bo", "report.html"), hasBoard("return", "bo.html")]).toEqual([true, false]);
  expect(readFileSync(inOut("index.html"), "utf8")).toContain('href="similarity.html"');
  expect(readFileSync(inOut("similarity.html"), "utf8")).toContain("submissions/bo/report.html");
});

test("a student who is gone keeps their result, but no stale file is left to hand out", async () => {
  await batch("--similarity");
  rmSync(join(folder, "cy"), { recursive: true });
  expect((await batch()).stdout).toContain("cy: 640/640 -> no score. The submission is no longer in the class.");
  expect(readdirSync(inOut("return")).sort()).toEqual(["ana.html", "bo.html"]);
  expect([existsSync(inOut("submissions", "cy", "result.json")), existsSync(inOut("similarity.html"))]).toEqual([
    true,
    false,
  ]);
});

test("another build of the grader grades everybody again", async () => {
  const copy = tempFolder();
  for (const name of ["package.json", "dist", "fixtures", "reference", "skeleton"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const run = () =>
    execFileSync(process.execPath, [join(copy, "dist", "cli.js"), "batch", folder, "--out", out, "--jobs", "1"], {
      encoding: "utf8",
      env: { ...process.env, TILTGRADE_SEED: "" },
    });
  expect(run()).toContain("3 had not changed");
  writeFileSync(join(copy, "dist", "build-id.txt"), "another");
  expect(run()).not.toContain("had not changed");
});

test("--never-lower refuses to go on without the earlier scores", async () => {
  writeFileSync(inOut(".tiltgrade", "state.json"), '{"schemaVers');
  const { code, stderr } = await runCli(["batch", folder, "--out", out, "--never-lower"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("cannot be read, so none could be kept")]);
});
