// The handout's own bundle decides each check here. Starting vitest for each of so many submissions would take minutes.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { AWKWARD, NEEDS_WHAT_FAILED } from "../sandbox/awkward.js";
import { gradeSources, ROOT } from "../support/cli.js";
import { edited, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { courseConfig, example, gradeLocally, newHandout } from "./student.js";

const EXAMPLES = readdirSync(join(ROOT, "fixtures", "examples"))
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.slice(0, -3));

/** What the examples leave out: code that does not compile, load or return as it should. */
const ODD = {
  ...AWKWARD,
  "needs-what-failed": NEEDS_WHAT_FAILED,
  skeleton: SKELETON,
  empty: "",
  "syntax-error": startingWith("maxTileExists", "if (board {"),
  "no-export": edited("export function maxTileExists", "function maxTileExists"),
  "no-method": edited("  tilt(side", "  tlit(side"),
  "refused-import": `import fs from "node:fs";\n${startingWith("tilt", "fs.existsSync('x');")}`,
  "unused-import": `import fs from "node:fs";\n${REFERENCE}`,
  "throws-on-load": `${REFERENCE}\nthrow new Error("early");`,
  "loops-on-load": `${REFERENCE}\nfor (;;);`,
  exits: startingWith("tilt", "process.exit(0);"),
  "uses-timer": startingWith("tilt", "setTimeout(() => {}, 0);"),
  "uses-intl": startingWith("tilt", "new Intl.NumberFormat();"),
  recurses: startingWith("emptySpaceExists", "emptySpaceExists(board);"),
  promises: edited("export function maxTileExists", "export async function maxTileExists"),
  prints: startingWith("tilt", "console.table(this.board); structuredClone([1]);"),
  "starts-above-zero": edited("score = 0;", "score = 10;"),
  "has-no-score": edited("score = 0;", "score: number;"),
  "loops-on-3x3": startingWith("tilt", "while (this.board.size === 3);"),
  "crashes-going-west": startingWith("tilt", 'if (side === Side.WEST) throw "west";'),
  "replaces-move": `import { Board as B } from "./board.js";\n${startingWith("tilt", "B.prototype.move = () => true;")}`,
};

/** The public checks of each submission: as the local tests have them, and as the grader has. */
async function bothWays(sources: Record<string, string>, args: string[] = []) {
  const folder = await newHandout(args);
  // Only esbuild is linked, so no time goes on type errors.
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(ROOT, "node_modules", "esbuild"), join(folder, "node_modules", "esbuild"), "junction");
  const { results } = await gradeSources(sources, args);
  const checksOf = ({ tasks }) =>
    tasks.flatMap(({ id, checks }) => checks.filter(({ hidden }) => !hidden).map((check) => ({ ...check, task: id })));
  const both = [];
  for (const [name, text] of Object.entries(sources)) {
    const local = checksOf(await gradeLocally(folder, { "src/model.ts": text }));
    both.push({ name, local, graded: checksOf(results[name]) });
  }
  return both;
}

function expectSamePoints(both) {
  const points = (side: string) =>
    both.map((each) => [
      each.name,
      each[side].map(({ task, id, score, status }) => `${task}/${id} ${score} ${status}`),
    ]);
  expect(Object.fromEntries(points("local"))).toEqual(Object.fromEntries(points("graded")));
}

describe("the examples", () => {
  let both;
  beforeAll(async () => {
    both = await bothWays(Object.fromEntries(EXAMPLES.map((name) => [name, example(name)])));
  });

  test("get the grader's status and points on every check, and every wrong one fails", () => {
    expectSamePoints(both);
    const passing = both.filter(({ local }) => local.every(({ status }) => status === "passed"));
    expect(passing.map(({ name }) => name)).toEqual(EXAMPLES.filter((name) => name.startsWith("right")));
  });

  test("get the grader's mistake nine times in ten, and never another", () => {
    const namesIn = (checks) => checks.flatMap(({ failure }) => failure?.mistake?.id ?? []);
    const named = both
      .map(({ name, local, graded }) => ({ name, local: namesIn(local), graded: namesIn(graded) }))
      .filter(({ local, graded }) => local.length + graded.length > 0);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter(({ local, graded }) => local.some((id) => !graded.includes(id)))).toEqual([]);
    const missed = named.filter(({ local, graded }) => local[0] !== graded[0]);
    expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(named.length / 10);
    expect(missed.filter(({ local }) => local.length > 0)).toEqual([]);
  });
});

test("code that is broken in other ways gets the grader's status and points", async () => {
  expectSamePoints(await bothWays(ODD));
});

test("so do the public checks of a course with hidden checks, credit and other points", async () => {
  const names = ["tilt.merges-wrong-pair", "tilt.perspective-not-reset", "tilt.wrong-score", "tilt.never-ends"];
  const sources = { ...Object.fromEntries(names.map((name) => [name, example(name)])), skeleton: SKELETON, empty: "" };
  const both = await bothWays(sources, ["--config", courseConfig()]);
  expectSamePoints(both);
  expect(both[1].local).toContainEqual(expect.objectContaining({ id: "perspective", status: "passed" }));
});
