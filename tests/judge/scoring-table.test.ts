// What each kind of submission gets under the default rubric, from the real command. docs/scoring.md has the table.
import { beforeAll, expect, test } from "vitest";
import { TASK_IDS } from "../../exercises/2048/cases/case.js";
import { checkOf, gradeSources, statusesOf, taskOf } from "../support/cli.js";
import { edited, lineOf, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { example } from "./in-process.js";

const inEveryTask = (code: (board: string) => string) =>
  TASK_IDS.reduce((source, id) => startingWith(id, code(id === "tilt" ? "this.board" : "board"), source), REFERENCE);
const returning = (value: string) => edited("NORTH);\n    return changed;", `NORTH);\n    return ${value};`);

const SOURCES = {
  reference: REFERENCE,
  skeleton: SKELETON,
  "always-true": inEveryTask(() => "return true;"),
  "always-false": inEveryTask(() => "return false;"),
  "moves-nothing": edited("if (this.tiltColumnUp(col)) changed = true;", "changed = col < 0;"),
  "returns-true": returning("true"),
  "returns-false": returning("false"),
  "returns-nothing": returning("undefined"),
  "returns-a-number": returning("Number(changed)"),
  "no-score": edited("this.score += 2 * tile.value;", ""),
  "score-replaced": edited("this.score +=", "this.score ="),
  "score-starts-at-one": edited("score = 0;", "score = 1;"),
  "merges-twice": MERGES_TWICE,
  "merges-wrong-pair": example("tilt.merges-wrong-pair"),
  "merges-across-tile": example("tilt.merges-across-tile"),
  "stays-turned": edited("this.board.setViewingPerspective(Side.NORTH);", ""),
  "always-north": edited("this.board.setViewingPerspective(side);", ""),
  "idle-unless-north": startingWith("tilt", "if (side !== Side.NORTH) return false;"),
  "throws-unless-north": startingWith("tilt", 'if (side !== Side.NORTH) throw new Error("later");'),
  "wrong-on-other-sizes": inEveryTask((board) => `if (${board}.size !== 4) return false;`),
  "throws-on-other-sizes": inEveryTask((board) => `if (${board}.size !== 4) throw new Error("size");`),
  "loops-on-other-sizes": inEveryTask((board) => `while (${board}.size !== 4);`),
  "loops-going-east": startingWith("tilt", "while (side === Side.EAST);"),
  "throws-on-a-win": edited(
    "mergeable = null;\n        changed",
    "mergeable = null;\n        if (tile.value === 1024) throw 1;\n        changed",
  ),
  "type-error": edited("let freeRow =", "let freeRow: string ="),
  prints: inEveryTask((board) => `console.log(${board}.size); console.table([1]); console.error("x".repeat(200));`),
  "at-least-2048": edited(
    "board.tile(col, row)?.value === MAX_PIECE",
    "(board.tile(col, row)?.value ?? 0) >= MAX_PIECE",
  ),
  "no-move-after-a-win": startingWith("atLeastOneMoveExists", "if (maxTileExists(board)) return false;"),
  "no-tilt-after-a-win": startingWith("tilt", "if (maxTileExists(this.board)) return false;"),
};

let results;
beforeAll(async () => {
  ({ results } = await gradeSources(SOURCES));
});

/** The share of `tilt` that a submission gets, which must have lost nothing elsewhere. */
function shareOfTilt(id: string) {
  expect(statusesOf(results[id]).slice(0, 3)).toEqual(["passed", "passed", "passed"]);
  return taskOf(results[id], "tilt").score / 340;
}

test.each(["reference", "prints", "at-least-2048", "no-move-after-a-win", "no-tilt-after-a-win"])(
  "%s gets full marks",
  (id) => expect(results[id]).toMatchObject({ score: 640, maxScore: 640 }),
);

test.each(["skeleton", "always-true", "always-false"])("%s gets 0", (id) => {
  expect(results[id]).toMatchObject({ score: 0, maxScore: 640 });
});

test("a tilt that moves nothing gets 0 for tilt", () => {
  expect(shareOfTilt("moves-nothing")).toBe(0);
});

test.each([
  ...["returns-true", "returns-false", "returns-nothing", "returns-a-number"].map((id) => [id, 0.8]),
  ...["no-score", "score-replaced", "score-starts-at-one"].map((id) => [id, 0.8]),
  ...["merges-twice", "merges-wrong-pair", "merges-across-tile", "stays-turned"].map((id) => [id, 0.6]),
])("%s gets %f of tilt or more, but never all", (id: string, least: number) => {
  expect(shareOfTilt(id)).toBeGreaterThanOrEqual(least);
  expect(shareOfTilt(id)).toBeLessThan(1);
});

test.each(["always-north", "idle-unless-north", "throws-unless-north", "loops-going-east"])(
  "%s gets 30 to 70 percent of tilt",
  (id) => {
    expect(shareOfTilt(id)).toBeGreaterThanOrEqual(0.3);
    expect(shareOfTilt(id)).toBeLessThanOrEqual(0.7);
  },
);

test.each(["wrong-on-other-sizes", "throws-on-other-sizes", "loops-on-other-sizes"])("%s gets 608", (id) => {
  expect(results[id].score).toBe(608);
});

test("a type error in code that runs correctly gets full marks and a warning", () => {
  const line = lineOf(SOURCES["type-error"], "freeRow: string");
  expect(results["type-error"].score).toBe(640);
  expect(results["type-error"].warnings).toContainEqual(expect.objectContaining({ kind: "type-error", line }));
});

test("a crash costs the broad checks that meet it, and not the score as well", () => {
  const lost = taskOf(results["throws-on-a-win"], "tilt").checks.filter(({ score }) => score === 0);
  expect(lost.map(({ id, status }) => `${id} ${status}`)).toEqual(["every-line crashed", "other-sizes crashed"]);
});

test("a check that is lost to one that it requires says so, and has no failure", () => {
  const check = checkOf(results["moves-nothing"], "tilt/return-value");
  expect(check).toMatchObject({ status: "failed", blockedBy: "north-slides" });
  expect(check.failure).toBeUndefined();
});

test("a timeout fails its check and the later ones", () => {
  const { status, checks } = taskOf(results["loops-going-east"], "tilt");
  expect(status).toBe("timeout");
  expect(checks.slice(0, 3).map((check) => check.status)).toEqual(["passed", "passed", "timeout"]);
  expect(new Set(checks.slice(3).map(({ blockedBy }) => blockedBy))).toEqual(new Set(["other-sides"]));
});
