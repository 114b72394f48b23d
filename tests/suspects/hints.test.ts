import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { STORED_KINDS } from "../../exercises/stored.js";
import { restoreSuite } from "../../grader/handout/restore.js";
import { renderResult } from "../../grader/library/render.js";
import { exerciseFolder } from "../authoring/support.js";
import * as java from "../java/sources.js";
import { describeJava } from "../java/support.js";
import { gradeClass, gradePath, runCli, tempFolder } from "../support/cli.js";
import { edited } from "../support/sources.js";
import { failuresIn, firstSuspects, gradeEach, markedLine } from "./support.js";

const STOPS_EARLY = edited("row >= 0; row--) {", "row > 0; row--) { /*!*/");
const folder = tempFolder({ "ann/model.ts": STOPS_EARLY });
const configOf = (settings: object) => join(tempFolder({ "c.json": JSON.stringify(settings) }), "c.json");

let hinted;
beforeAll(async () => {
  hinted = await gradePath(join(folder, "ann"), ["--hint"]);
}, 60_000);

test("--hint proves the line on which a change is enough, and shows the edit nowhere", () => {
  const line = markedLine(STOPS_EARLY);
  expect(firstSuspects(hinted.result)[0]).toMatchObject({ file: "model.ts", line, proven: true });
  for (const shown of [hinted.stdout, hinted.html]) expect(shown).toContain("A change to this line is enough");
  for (const shown of [hinted.stdout, hinted.html, JSON.stringify(hinted.result)])
    expect(shown).not.toMatch(/row (>|&gt;)(=|&#x3D;) 0/);
});

test("a hint repeats, and changes nothing but the suspects", async () => {
  const [{ again }, { plain }] = [
    await gradeEach({ again: STOPS_EARLY }, { hint: true }),
    await gradeEach({ plain: STOPS_EARLY }),
  ];
  const withoutSuspects = ({ tasks }) =>
    JSON.stringify(tasks, (key, value) => (key === "suspects" ? undefined : value));
  expect(firstSuspects(again)).toEqual(firstSuspects(hinted.result));
  expect(withoutSuspects(again)).toBe(withoutSuspects(plain));
  expect(JSON.stringify(plain)).not.toContain("proven");
}, 60_000);

test("with two faults, a line is enough for its check and is not proven", async () => {
  const source = edited(
    "+= 2 * tile.value;",
    "+= tile.value; /*!*/",
    edited("if (freeRow !== row) changed", "changed"),
  );
  const { two } = await gradeEach({ two: source }, { hint: true });
  const [first] = failuresIn(two).find(({ mistake }) => mistake.id === "wrong-score").suspects;
  expect(first).toMatchObject({ line: markedLine(source), code: "suspect.enough-for-check" });
  expect(JSON.stringify(two)).not.toContain("proven");
}, 60_000);

test("a slip that is made twice on one line is proven", async () => {
  const right = "export function f(a: number, b: number) {\n  const inside = a >= 0 && b >= 0;\n  return inside;\n}";
  const examples = "[[0, 1], [1, 0], [1, 1], [-1, 1], [1, -1]]";
  const exercise = exerciseFolder(`f: { checks: { all: { title: "All", points: 1, examples: ${examples} } } },`, right);
  const { twice } = await gradeEach({ twice: right.replaceAll(">=", ">") }, { exercise, file: "code.ts", hint: true });
  expect(firstSuspects(twice)[0]).toMatchObject({ line: 2, proven: true });
}, 60_000);

test("hidden cases choose no line, not even for staff, and a hint does not depend on them", async () => {
  const right = "export function f(n: number) {\n  if (n >= 5) return 1;\n  if (n >= 50) return 2;\n  return 0;\n}";
  const exercise = (hidden: string) =>
    exerciseFolder(
      `f: { checks: { open: { title: "Open", points: 1, examples: [[1], [4], [5], [6]] },
        secret: { title: "Secret", points: 1, hidden: true, examples: ${hidden} } } },`,
      right,
    );
  const sources = {
    both: edited("n >= 5", "n > 5", right),
    secretOnly: edited("return 0", "return n < 0 ? 9 : 0", right),
  };
  const [one, other] = [
    await gradeEach(sources, { exercise: exercise("[[-1], [5]]"), file: "code.ts", hint: true }),
    await gradeEach(sources, { exercise: exercise("[[2]]"), file: "code.ts", hint: true }),
  ];
  expect(failuresIn(one.secretOnly)).toHaveLength(1);
  expect(JSON.stringify(one.secretOnly)).not.toContain("suspects");
  expect(failuresIn(one.both).map(({ suspects }) => suspects?.[0].line)).toEqual([2, undefined]);
  expect(firstSuspects(one.both)).toEqual(firstSuspects(other.both));
}, 60_000);

test("with hints off, --hint says that it was not used, and the lines stay", async () => {
  const { off } = await gradeEach({ off: STOPS_EARLY }, { hint: true, config: configOf({ hints: false }) });
  expect(off.warnings.map(({ code }) => code)).toEqual(["suspect.hints-off"]);
  expect(JSON.stringify(off)).toContain("suspects");
  expect(JSON.stringify(off)).not.toContain("suspect.enough");
});

test("with lines off, a batch drops the lines of its saved results, and a handout has none", async () => {
  const config = configOf({ suspects: false });
  const { out, submissions, results } = await gradeClass(folder);
  expect(JSON.stringify(results.ann)).toContain("suspects");
  await runCli(["batch", folder, "--out", out, "--config", config]);
  expect(readFileSync(join(out, submissions[0].result), "utf8")).not.toContain("suspects");

  const handout = join(tempFolder(), "handout");
  await runCli(["handout", handout, "--config", config]);
  expect(restoreSuite((path) => readFileSync(join(handout, path)), STORED_KINDS).suspects).toBe(false);
}, 60_000);

test("every report shows the line", () => {
  const { line, message } = firstSuspects(hinted.result)[0];
  expect(hinted.stdout).toContain(`model.ts:${line}`);
  for (const format of ["gradescope", "junit", "github"] as const) {
    const text = renderResult(hinted.result, format);
    expect(text, format).toContain(message);
    expect(text, format).toContain(format === "github" ? `file=model.ts,line=${line}` : `model.ts:${line}`);
  }
});

describeJava("a hint in Java", () => {
  test("proves the line of a fixed size", async () => {
    const source = java.withBody(
      "emptySpaceExists",
      `for (int col = 0; col < b.size(); col++)
        for (int row = 0; row < 4; row++) /*!*/
          if (b.tile(col, row) == null) return true;
      return false;`,
    );
    const { fixed } = await gradeEach({ fixed: source }, { file: "Model.java", hint: true });
    expect(firstSuspects(fixed)[0]).toMatchObject({ line: markedLine(source), proven: true });
    expect(fixed.warnings).toEqual([]);
  }, 120_000);
});
