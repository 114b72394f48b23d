// The test that a report offers has to fail with the student's code, and pass with right code.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { presenterOf } from "../../exercises/presenters.js";
import { problemsOf } from "../../grader/report/problems.js";
import { CHROMIUM } from "../support/browser.js";
import { gradeSources, ROOT, runCli, tempFolder } from "../support/cli.js";
import { REFERENCE } from "../support/sources.js";
import { openFile } from "./browsing.js";
import { example } from "./states.js";

const NAMES = [
  "tilt.merges-twice",
  "tilt.keeps-state",
  "tilt.keeps-state.blocked-side",
  "tilt.keeps-state.shared-board",
  "emptySpaceExists.keeps-state",
  "tilt.wrong-score",
  "tilt.reports-no-change",
  "tilt.perspective-not-reset",
  "tilt.wrong-on-some-sides",
  "tilt.fixed-size",
  "tilt.off-board",
  "maxTileExists.returns-non-boolean",
  "atLeastOneMoveExists.changes-board",
  "atLeastOneMoveExists.misses-pairs",
  "atLeastOneMoveExists.perspective-not-reset",
];

let graded;
beforeAll(async () => {
  graded = await gradeSources(Object.fromEntries(NAMES.map((name) => [name, example(name)])));
});

function vitestIn(folder: string, args: string[]) {
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const vitest = join(ROOT, "node_modules", "vitest", "vitest.mjs");
  return spawnSync(process.execPath, [vitest, "run", ...args], { cwd: folder, encoding: "utf8", timeout: 240_000 });
}

test("each TypeScript test fails with the mistake, and passes with the reference", () => {
  const files = NAMES.flatMap((name) => {
    const [{ task, check }] = problemsOf(graded.results[name]);
    const { file, code } = presenterOf(check.failure).test(check.failure, {
      language: "typescript",
      task: task.id,
      title: name,
    });
    return Object.entries({ failed: example(name), passed: REFERENCE }).flatMap(([status, model]) => [
      [`${status}/${name}/${file}`, code],
      [`${status}/${name}/src/model.ts`, model],
    ]);
  });
  const folder = tempFolder(Object.fromEntries(files));
  for (const [path] of files.filter(([path]) => path.endsWith("model.ts")))
    for (const given of ["board.ts", "tile.ts", "side.ts", "view.ts"])
      cpSync(join(ROOT, "skeleton", "src", given), join(folder, path, "..", given));

  vitestIn(folder, ["--no-isolate", "--maxWorkers=1", "--reporter=json", "--outputFile=out.json"]);
  const { testResults } = JSON.parse(readFileSync(join(folder, "out.json"), "utf8"));
  const outcomes = testResults.map(({ name, assertionResults: [{ title, status }] }) =>
    [/[\\/](failed|passed)[\\/]/.exec(name)?.[1], title, status].join(" "),
  );
  const meant = NAMES.flatMap((name) => [`failed ${name} failed`, `passed ${name} passed`]);
  expect(outcomes.sort()).toEqual(meant.sort());
});

describe.skipIf(!CHROMIUM)("from the page", () => {
  test("the test can be copied into a handout, and run as the report says", async () => {
    const [name] = NAMES;
    const { result } = graded.submissions.find(({ id }) => id === name);
    const page = await openFile(join(graded.out, result, "..", "report.html"), {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.getByText("Try it in your debugger").click();
    await page.getByRole("button", { name: "Copy the test" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const [file, command] = await page.locator(".test p code").allTextContents();

    const handout = join(tempFolder(), "project");
    expect((await runCli(["handout", handout])).code).toBe(0);
    writeFileSync(join(handout, "src", "model.ts"), example(name));
    writeFileSync(join(handout, file), await page.evaluate(() => navigator.clipboard.readText()));
    const run = vitestIn(handout, command.replace("npm test -- ", "").split(" "));
    expect(run.stdout).toContain("0 of 1 passed");
    expect(run.status).toBe(1);
  });
});
