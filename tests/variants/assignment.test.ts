// The assignment under rules that the other tests do not change. It also fails if a passage that it rewords is gone.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadVariant } from "../../grader/exercise/choose.js";
import { ROOT } from "../support/cli.js";
import { edited, REFERENCE } from "../support/sources.js";
import { EDITS, solution, variantFolder } from "./support.js";

const ORDINARY = readFileSync(join(ROOT, "skeleton", "README.md"), "utf8");
const picturesIn = (text: string) => text.match(/^```text[\s\S]*?^```/gm);

async function assignmentOf(reference: string) {
  const files = new Map([["README.md", ORDINARY]]);
  await (await loadVariant(variantFolder(reference))).handout.rewrite(files, []);
  return files.get("README.md");
}

test("the ordinary solution draws the ordinary pictures", async () => {
  expect(picturesIn(await assignmentOf(REFERENCE))).toEqual(picturesIn(ORDINARY));
});

test("each passage that is untrue is gone, and the others stay", async () => {
  const onlySideBySide = edited(
    "return equalsRight || equalsAbove;",
    "return equalsRight;",
    solution(EDITS.chainMerges),
  );
  const text = await assignmentOf(
    edited("    let changed = false;", "    let changed = false;\n    this.score--;", onlySideBySide),
  );
  expect(text).not.toMatch(/at most once|not merge again|Sliding earns no|one above the other|values of the merged/);
  expect(text).toContain("**Rule 1. Every tile slides as far as it can.**");
  expect(text).toContain("Return `true` if at least one cell is empty");
  expect(text).toContain("returns false, score -1\n");
  expect(text).toContain("true                 false                false\n");
});
