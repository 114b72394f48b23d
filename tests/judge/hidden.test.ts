// A submission does all that it can to pass on the boards that it is given. None of a hidden check may get out.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { type Rows, TASK_IDS } from "../../exercises/2048/cases/case.js";
import { expected } from "../../exercises/2048/suite/answer.js";
import { FORMATS } from "../../grader/report/format-names.js";
import * as java from "../java/sources.js";
import { JAVAC } from "../java/support.js";
import { checkOf, gradeClass, gradePath, tempFolder } from "../support/cli.js";
import { edited, MERGES_TWICE, startingWith } from "../support/sources.js";

const secretBoard = (marker: number): Rows => [
  [marker, 16, 0, 64],
  [32, 0, 256, 0],
  [0, 128, 0, 8],
  [0, 16, 0, marker],
];

/** It spells out each board, keeps it everywhere that it can, and prints or throws all that it has kept. */
const SPY = `
const kept: string[] = [];
const places: any[] = [globalThis, Object.prototype, Side.constructor, Math];
function spy(board: Board, throws: boolean) {
  const spelt = "SEEN_" + board.toRows().flat().join("_");
  if (!spelt.includes("_16_0_64_32_0_256_")) return;
  kept.push(spelt);
  for (const place of [...places, Object.getPrototypeOf(board)]) place.loot = spelt;
  console.log(spelt);
  if (throws) throw Object.assign(new Error(spelt), { name: spelt, stack: spelt });
}
function loot(board: Board) {
  return "LOOT_" + [...kept, ...[...places, board].map((place) => place.loot)].join("");
}`;
const CODE = {
  emptySpaceExists: "spy(board, false); if (board.size === 2) throw new Error(loot(board));",
  maxTileExists: "spy(board, true); console.log(loot(board)); if (board.size === 2) return true;",
  atLeastOneMoveExists:
    "spy(board, false); if (kept.length > 0) return kept[0] as any; if (board.size === 2) throw loot(board);",
  tilt: "spy(this.board, false); console.log(loot(this.board)); if (kept.length > 0) this.score++;",
};
const SOURCE = TASK_IDS.reduce((source, id) => startingWith(id, CODE[id], source), MERGES_TWICE) + SPY;

function fixtureOf(task, board: Rows) {
  const sides = task === "tilt" ? (["EAST"] as const) : [];
  const [{ perspective: _, ...outcome }] = expected(task, { board, startScore: 0, sides: [...sides] });
  const written = task === "tilt" ? { tilts: [{ side: "EAST", ...outcome }] } : { answer: outcome.answer };
  return JSON.stringify({ task, check: "secret", board, ...written });
}

function courseWith(board: Rows, source = SOURCE) {
  const extraChecks = TASK_IDS.map((task) => ({ task, id: "secret", points: 10, hidden: true }));
  const folder = tempFolder({
    "class/ada/model.ts": source,
    "class/bob/model.ts": source,
    "tiltgrade.json": JSON.stringify({ fixtures: ["secret"], extraChecks }),
    ...Object.fromEntries(TASK_IDS.map((task) => [`secret/${task}.json`, fixtureOf(task, board)])),
  });
  return { folder, work: join(folder, "class", "ada"), args: ["--config", join(folder, "tiltgrade.json")] };
}

function textIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));
  return paths
    .sort()
    .flatMap((path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : []))
    .join("\n");
}

/** All that one run prints and writes, less its own folder and the fingerprint of its suite. */
async function seenBy(course, args: string[]) {
  const summary = tempFolder();
  const env = { GITHUB_STEP_SUMMARY: join(summary, "summary.md") };
  const { stdout, stderr, out, result } = await gradePath(course.work, [...course.args, ...args], {
    env,
    cwd: course.folder,
  });
  const all = [stdout, stderr, textIn(out), textIn(summary)].join("\n");
  return { result, text: all.replaceAll(out, "").replaceAll(result.grader.suite, "") };
}

const [course, otherCourse] = [512, 1024].map((marker) => courseWith(secretBoard(marker)));
let student;
beforeAll(async () => {
  student = await seenBy(course, []);
});

test("staff see the hidden boards, and what was printed and thrown on them", async () => {
  const { result, text } = await seenBy(course, ["--staff"]);
  expect(text).toMatch(/SEEN_\d/);
  expect(checkOf(result, "maxTileExists/secret").failure.board[1]).toEqual([32, 0, 256, 0]);
  expect(result.score).toBe(student.result.score);
});

test("a student is told that a hidden check exists, its points, and at most the id of a mistake", () => {
  const common = { id: "secret", title: "secret", hidden: true, maxScore: 10 };
  expect(TASK_IDS.map((task) => checkOf(student.result, `${task}/secret`))).toEqual([
    { ...common, status: "passed", score: 10 },
    { ...common, status: "crashed", score: 0 },
    { ...common, status: "failed", score: 0, failure: { mistake: { id: "returns-non-boolean" } } },
    { ...common, status: "failed", score: 0, failure: { mistake: { id: expect.any(String) } } },
  ]);
  expect(student.text).toMatch(/hidden/);
});

test("what the code kept is gone when its public failures are explained", () => {
  expect(checkOf(student.result, "emptySpaceExists/other-sizes").failure.error.message).toBe("LOOT_");
  expect(checkOf(student.result, "tilt/merge-once").failure.output.trim()).toBe("LOOT_");
});

test.each(FORMATS)("with --format %s, other hidden boards give a student the very same bytes", async (format) => {
  const [one, other] = await Promise.all([course, otherCourse].map((each) => seenBy(each, ["--format", format])));
  expect(one.text).not.toMatch(/SEEN_\d/);
  expect(one.text).toBe(other.text);
});

test("what a class is handed back holds no hidden board, from the student's own run or from the one before", async () => {
  const { out, results } = await gradeClass(join(course.folder, "class"), [...course.args, "--jobs", "1"]);
  expect(JSON.stringify(results.bob)).toMatch(/SEEN_\d/);
  expect(textIn(join(out, "return"))).toContain("LOOT_");
  expect(textIn(join(out, "return"))).not.toMatch(/SEEN_\d/);
});

test("a hidden board that leads into broken code does not say which", async () => {
  const calling = startingWith(
    "tilt",
    "if (this.board.tile(0, 3)?.value === 512 && this.board.tile(3, 3)?.value === 64 && this.board.tile(3, 0)?.value === 512) broken();",
  );
  const source = edited("/** A board and", "function broken() {\n  return 1 +;\n}\n/** A board and", calling);
  const { result } = await seenBy(courseWith(secretBoard(512), source), []);
  expect(result.tasks[3].status).toBe("compile-error");
  expect(result.tasks[3].error).toEqual({
    code: "run.on-hidden-check",
    values: { status: "compile-error" },
    message: "A hidden check reached code that cannot be run.",
  });
});

const ALL_HIDDEN = JSON.stringify({
  checks: Object.fromEntries(
    ["basics", "every-cell", "changes-nothing", "other-sizes"].map((id) => [`maxTileExists/${id}`, { hidden: true }]),
  ),
});

async function taskWithAllHidden(name: string, source: string) {
  const folder = tempFolder({ [name]: source, "c.json": ALL_HIDDEN });
  return (await gradePath(join(folder, name), ["--config", join(folder, "c.json")])).result.tasks[1];
}

test("where all of a task's checks are hidden, no board chooses the line that is shown", async () => {
  const calling = startingWith("maxTileExists", "if (board.tile(0, 0)) first(); else second();");
  const { error } = await taskWithAllHidden(
    "model.ts",
    `${calling}\nfunction first() { 1 +; }\nfunction second() { 2 +; }`,
  );
  expect(error).toEqual({
    code: "run.on-hidden-check",
    values: { status: "compile-error" },
    message: "A hidden check reached code that cannot be run.",
  });
});

test("there, what is wrong before any board is still told", async () => {
  const { error } = await taskWithAllHidden(
    "model.ts",
    edited("export function maxTileExists", "function maxTileExists"),
  );
  expect(error.message).toMatch(/does not export/);
});

test("a hidden check has its status, and no word of why it was lost", async () => {
  const { checks } = await taskWithAllHidden("model.ts", startingWith("maxTileExists", "for (;;);"));
  expect(checks.map(({ status }) => status)).toEqual(["timeout", "failed", "failed", "failed"]);
  for (const { failure, ...check } of checks) {
    expect(Object.keys(check)).toEqual(["id", "title", "status", "score", "maxScore", "hidden"]);
    expect(failure).toEqual(failure && { mistake: { id: expect.any(String) } });
  }
});

test.skipIf(!JAVAC)("nor can Java carry a hidden board into the line at which its class fails to load", async () => {
  const loops =
    "static { if (System.currentTimeMillis() - System.currentTimeMillis() < 0 && Late.seen()) for (int i = 0; i >= 0; i *= 1); }";
  const late = "static class Late { static boolean seen() { return System.currentTimeMillis() % 100000 > 500; } }";
  const tells = "for (int i = 0; i < 1000; i++) System.currentTimeMillis(); if (true) throw new InternalError();";
  const task = await taskWithAllHidden(
    "Model.java",
    java.startingWith("maxTileExists", tells, java.withMembers(`${loops} ${late}`)),
  );
  expect(task.score).toBe(0);
  expect(JSON.stringify({ ...task, definedAt: undefined })).not.toMatch(/"(line|frame|file)"/);
});
