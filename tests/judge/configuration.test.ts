// What each setting does to a grade. Reading the file, and its errors, are tested with the class commands.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkOf, gradePath, runCli, taskOf, tempFolder } from "../support/cli.js";
import { edited, MERGES_TWICE, SKELETON, startingWith } from "../support/sources.js";

const ODD = [
  [0, 0, 0, 0],
  [0, 64, 0, 512],
  [0, 0, 0, 0],
  [16, 0, 0, 0],
];
const ODD_FIXTURE = { task: "emptySpaceExists", board: ODD, answer: true };
/** Wrong on one board that only an instructor's fixture holds. */
const WRONG_ON_ODD = startingWith("emptySpaceExists", `if (String(board.toRows()) === "${ODD}") return false;`);

function setUp(source: string, config: object, fixtures: Record<string, object> = {}) {
  const files = Object.entries({ "tiltgrade.json": config, ...fixtures });
  const json = Object.fromEntries(files.map(([path, value]) => [path, JSON.stringify(value)]));
  const folder = tempFolder({ "work/model.ts": source, ...json });
  return { folder, work: join(folder, "work"), args: ["--config", join(folder, "tiltgrade.json")] };
}

async function gradeWith(source: string, config: object, fixtures = {}, more: string[] = [], env = {}) {
  const { work, args } = setUp(source, config, fixtures);
  return (await gradePath(work, [...args, ...more], { env })).result;
}

test("points change what a check is worth, and the totals with it", async () => {
  const checks = { "tilt/merge-once": { points: 115 }, "emptySpaceExists/basics": { points: 0 } };
  const result = await gradeWith(MERGES_TWICE, { checks });
  expect(checkOf(result, "tilt/merge-once")).toMatchObject({ score: 0, maxScore: 115 });
  expect(taskOf(result, "emptySpaceExists")).toMatchObject({ status: "passed", score: 50, maxScore: 50 });
  expect(result).toMatchObject({ score: 540, maxScore: 710 });
});

test("hiding a check changes no points", async () => {
  const hidden = { hidden: true };
  const result = await gradeWith(MERGES_TWICE, { checks: { "tilt/merge-once": hidden, "tilt/score": hidden } });
  expect(result).toMatchObject({ score: 570, maxScore: 640 });
  expect(checkOf(result, "tilt/merge-once")).toMatchObject({ hidden: true, score: 0, maxScore: 15 });
  expect(checkOf(result, "tilt/score")).toMatchObject({ hidden: true, score: 25 });
});

test("an extra fixture catches what the suite does not, until it is withdrawn", async () => {
  const fixtures = { "more/odd.json": ODD_FIXTURE };
  const added = await gradeWith(WRONG_ON_ODD, { fixtures: ["more"] }, fixtures);
  expect(added.score).toBe(604);
  expect(checkOf(added, "emptySpaceExists/every-cell").failure.board).toEqual(ODD);

  const withdrawn = await gradeWith(WRONG_ON_ODD, { fixtures: ["more"], withdraw: ["emptySpaceExists/odd"] }, fixtures);
  expect(withdrawn.score).toBe(640);
  expect(withdrawn.grader.suite).not.toBe(added.grader.suite);
});

test("an extra check adds its points, and gives none to a constant answer", async () => {
  const config = { fixtures: ["odd.json"], extraChecks: [{ task: "emptySpaceExists", id: "odd", points: 10 }] };
  const fixtures = { "odd.json": { ...ODD_FIXTURE, check: "odd" } };
  expect(await gradeWith(WRONG_ON_ODD, config, fixtures)).toMatchObject({ score: 640, maxScore: 650 });
  const constant = await gradeWith(startingWith("emptySpaceExists", "return true;"), config, fixtures);
  expect(taskOf(constant, "emptySpaceExists")).toMatchObject({ score: 0, maxScore: 90 });
});

test("a credited check gives its points to everyone, and unlocks no other", async () => {
  const config = { checks: { "tilt/north-merges": { credit: true } } };
  expect((await gradeWith(SKELETON, config)).score).toBe(55);

  const result = await gradeWith(edited("mergeable = tile.value;", ""), config);
  expect(checkOf(result, "tilt/north-merges")).toMatchObject({ status: "passed", credited: true, score: 55 });
  expect(checkOf(result, "tilt/score")).toMatchObject({ score: 0, failure: { mistake: { id: "misses-merge" } } });
});

test("the seed comes from the option, else the environment, else the file, and is never written out", async () => {
  const [fromFile, fromVariable, fromOption, other] = await Promise.all([
    gradeWith(MERGES_TWICE, { seed: "marmalade" }),
    gradeWith(MERGES_TWICE, { seed: "x" }, {}, [], { TILTGRADE_SEED: "marmalade" }),
    gradeWith(MERGES_TWICE, { seed: "x" }, {}, ["--seed", "marmalade"], { TILTGRADE_SEED: "y" }),
    gradeWith(MERGES_TWICE, { seed: "x" }),
  ]);
  expect(fromVariable).toEqual(fromFile);
  expect(fromOption).toEqual(fromFile);
  expect(other.grader.suite).not.toBe(fromFile.grader.suite);
  expect(JSON.stringify(fromFile)).not.toContain("marmalade");
});

test.each(["grade", "batch", "check"])("a fixture that contradicts the reference stops %s at once", async (command) => {
  const fixtures = { "odd.json": { ...ODD_FIXTURE, answer: false } };
  const { folder, work, args } = setUp(MERGES_TWICE, { fixtures: ["odd.json"] }, fixtures);
  const out = join(folder, "out");
  const run = await runCli([command, ...(command === "check" ? [] : [work, "--out", out]), ...args]);
  expect(run.code).toBe(2);
  expect(run.stderr).toMatch(/odd\.json.*answer.*contradicts the reference: it says false, but the rules give true/s);
  expect(existsSync(out)).toBe(false);
});
