import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderAs } from "../../grader/report/formats.js";
import { asGraderError } from "../pages/states.js";
import { CLI, gradePath, ROOT, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { REFERENCE, startingWith } from "../support/sources.js";

const python = findProgram("python3");
const RUNNER = {
  CLASSROOM: "cs2",
  ASSIGNMENT: "game",
  ASSIGNMENT_TYPE: "team",
  OWNER: "group-3",
  SUBMISSION_TAG: "submit/2026-03-01",
  COMMIT_URL: "https://example.edu/commit/1",
  RELEASE_URL: "https://example.edu/release/1",
};

describe.skipIf(!python)("the manual's autograder.py", () => {
  /** Runs it in a checkout, with an `npm` that does nothing and the built command in place of an installed one. */
  function runRecipe(files: Record<string, string>, env = {}) {
    const [, script] = /```python\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs", "ci.md"), "utf8"));
    const programs = { npm: "#!/bin/sh\n", tiltgrade: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` };
    const bundle = tempFolder({ "autograder.py": script, ...programs });
    for (const name of Object.keys(programs)) chmodSync(join(bundle, name), 0o755);
    const cwd = tempFolder(files);
    const own = { CLASSROOM50_BUNDLE_DIR: bundle, TMPDIR: tempFolder(), PATH: bundle + delimiter + process.env.PATH };
    const run = spawnSync(python, [join(bundle, "autograder.py")], {
      cwd,
      env: { ...process.env, ...RUNNER, ...own, ...env },
      encoding: "utf8",
    });
    return { ...run, path: join(cwd, "result.json") };
  }

  test("writes all thirteen fields and no other, with tests that add up, and exits 0 on lost points", () => {
    const { status, stderr, path } = runRecipe({
      "src/model.ts": startingWith("maxTileExists", "if (board) return false;"),
    });
    expect([status, stderr]).toEqual([0, ""]);
    const { tests, ...fields } = JSON.parse(readFileSync(path, "utf8"));
    expect(fields).toEqual({
      schema: "classroom50/result/v1",
      classroom: "cs2",
      assignment: "game",
      assignment_type: "team",
      owner: "group-3",
      submission: RUNNER.SUBMISSION_TAG,
      commit: RUNNER.COMMIT_URL,
      release: RUNNER.RELEASE_URL,
      review: RUNNER.COMMIT_URL,
      datetime: expect.stringMatching(/^2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      score: 560,
      "max-score": 640,
    });
    const sumOf = (key: string) => tests.reduce((sum, each) => sum + each[key], 0);
    expect([sumOf("score"), sumOf("max-score")]).toEqual([560, 640]);
    const failed = tests.filter(({ passed }) => !passed).map((each) => each["test-name"].split(":")[0]);
    expect(new Set(failed)).toEqual(new Set(["maxTileExists"]));
  });

  test("gives a repository with no work 0 points, which is no error", () => {
    const { status, path } = runRecipe({ "README.md": "" });
    expect([status, existsSync(path) && JSON.parse(readFileSync(path, "utf8")).score]).toEqual([0, 0]);
  });
});

test("a trial says what it lacks and what it did not use, and a grader's fault is never a score", async () => {
  const folder = tempFolder({ "model.ts": REFERENCE, "c.json": '{"scaleTo": 12.5}' });
  const args = ["--format", "classroom50", "--config", join(folder, "c.json")];
  const { stdout, stderr, result } = await gradePath(folder, args, { env: { ...RUNNER, OWNER: undefined } });
  expect(JSON.parse(stdout)).toMatchObject({ score: 640, "max-score": 640, owner: "student" });
  expect(stderr).toMatch(/Not set: OWNER\..*\n.*"scaleTo" was not used/);
  expect(() => renderAs("classroom50", asGraderError(result))).toThrow(/no score.*No JDK/);
});
