import { beforeAll, expect, test } from "vitest";
import { withoutCodeFence } from "../../grader/source/code-fence.js";
import { RIGHT } from "../java/sources.js";
import { describeJava, gradeJava } from "../java/support.js";
import { checkOf, gradeSources, statusesOf } from "../support/cli.js";
import { edited, lineOf, MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import { AWKWARD, NEEDS_WHAT_FAILED, QUIET, TRIALS } from "./awkward.js";

let results: Awaited<ReturnType<typeof gradeSources>>["results"];
const ASSERTS_FALSELY = `import assert from "node:assert";\n${startingWith("maxTileExists", "assert.deepStrictEqual([board.size], [0]);")}`;

beforeAll(async () => {
  ({ results } = await gradeSources({
    ...AWKWARD,
    "needs-what-failed": NEEDS_WHAT_FAILED,
    "asserts-falsely": ASSERTS_FALSELY,
    "wrong-with-a-table": edited(
      "mergeable = null;\n        changed",
      "mergeable = 2 * tile.value;\n        changed",
      QUIET["table-on-first-use"],
    ),
    "wrong-with-a-trial": `${MERGES_TWICE}\nthrow 1;`,
  }));
});

test.each(Object.keys(AWKWARD))("%s gets full marks", (id) => {
  expect(results[id].score).toBe(640);
  if (id in QUIET) expect(results[id].warnings).toEqual([]);
});

test.each(Object.entries(TRIALS))("%s costs one warning, at the trial's line", (id, source) => {
  expect(results[id].warnings).toMatchObject([
    { kind: "left-out", file: "model.ts", line: lineOf(source, "// trial") },
  ]);
});

test("a task that needs what was left out fails with the cause, and no other does", () => {
  expect(statusesOf(results["needs-what-failed"])).toEqual(["passed", "passed", "passed", "crashed"]);
  const { error } = checkOf(results["needs-what-failed"], "tilt/north-slides").failure;
  expect(error).toMatchObject({ line: 1, message: expect.stringMatching(/outside the tasks.*SyntaxError/) });
});

test("an assertion that fails in a task is a crash at its line", () => {
  const { error } = checkOf(results["asserts-falsely"], "maxTileExists/basics").failure;
  expect(error).toMatchObject({
    line: lineOf(ASSERTS_FALSELY, "deepStrictEqual"),
    message: expect.stringContaining("[0]"),
  });
});

test.each(["wrong-with-a-table", "wrong-with-a-trial"])("%s is told its own mistake", (id) => {
  expect(checkOf(results[id], "tilt/merge-once").failure.mistake.id).toBe("merges-twice");
});

test("a fence leaves every line of code where it was", () => {
  expect(withoutCodeFence(`Words.\n\`\`\`ts\n${REFERENCE}\`\`\`\nMore.`)).toBe(`\n\n${REFERENCE}\n`);
});

describeJava("in Java", () => {
  test("a file in a fence gets full marks", async () => {
    expect((await gradeJava({ fenced: `Here it is:\n\`\`\`java\n${RIGHT}\n\`\`\`\nGood luck!` })).fenced.score).toBe(
      640,
    );
  });
});
