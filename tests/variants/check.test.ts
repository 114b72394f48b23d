// `tiltgrade check` on a variant. Mutants are slow, so the rules are changed several at a time.
import { expect, test } from "vitest";
import { withGrader } from "../../grader/assemble.js";
import { proveSuite } from "../../grader/check/check.js";
import { runCli } from "../support/cli.js";
import { startingWith } from "../support/sources.js";
import { EDITS, settings, solution, variantFolder } from "./support.js";

test.each([
  ["the trailing pair", EDITS.trailingPair],
  ["one merge a line, to 512", [...EDITS.oneMerge, ...EDITS.winsAt(512)]],
  ["a point a merge, to 4096", [...EDITS.pointAMerge, ...EDITS.winsAt(4096)]],
])("check passes for %s", { timeout: 180_000 }, async (_, edits) => {
  const { code, stdout } = await runCli(["check", "--exercise", variantFolder(solution(edits))]);
  expect(stdout).toMatch(/✓ The \d wrong examples? los.*\n✓ Of \d\d+ mutants.*\n\nThe check passed/);
  expect(code).toBe(0);
});

test("a change that no case shows is a failure, with the board that mends it", async () => {
  const rare =
    "board.size === 6 && board.tile(2, 2) === null && board.tile(3, 3)?.value !== undefined && board.tile(0, 0) !== null";
  const reference = startingWith("emptySpaceExists", `if (${rare}) return false;`);
  const problemsWith = (files) =>
    withGrader({ exercise: variantFolder(reference, files), jobs: 1 }, async (grader) => {
      const [suite, examples] = [await grader.suite(), await grader.exercise.examples()];
      const proofs = await proveSuite({ suite, examples, mutants: [], runners: grader.runners });
      return proofs.flatMap(({ problems }) => problems);
    });

  const problems = await problemsWith({});
  expect(problems[0]).toContain('add this board to the list "fixtures" in variant.json');
  const fixtures = problems.map((problem) => JSON.parse(problem.split("\n").at(-1)));
  expect(await problemsWith(settings({ fixtures }))).toEqual([]);
});
