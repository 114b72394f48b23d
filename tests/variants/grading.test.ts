// What a student and the staff are told under a variant.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isFair } from "../../exercises/2048/cases/fair.js";
import { withGrader } from "../../grader/assemble.js";
import { loadVariant } from "../../grader/exercise/choose.js";
import { submissionOf } from "../../grader/exercise/examples.js";
import { buildSuite } from "../../grader/suite/suite.js";
import { RIGHT } from "../java/sources.js";
import { describeJava, gradeJava } from "../java/support.js";
import { checkOf, gradeSources, ROOT, readStored } from "../support/cli.js";
import { suiteOf } from "../support/exercise.js";
import { edited, REFERENCE, startingWith } from "../support/sources.js";
import { checksOf, EDITS, mistakesOf, settings, solution, variantFolder } from "./support.js";

const example = (name: string) => readFileSync(join(ROOT, "fixtures", "examples", `${name}.ts`), "utf8");

function gradeAll(reference: string, sources: string[], files = {}) {
  return withGrader({ exercise: variantFolder(reference, files), jobs: 1 }, (grader) =>
    Promise.all(sources.map((text, index) => grader.grade(submissionOf(`s${index}`, text, "model.ts")))),
  );
}

test("an unchanged folder has the ordinary checks and cases", async () => {
  const [variant, ordinary] = await Promise.all([
    buildSuite(await loadVariant(variantFolder(REFERENCE)), undefined, "a seed"),
    suiteOf(undefined, "a seed"),
  ]);
  // Only the long game differs, in which a variant keeps room on the board.
  const withoutLongGame = (suite) =>
    checksOf(suite).map(({ cases, ...check }) => ({
      ...check,
      cases: cases.filter(({ sides }) => sides.length < 100),
    }));
  expect(JSON.stringify(withoutLongGame(variant))).toBe(JSON.stringify(withoutLongGame(ordinary)));
});

test.each([64, 1024, 8192])(
  "with %i to win, every case is fair, and a predicate's cases keep their answers",
  async (tile) => {
    const reference = solution([...EDITS.winsAt(tile), ...EDITS.oneMerge]);
    const { tasks } = await buildSuite(await loadVariant(variantFolder(reference)), undefined, "a seed");
    for (const { id, checks } of tasks) {
      const cases = checks.flatMap((check) => check.cases);
      expect(cases.filter((each) => each.expected.length === 0 || !isFair(id, each, tile))).toEqual([]);
      if (id === "tilt") {
        expect(cases.some(({ expected }) => expected.at(-1).board.flat().includes(tile))).toBe(true);
        if (tile > 128) expect(Math.max(...cases.map(({ sides }) => sides.length))).toBe(260);
      }
    }
    const yeses = (suite) =>
      checksOf(suite).map(({ id, cases }) => [id, cases.filter(({ expected }) => expected[0].answer).length]);
    expect(yeses({ tasks })).toEqual(yeses(await suiteOf(undefined, "a seed")));
  },
);

test("code that follows the ordinary rules is named once, in any style, and staff are told who", async () => {
  const reference = solution(EDITS.trailingPair);
  const { results, out } = await gradeSources(
    {
      ada: edited("let changed = false;", "let changed = Boolean(0);", reference),
      bo: example("right-slide-merge-slide"),
      cy: example("tilt.perspective-not-reset"),
      di: edited("this.score += 2 *", "this.score +=", reference),
      ed: startingWith("tilt", "return false;"),
    },
    ["--exercise", variantFolder(reference)],
  );
  expect(results.ada.score).toBe(640);
  expect(mistakesOf(results.bo)).toEqual(["ordinary-rules"]);
  expect(checksOf(results.bo).filter(({ failure, sameAs }) => failure && !sameAs)).toMatchObject([
    { id: "three-equal", title: "Three equal tiles in a line" },
  ]);
  expect(mistakesOf(results.cy)).toEqual(["ordinary-rules", "perspective-not-reset"]);
  expect(mistakesOf(results.di)).toEqual(["wrong-score"]);
  expect(mistakesOf(results.ed)).not.toContain("ordinary-rules");

  const { attention } = readStored(join(out, "results.json"), "results");
  expect(attention.filter(({ kind }) => kind === "ordinary-rules").map(({ id }) => id)).toEqual(["bo", "cy"]);
  expect(readFileSync(join(out, "index.html"), "utf8")).toContain("In tilt: the code follows the ordinary rules");
});

test("a smaller winning tile tells the ordinary rules from a constant answer, and is named in every sentence", async () => {
  const reference = solution(EDITS.winsAt(256));
  const [ordinary, constant, skipsTopRow] = await gradeAll(reference, [
    REFERENCE,
    startingWith("maxTileExists", "return false;"),
    edited(
      "(col, row) => board.tile(col, row)?.value ===",
      "(col, row) => row !== 3 && board.tile(col, row)?.value ===",
      reference,
    ),
  ]);
  expect(checkOf(ordinary, "maxTileExists/basics").failure.mistake).toMatchObject({
    id: "ordinary-rules",
    message: expect.stringContaining("the winning tile is 256"),
  });
  expect(mistakesOf(constant)).toEqual([]);
  expect(checkOf(skipsTopRow, "maxTileExists/every-cell")).toMatchObject({
    title: "Finds 256 wherever it is",
    failure: { mistake: { id: "misses-cells", message: expect.stringContaining("overlooked the 256 in (0, 3)") } },
  });
});

test.each([
  ["trailingPair", "tilt.merges-twice", /leading two|two nearest/i],
  ["oneMerge", "tilt.merges-wrong-pair", /leading two|two nearest|that meet (must )?merge/i],
  ["oneMerge", "tilt.misses-merge.full-board", /that meet (must )?merge/i],
  ["chainMerges", "tilt.merges-twice.limit-drops-by-one", /at most once|cannot merge again/i],
  ["pointAMerge", "tilt.wrong-score", /adds (its|the) value/i],
])("under %s, %s is told nothing untrue", async (rule, name, untrue) => {
  const [result] = await gradeAll(solution(EDITS[rule]), [example(name)]);
  expect(result.score).toBeLessThan(640);
  expect(JSON.stringify(result)).not.toMatch(untrue);
});

test("a copy with a fault of its own follows the ordinary rules, and a slip on one board does not", async () => {
  const reference = solution(EDITS.oneMerge);
  const [copy, slip] = await gradeAll(reference, [
    example("tilt.merges-across-tile.past-an-equal"),
    edited("&& !hasMerged", "&& (!hasMerged || tile.value === 8)", reference),
  ]);
  expect(mistakesOf(copy)).toContain("ordinary-rules");
  expect(slip.score).toBeLessThan(640);
  expect(mistakesOf(slip)).toEqual([]);
});

test("a name that is still true is kept, and a title can be changed", async () => {
  const reference = solution(EDITS.oneMerge);
  const leavesGap = edited(
    "mergeable = null;\n        changed",
    "mergeable = null;\n        freeRow = row - 1;\n        changed",
    reference,
  );
  const [result] = await gradeAll(
    reference,
    [leavesGap],
    settings({ titles: { "tilt/merge-once": "One merge a line" } }),
  );
  expect(mistakesOf(result)).toEqual(["leaves-gap"]);
  expect(checkOf(result, "tilt/merge-once").title).toBe("One merge a line");
  expect(checkOf(result, "tilt/score").title).toBe("Each merge adds its value to the score");
});

describeJava("Java", () => {
  test("is graded by the variant", async () => {
    const folder = variantFolder(solution([...EDITS.pointAMerge, ...EDITS.winsAt(4096)]));
    const right = solution([["score += 2 * tile.value();", "score += 1;"], ...EDITS.winsAt(4096)], RIGHT);
    const results = await gradeJava({ right, ordinary: RIGHT }, ["--exercise", folder]);
    expect(results.right.score).toBe(640);
    expect(mistakesOf(results.ordinary)).toEqual(["ordinary-rules"]);
  });
});
