import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { renderText } from "../../grader/report/text.js";
import { gradePath, ROOT, tempFolder } from "../support/cli.js";
import { MERGES_TWICE } from "../support/sources.js";
import { ALL_STATES, asGraderError, gradeStates, HOSTILE } from "./states.js";

let results;
beforeAll(async () => {
  ({ results } = await gradeStates(ALL_STATES));
});

test("the four scores come first, then one failure with its boards side by side", () => {
  const lines = renderText(results.twice).split("\n");
  expect(lines[0]).toBe(`twice: ${results.twice.score}/640`);
  expect(lines.slice(1, 5).map((line) => line.trim()[0])).toEqual(["✓", "✓", "✓", "✗"]);
  expect(lines.join("\n")).toMatch(/Before +Expected +Yours\n.*\n.*\| 2 .*\|\[4\].*\|\[8\]/);
  expect(lines).toContain("  | tilting NORTH");
  expect(renderText(results.several).match(/First problem: \w+|1 other problem|Expected/g)).toEqual([
    "First problem: maxTileExists",
    "1 other problem",
  ]);
});

test.each([32, 40, 60, 80])("every line fits in %i columns, but a line of source that is at fault", (width) => {
  for (const result of [...Object.values(results), asGraderError(results.right)]) {
    const lines = renderText(result, { width }).split("\n");
    expect(lines.filter((line) => [...line].length > width && !/^ {2}> +\d+ \|/.test(line))).toEqual([]);
  }
});

test("in a narrow window the expected board stays beside the student's", () => {
  expect(renderText(results.twice, { width: 40 })).toMatch(/Before\n[\s\S]*Expected +Yours\n/);
});

test("colour adds nothing but colour", () => {
  const coloured = renderText(results.twice, { colour: true });
  expect(coloured).toContain("\u001b[");
  expect(stripVTControlCharacters(coloured)).toBe(renderText(results.twice));
});

test("NO_COLOR wins over FORCE_COLOR", async () => {
  const path = join(tempFolder({ "model.ts": MERGES_TWICE }), "model.ts");
  expect((await gradePath(path, [], { env: { FORCE_COLOR: "1" } })).stdout).toContain("\u001b[");
  expect((await gradePath(path, [], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain("\u001b");
});

test("a student's text never steers a terminal or a CI log, wherever a line breaks", () => {
  const result = { ...results.hostile, id: HOSTILE, adjusted: { score: 1, maxScore: 2, reasons: [HOSTILE] } };
  for (let width = 32; width <= 100; width++) {
    const text = renderText(result, { width });
    expect(text).toContain("error");
    expect(text).not.toMatch(/[^\P{Cc}\n]|^\s*::|##\[/mu);
  }
});

test("a result with nothing to fix still says what comes next", () => {
  expect(renderText(results.right)).toContain("Every check passed");
  expect(renderText(results.unstarted)).toContain("Next: write emptySpaceExists.");
  expect(renderText(asGraderError(results.right))).toMatch(/That is not a 0[\s\S]*No JDK was found/);
});

test("a problem is headed by the merge rule that is broken, whichever check found it", async () => {
  const { result } = await gradePath(join(ROOT, "fixtures", "examples", "tilt.merges-across-tile.ts"));
  expect(renderText(result)).toContain('First problem: tilt, "A tile never passes another to merge"');
});
