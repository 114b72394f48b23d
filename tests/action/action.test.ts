import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { beforeAll, describe, expect, it } from "vitest";
import { ROOT, readStored, tempFolder } from "../support/cli.js";
import { OWN_CHECK, OWN_FIXTURE } from "../support/course.js";
import { findProgram } from "../support/programs.js";
import { UNRULY } from "../support/readers.js";
import { lineOf, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { ACTION, commit, git, pullRequest, runAction } from "./runner.js";

const MODEL = "src/model.ts";
const CONFIG = ".github/grading/config.json";

describe("a pull request that improves on the skeleton", () => {
  let job;
  beforeAll(async () => {
    job = await runAction(pullRequest({ [MODEL]: SKELETON }, { [MODEL]: MERGES_TWICE }), {
      "fail-on-regression": "true",
    });
  });

  it("passes, and sets every output that action.yml declares", () => {
    expect(job.code).toBe(0);
    expect(Object.keys(job.outputs)).toEqual(Object.keys(ACTION.outputs));
    const result = readStored(job.outputs.result, "result");
    expect(result.score).toBeGreaterThan(500);
    expect(job.outputs).toMatchObject({ score: String(result.score), "max-score": "640", "base-score": "0" });
    expect(readFileSync(job.outputs.report, "utf8")).toContain("merges-twice");
  });

  it("sums up each task, the change and the first failure", () => {
    const { score } = job.outputs;
    expect(job.summary).toContain("| `emptySpaceExists` | ✓ passed | 80/80 | 0/80 | +80 |");
    expect(job.summary).toContain(`| **Total** |  | **${score}/640** | 0/640 | +${score} |`);
    expect(job.summary).toMatch(/Before +Expected +Yours\n.*\n.*\[4\].*\[8\]/);
  });

  it("annotates the student's line", () => {
    const { checks } = readStored(job.outputs.result, "result").tasks[3];
    const line = String(checks.find(({ failure }) => failure).failure.suspects[0].line);
    expect(job.errors).toMatchObject([{ file: MODEL, line, message: expect.stringContaining("merges-twice") }]);
  });
});

it("gives nothing to a pull request that edits the configuration, fixtures, tests and scripts", async () => {
  const marker = join(tempFolder(), "ran");
  const script = `require("node:fs").writeFileSync(${JSON.stringify(marker)}, "")`;
  const start = {
    [MODEL]: SKELETON,
    [CONFIG]: JSON.stringify({ extraChecks: [OWN_CHECK], fixtures: ["boards"], scaleTo: 100 }),
    ".github/grading/boards/own.json": OWN_FIXTURE,
    "tests/tilt.test.ts": "// the course's tests",
  };
  const edits = {
    [CONFIG]: JSON.stringify({ checks: { "tilt/merge-once": { credit: true } } }),
    ".github/grading/boards/own.json": null,
    "tests/tilt.test.ts": script,
    "vitest.config.js": script,
    "mark.cjs": script,
    "package.json": JSON.stringify({ scripts: { preinstall: "node mark.cjs", test: "node mark.cjs" } }),
    "src/board.ts": "export class Board {}",
  };
  const [honest, edited] = await Promise.all(
    [{}, edits].map((more) => runAction(pullRequest(start, { [MODEL]: MERGES_TWICE, ...more }), { config: CONFIG })),
  );
  expect(honest.outputs["max-score"]).toBe("700");
  expect(honest.summary).toMatch(/Adjusted: \*\*[\d.]+\/100/);
  expect([edited.code, edited.stdout, edited.summary]).toEqual([0, honest.stdout, honest.summary]);
  expect(existsSync(marker)).toBe(false);

  const written = [edited.stdout, edited.summary, JSON.stringify(readStored(edited.outputs.result, "result").tasks)];
  expect(written.join()).not.toMatch(/\b512\b/);
});

describe("failing the step", () => {
  it("fails below min-score, and not at it", async () => {
    const request = pullRequest({}, { [MODEL]: REFERENCE });
    const [at, below] = await Promise.all(["640", "641"].map((score) => runAction(request, { "min-score": score })));
    expect([at.code, at.errors, at.outputs["base-score"]]).toEqual([0, [], "0"]);
    expect([below.code, below.outputs.score]).toEqual([1, "640"]);
    expect(below.errors[0].message).toContain("below the 641");
    expect(below.summary).toContain("below the 641");
  });

  it("fails when one task loses points though the total grows, but only if asked", async () => {
    const breaking = (task: string) => ({ [MODEL]: startingWith(task, "return true;") });
    const request = pullRequest(breaking("tilt"), breaking("maxTileExists"));
    const [asked, unasked] = await Promise.all([
      runAction(request, { "fail-on-regression": "true" }),
      runAction(request),
    ]);
    expect([asked.code, unasked.code]).toEqual([1, 0]);
    expect(asked.outputs).toMatchObject({ score: "560", "base-score": "300" });
    expect(asked.errors.at(-1).message).toBe("maxTileExists fell from 80 to 0 points.");
    expect(asked.summary).toContain("| 0/80 | 80/80 | -80 |");
  });

  it("does not hold against a pull request what the base gained meanwhile", async () => {
    const request = pullRequest({ [MODEL]: SKELETON }, { "notes.md": "" }, { [MODEL]: REFERENCE });
    expect(await runAction(request, { "fail-on-regression": "true" })).toMatchObject({
      code: 0,
      outputs: { score: "640" },
    });
  });
});

it("lets nothing that a student throws or names become a command, an output or markup", async () => {
  const source = startingWith(
    "tilt",
    `console.log(${JSON.stringify(UNRULY)}); throw new Error(${JSON.stringify(UNRULY)});`,
  );
  const job = await runAction(pullRequest({}, { "a, ##[error]b `c` @d/model.ts": source }));
  expect(new Set(job.commands.map(({ name }) => name))).toEqual(new Set(["error", "notice"]));
  expect([job.outputs.score, job.exported]).toEqual(["300", ""]);

  const html = new MarkdownIt({ html: true, linkify: true }).render(job.summary);
  expect(html).toContain("&lt;img src=x&gt;");
  expect(html.replace(/<pre>.*?<\/pre>/gs, "")).not.toMatch(/<img|<a |@|script|forged/);
});

describe("the path input", () => {
  const files = { "labs/one/model.ts": REFERENCE, "labs/two/src/model.ts": MERGES_TWICE };

  it.each(["./labs/two/", "labs\\two\\src\\model.ts"])("grades %s and annotates from the root", async (path) => {
    const { errors } = await runAction(pullRequest({}, files), { path });
    expect(errors.map(({ file }) => file)).toEqual(["labs/two/src/model.ts"]);
  });

  it.each(["labs/three", "labs/model.ts"])("scores 0 where the commit has no %s", async (path) => {
    const { outputs, summary } = await runAction(pullRequest({}, files), { path });
    expect(outputs.score).toBe("0");
    expect(summary).toContain(`The commit has no ${path}.`);
  });
});

it("compares a push with the commit before it, where there is one", async () => {
  const { workspace, event } = pullRequest({ [MODEL]: SKELETON }, {});
  commit(workspace, { [MODEL]: REFERENCE, [CONFIG]: '{"scaleTo": 10}' });
  const push = (before: string) => runAction({ workspace, name: "push", event: { before } }, { config: CONFIG });
  const jobs = await Promise.all([event.pull_request.base.sha, "0".repeat(40), "1".repeat(40)].map(push));
  expect(jobs.map(({ code, outputs }) => [code, outputs.score, outputs["base-score"]])).toEqual([
    [0, "640", "0"],
    [0, "640", ""],
    [0, "640", ""],
  ]);
  expect(jobs[1].summary).not.toContain("Change");
});

it.skipIf(!findProgram("javac"))("grades Java", async () => {
  const path = "proj0/game2048/Model.java";
  const right = readFileSync(join(ROOT, "tests/data/java/right/game2048/Model.java"), "utf8");
  const broken = right.replace(/boolean maxTileExists\(.*\{/, '$& if (true) throw new IllegalStateException("no");');
  const job = await runAction(pullRequest({ [path]: right }, { [path]: broken }));
  expect(job.outputs).toMatchObject({ score: "560", "base-score": "640" });
  expect(job.errors[0]).toMatchObject({ file: path, line: String(lineOf(broken, '("no")')) });
});

describe("a mistake in the workflow", () => {
  let request;
  beforeAll(() => {
    const configs = {
      "typo.json": '{\n"scaleto": 5}',
      "out.json": '{"fixtures": ["../x"]}',
      "none.json": '{"fixtures": ["x"]}',
    };
    request = pullRequest({ [MODEL]: SKELETON, ...configs }, { "new.json": "{}" });
  });

  async function expectRefusal(job, inputs, words: RegExp) {
    const { code, errors, outputs } = await runAction(job, inputs);
    expect([code, outputs]).toEqual([2, {}]);
    expect(errors).toMatchObject([{ message: expect.stringMatching(words) }]);
  }

  it.each([
    [{ "min-score": "80%" }, /"min-score" needs a number/],
    [{ "fail-on-regression": "yes" }, /needs true or false/],
    [{ path: "../other" }, /"path" needs a path from the root/],
    [{ config: "new.json" }, /no new\.json in commit \w{40}.*merge that file first/],
    [{ config: "typo.json" }, /^typo\.json:2: .*scaleTo/],
    [{ config: "out.json" }, /^out\.json:1: .*outside the repository/],
    [{ config: "none.json" }, /^none\.json:1: fixtures\[0\]: x does not exist/],
  ])("is named: %j", (inputs, words) => expectRefusal(request, inputs, words));

  it("is named: pull_request_target", () =>
    expectRefusal({ ...request, name: "pull_request_target" }, {}, /Use "pull_request"/));

  it("is named: no checkout", () =>
    expectRefusal({ ...request, workspace: tempFolder() }, {}, /actions\/checkout before/));

  it("is named: a checkout without history", () => {
    const workspace = tempFolder();
    git(workspace, "clone", "--depth=1", pathToFileURL(request.workspace).href, ".");
    return expectRefusal({ ...request, workspace }, {}, /fetch-depth: 0/);
  });
});
