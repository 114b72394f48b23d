import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gradePath, runCli } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { setUp, submit, unpack } from "./image.js";

const WRONG = "export const twice = (n: number) => n * n;";
const COURSE = {
  "own/exercise.ts": `import { defineExercise } from "tiltgrade/exercise";
import { examples } from "../shared/examples.js";
export default defineExercise({ id: "own", title: "Own", file: "code.ts", mistakes: { squares: "Twice is not squared." },
  tasks: { twice: { checks: { some: { title: "Some numbers", points: 7, examples } } } } });`,
  "own/reference/code.ts": "export const twice = (n: number) => 2 * n;",
  "own/skeleton/src/code.ts": "export {};",
  "own/fixtures/examples/twice.squares.ts": WRONG,
  "own/roster.csv": "id,name",
  "shared/examples.ts": "export const examples = [[1], [3], [10]];",
  "work/code.ts": WRONG,
  "course.json": '{ "exercise": "own", "similarity": true }',
};

it.skipIf(process.platform !== "linux" || !findProgram("unzip"))(
  "an autograder carries an instructor's exercise, with what its exercise.ts imports from elsewhere",
  async () => {
    const settings = ["--config", "course.json", "--seed", "spring"];
    const { cwd, root, printed } = await unpack(settings, COURSE);
    expect(printed).toMatch(/7 autograder points.*Gradescope does not: similarity/s);
    expect(readdirSync(join(root, "source", "config", "exercise"))).not.toContain("roster.csv");
    const { result } = await gradePath("work", settings, { cwd });
    expect(await runCli(["gradescope", "java.zip", "--exercise", "own", "--java"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("takes no Java"),
    });
    rmSync(cwd, { recursive: true });

    const { code, stderr } = await setUp(root);
    expect(code, stderr).toBe(0);
    const { results } = await submit(root, { "code.ts": WRONG });
    expect(results.tests).toMatchObject([
      { score: 0, max_score: 7, output: expect.stringContaining("Twice is not squared.") },
    ]);
    expect(results.extra_data.tiltgrade.suite).toBe(result.grader.suite);
  },
);
