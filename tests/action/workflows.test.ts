import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { studentWorkflow } from "../../grader/handout/workflow.js";
import { ROOT, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { run } from "../support/run.js";
import { git } from "./runner.js";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const STUDENTS = studentWorkflow("course/tiltgrade@v1", { config: ".github/tiltgrade/config.json" });

describe("the students' workflow", () => {
  it("is safe for forks", () => {
    const { on, permissions, jobs } = parse(STUDENTS);
    expect([on, permissions]).toEqual(["pull_request", { contents: "read" }]);
    expect(jobs.score.steps).toEqual([
      { uses: expect.stringMatching(/^actions\/checkout@/), with: { "fetch-depth": 0, "persist-credentials": false } },
      { uses: "course/tiltgrade@v1", with: { config: ".github/tiltgrade/config.json" } },
    ]);
  });

  it.each([
    "course/kit",
    "https://github.com/course/kit.git",
    "git@github.com:course/kit.git",
    " github.com/course/kit/",
  ])("takes the repository as %s", (repo) => expect(studentWorkflow(repo)).toContain("- uses: course/kit@main\n"));

  it.each(["kit", "course/kit\n- run: x", "course/kit@${{ x }}"])("refuses %j", (repo) => {
    expect(() => studentWorkflow(repo)).toThrow("OWNER/NAME");
  });
});

describe.skipIf(!findProgram("actionlint"))("actionlint", () => {
  /** In a repository that holds action.yml, so that `uses: ./` is held to its inputs and outputs. */
  function lint(workflow: string) {
    const files = { "action.yml": read("action.yml"), "scripts/action.js": "", ".github/workflows/w.yml": workflow };
    const cwd = tempFolder(files);
    git(cwd, "init");
    return run("actionlint", [], { cwd });
  }
  const local = (workflow: string) => workflow.replace(/\S+\/tiltgrade@\S+/, "./");
  const documented = [...read("docs/ci.md").matchAll(/```yaml\n(on: .*?)```/gs)].map(([, text]) => text);

  it.each([
    ["the project's workflow", read(".github/workflows/ci.yml")],
    ["the students' workflow", STUDENTS],
    ["its inputs", local(STUDENTS)],
    ["the shortest workflow of the docs", local(documented[0])],
    ["the longest workflow of the docs", local(documented[1])],
  ])("passes %s", async (_name, workflow) => {
    expect(await lint(workflow)).toMatchObject({ code: 0, stdout: "" });
  });

  it("would notice an input that the action lacks", async () => {
    expect((await lint(local(STUDENTS).replace("config:", "settings:"))).stdout).toContain('"settings" is not defined');
  });
});

it.skipIf(!findProgram("shellcheck"))("has shell scripts that pass shellcheck", async () => {
  const scripts = [".ci/run", ".ci/conda-forge", "dist/gradescope/setup.sh", "dist/gradescope/run_autograder"];
  expect(await run("shellcheck", scripts, { cwd: ROOT })).toMatchObject({ code: 0, stdout: "" });
});
