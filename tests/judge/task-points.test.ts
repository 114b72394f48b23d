import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { publicConfigFiles } from "../../grader/handout/public-config.js";
import { readConfig } from "../../grader/suite/config.js";
import { loadRubric } from "../../grader/suite/rubric.js";
import { gradePath, taskOf, tempFolder } from "../support/cli.js";
import { OWN_CHECK, OWN_FIXTURE } from "../support/course.js";
import { EXERCISE, suiteOf } from "../support/exercise.js";
import { MERGES_TWICE } from "../support/sources.js";

const fileOf = (settings: object) =>
  join(tempFolder({ "c.json": JSON.stringify(settings), "own.json": OWN_FIXTURE }), "c.json");
const tiltPoints = (settings: object) =>
  loadRubric(EXERCISE, readConfig(fileOf(settings)))[3].checks.map(({ points }) => points);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const USUAL = tiltPoints({});

test("a task's points are spread in the proportions of the default ones", () => {
  expect(tiltPoints({ tasks: { tilt: { points: 680 } } })).toEqual(USUAL.map((points) => 2 * points));
  expect(sum(tiltPoints({ tasks: { tilt: { points: 0 } } }))).toBe(0);
});

test("any total is met exactly, and leaves no check without points", () => {
  const holds = (points: number) => {
    const shares = tiltPoints({ tasks: { tilt: { points } } });
    expect(sum(shares)).toBe(points);
    expect(Math.min(...shares)).toBeGreaterThan(0);
    for (const [index, share] of shares.entries())
      expect(Math.abs(share - (USUAL[index] * points) / 340)).toBeLessThan(1.5);
  };
  fc.assert(fc.property(fc.integer({ min: 11, max: 400 }), holds), { seed: 1, numRuns: 60, examples: [[11], [12]] });
});

const MIXED = {
  tasks: { tilt: { points: 200 } },
  checks: { "tilt/north-slides": { points: 7 }, "tilt/score": { hidden: true } },
  extraChecks: [OWN_CHECK],
  fixtures: ["own.json"],
};

test("checks with points of their own keep them, within the total", async () => {
  const { result } = await gradePath(tempFolder({ "model.ts": MERGES_TWICE }), ["--config", fileOf(MIXED)]);
  const { maxScore, score, checks } = taskOf(result, "tilt");
  expect([result.maxScore, maxScore, checks[0].maxScore, checks.at(-2).maxScore]).toEqual([500, 200, 7, 60]);
  expect(score).toBeLessThan(140);
});

test("a handout's configuration gives each check the same points, without the hidden extra one", async () => {
  const config = readConfig(fileOf(MIXED));
  const [[, text]] = await publicConfigFiles(config, await suiteOf(config, null));
  expect(tiltPoints(JSON.parse(text))).toEqual(tiltPoints(MIXED).toSpliced(-2, 1));
});

test.each([
  [{ tasks: { tlit: { points: 50 } } }, /tasks\.tlit: There is no such task\. Did you mean "tilt"\?/],
  [{ tasks: { tilt: { points: 5 } } }, /5 points cannot be shared by 11 checks.*scaleTo/],
  [{ ...MIXED, tasks: { tilt: { points: 50 } } }, /come to 67, not 50/],
  [{ tasks: { tilt: 50 } }, /Write settings in \{ \}/],
])("%j is refused", (settings, message) => {
  expect(() => tiltPoints(settings)).toThrow(message);
});
