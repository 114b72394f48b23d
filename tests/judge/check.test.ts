import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { exercise2048 } from "../../exercises/2048/exercise.js";
import { proveSuite } from "../../grader/check/check.js";
import { mutantsOf } from "../../grader/check/mutants.js";
import { provePoints } from "../../grader/check/prove-points.js";
import { submissionOf as inFile } from "../../grader/exercise/examples.js";
import { readJsonFile } from "../../grader/files/json-file.js";
import { Runners } from "../../grader/runners/runners.js";
import type { Suite } from "../../grader/suite/suite.js";
import { runCli, tempFolder } from "../support/cli.js";
import { EXAMPLES, EXERCISE, SETUP } from "../support/exercise.js";
import { edited, MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import { SUITE } from "./in-process.js";

const runners = new Runners(1);
afterAll(() => runners.close());

const submissionOf = (id: string, text: string) => inFile(id, text, "model.ts");
const FEW = { ...EXAMPLES, idle: EXAMPLES.idle.slice(1, 2), right: [], wrong: [] };

async function problemsOf({ suite = SUITE, examples = {}, mutants = [] }) {
  const proofs = await proveSuite({ suite, examples: { ...FEW, ...examples }, mutants, runners });
  return proofs.flatMap(({ problems }) => problems).join("\n");
}

/** The suite with only the cases that are wanted. */
function keeping(wanted): Suite {
  const tasks = SUITE.tasks.map((task) => ({
    ...task,
    checks: task.checks.map((check) => ({ ...check, cases: check.cases.filter(wanted) })),
  }));
  return { ...SUITE, tasks };
}

test("the command fails on a weakened rubric, says why, and proves the rest", async () => {
  const checks = { "tilt/perspective": { points: 0 }, "tilt/other-sizes": { credit: true } };
  const folder = tempFolder({ "weak.json": JSON.stringify({ checks }) });
  const { code, stdout } = await runCli(["check", "--config", join(folder, "weak.json")]);
  expect(code).toBe(1);
  expect(stdout).toContain("✓ The points add up: 80 + 80 + 140 + 315 = 615");
  expect(stdout).toContain("✓ The skeleton, and code that does as little, gets 0, beside the 20 points of credit");
  expect(stdout).toMatch(/✓ The \d+ right examples get full marks/);
  expect([...stdout.matchAll(/(\S+) gets full marks\. Put points/g)].map(([, id]) => id)).toEqual([
    "tilt.fixed-size.ts",
    "tilt.perspective-not-reset.ts",
  ]);
  expect(Number(/✗ Of (\d+) mutants/.exec(stdout)?.[1])).toBeGreaterThanOrEqual(200);
  expect(stdout).toContain("It fails tilt/perspective, tilt/other-sizes, where no points are at stake.");
  expect(stdout).toContain("Probably equivalent: right-");
  expect(stdout).toMatch(/The check failed\.\n$/);
});

test("a mutant that no case catches is shown with a board, which is a fixture that catches it", async () => {
  const mutants = mutantsOf([submissionOf("reference", REFERENCE)], SETUP.subjects).filter(({ after }) =>
    after.includes("2 + tile"),
  );
  // Two plus two is two times two, so the mutant is right wherever only 2s merge.
  const isEasy = ({ board, sides }) => sides.length === 0 || (sides.length === 1 && Math.max(...board.flat()) <= 2);
  const problems = await problemsOf({ suite: keeping(isEasy), mutants });
  expect(problems).toContain('"this.score += 2 * tile.value;" as "this.score += 2 + tile.value;"');

  const path = join(tempFolder({ "new.json": String(/\{"task".*/.exec(problems)) }), "new.json");
  const fixture = { case: await EXERCISE.tasks[3].readFixture(readJsonFile(path, "fixture")) };
  expect(fixture.case.board.flat().filter(Boolean)).toEqual([4, 4]);
  const mended = keeping(isEasy);
  mended.tasks[3].checks[0].cases.push(fixture.case);
  expect(await problemsOf({ suite: mended, mutants })).not.toContain("mutant");
});

test("a check that a constant answer passes is named", async () => {
  const suite = keeping(({ board, expected }) => board.length === 4 || expected[0].answer !== false);
  expect(await problemsOf({ suite })).toContain("Code that always returns true passes maxTileExists/other-sizes.");
});

test("an example that does not get what its name says is named", async () => {
  const wrong = (id: string, source: string, mistake: string) => ({
    submission: submissionOf(id, source),
    task: "tilt",
    mistake,
  });
  const problems = await problemsOf({
    examples: {
      right: [submissionOf("right-not.ts", MERGES_TWICE)],
      wrong: [
        wrong("misnamed.ts", MERGES_TWICE, "leaves-gap"),
        wrong("two-tasks.ts", startingWith("maxTileExists", "return false;", MERGES_TWICE), "merges-twice"),
        wrong("two-mistakes.ts", edited("let changed = false;", "let changed = true;", MERGES_TWICE), "merges-twice"),
      ],
    },
  });
  expect(problems).toContain("right-not.ts gets 270 of 340 in tilt.");
  expect(problems).toContain("misnamed.ts should get the mistake leaves-gap, but gets merges-twice.");
  expect(problems).toContain("two-tasks.ts also loses points in maxTileExists.");
  expect(problems).toContain("two-mistakes.ts should get the mistake merges-twice, but gets merges-twice and reports-");
});

test("a rubric whose checks do not come to its total is named", () => {
  expect(provePoints(SUITE, []).problems).toEqual([]);
  const exercise = exercise2048();
  exercise.tasks[3].checks[0].points++;
  expect(provePoints({ ...SUITE, exercise }, []).problems).toEqual([
    expect.stringContaining("tilt come to 341, not 340"),
  ]);
});
