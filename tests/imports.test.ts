// Data moves one way: intake, runner, judge, report. The linter looks for cycles between files.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.js";

const BASE = ["skeleton", "common"];
const STAGES = [...BASE, "intake", "suite", "runners", "judge", "report"];
const ALL = [...STAGES, "grader", "course"];

/** What each part may import, beside itself. */
const ALLOWED: Record<string, string[]> = {
  skeleton: [],
  reference: ["skeleton"],
  common: ["skeleton"],
  intake: ["common"],
  suite: [...BASE, "reference"],
  runners: BASE,
  judge: BASE,
  report: BASE,
  grader: [...BASE, "suite", "runners", "judge"],
  course: ["common", "intake", "suite", "report", "grader"],
  kit: ALL,
  library: ALL,
  cli: [...ALL, "kit"],
  action: [...ALL, "cli"],
};

function partOf(path: string) {
  const [top, below] = path.split("/");
  return top === "grader" ? below.replace(/\.[jt]s$/, "") : top;
}

function importsAgainstTheDesign(path: string, text: string) {
  const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  const targets = specifiers.filter((name) => name.startsWith(".")).map((name) => posix.join(path, "..", name));
  const allowed = [partOf(path), ...(ALLOWED[partOf(path)] ?? [])];
  return targets.filter((target) => !allowed.includes(partOf(target))).map((target) => `${path} -> ${target}`);
}

test("every import follows the design's direction", () => {
  const paths = ["grader", "reference", "skeleton"]
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.[jt]s$/.test(path) && !path.includes("node_modules"));
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.flatMap((path) => importsAgainstTheDesign(path, readFileSync(join(ROOT, path), "utf8")))).toEqual([]);
});

test.each([
  ["grader/runners/typescript/a.ts", 'import { Model } from "../../../reference/model.js";'],
  ["grader/judge/a.ts", 'import type { Pool } from "../runners/pool.js";'],
  ["skeleton/src/a.ts", 'await import("../../grader/common/text.js");'],
])("%s may not hold %s", (path, text) => {
  expect(importsAgainstTheDesign(path, text)).toHaveLength(1);
});
