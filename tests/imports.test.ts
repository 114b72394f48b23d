// Data moves one way: intake, runner, judge, report. The linter looks for cycles between files.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.js";

/** Every part of the engine may use these. */
const BASE = ["common", "contracts", "files", "source", "time", "messages", "exercise"];
const STAGES = [...BASE, "intake", "suite", "runners", "judge", "calls", "report"];
const GRADING = [...STAGES, "grader", "course", "assemble", "registry"];
const PRODUCTS = ["authoring", "check", "handout", "gradescope", "review"];

/** What each part may import, beside itself. "registry" is the files directly in exercises/. */
const ALLOWED: Record<string, string[]> = {
  skeleton: [],
  reference: ["skeleton"],
  messages: [...BASE, "registry"],
  ...Object.fromEntries(["common", "contracts", "files", "source", "time"].map((part) => [part, BASE])),
  exercise: [...STAGES, "authoring", "registry"],
  intake: BASE,
  runners: BASE,
  judge: BASE,
  suite: [...BASE, "judge"],
  calls: [...BASE, "intake", "runners", "judge", "report"],
  report: [...BASE, "judge", "calls", "registry"],
  grader: [...BASE, "suite", "runners", "judge"],
  course: [...BASE, "intake", "suite", "runners", "report", "grader"],
  hint: [...BASE, "judge", "grader"],
  assemble: [...GRADING, "hint"],
  ...Object.fromEntries([...PRODUCTS, "library"].map((part) => [part, [...GRADING, ...PRODUCTS]])),
  cli: [...GRADING, ...PRODUCTS],
  action: [...GRADING, ...PRODUCTS, "cli"],
  registry: [...STAGES, "2048"],
  2048: [...GRADING, ...PRODUCTS, "cli", "skeleton", "reference"],
  // These use only what any author has.
  deque: [],
  starter: [],
};

function partOf(path: string) {
  const [top, below, further] = path.split("/");
  if (top === "exercises") return further === undefined ? "registry" : below;
  return top === "grader" ? below.replace(/\.[jt]s$/, "") : top;
}

function filesBelow(...tops: string[]) {
  return tops
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((path) => !path.includes("node_modules"));
}

function importsAgainstTheDesign(path: string, text: string) {
  const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  const targets = specifiers.filter((name) => name.startsWith(".")).map((name) => posix.join(path, "..", name));
  const allowed = [partOf(path), ...(ALLOWED[partOf(path)] ?? [])];
  return targets.filter((target) => !allowed.includes(partOf(target))).map((target) => `${path} -> ${target}`);
}

test("every import follows the design's direction", () => {
  const paths = filesBelow("grader", "exercises", "reference", "skeleton").filter((path) => /\.[jt]s$/.test(path));
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.flatMap((path) => importsAgainstTheDesign(path, readFileSync(join(ROOT, path), "utf8")))).toEqual([]);
});

/** What only 2048 knows, in any letter case, also as a part of a longer name. */
const OF_2048 =
  /(?<!key|black|dash|clip)board|(?<![a-z])tile|tilt(?!grade)|2048|emptySpaceExists|atLeastOneMove|perspective|\bModel\b(?!-)/i;

test("the engine names no task, board or tile", () => {
  const lines = filesBelow("grader").flatMap((path) =>
    [path, ...readFileSync(join(ROOT, path), "utf8").split("\n")].map((text, line) => ({
      place: `${path}:${line}`,
      text,
    })),
  );
  expect(lines.filter(({ text }) => OF_2048.test(text)).map(({ place }) => place)).toEqual([]);
  expect(["maxTileExists(board)", "new Tile", "game2048", "tiltColumn"].filter((text) => !OF_2048.test(text))).toEqual(
    [],
  );
});

test.each([
  ["grader/report/a.ts", 'import { drawBoards } from "../../exercises/2048/drawing/draw.js";'],
  ["grader/suite/a.ts", 'import { Board } from "../../skeleton/src/board.js";'],
  ["exercises/deque/exercise.ts", 'import { weigh } from "../../grader/calls/weigh.js";'],
  ["grader/runners/typescript/a.ts", 'import { Model } from "../../../reference/model.js";'],
  ["grader/judge/a.ts", 'import type { Pool } from "../runners/pool.js";'],
  ["skeleton/src/a.ts", 'await import("../../grader/common/text.js");'],
])("%s may not hold %s", (path, text) => {
  expect(importsAgainstTheDesign(path, text)).toHaveLength(1);
});
