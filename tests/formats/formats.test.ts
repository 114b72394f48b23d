import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { forStudent } from "../../grader/contracts/student-view.js";
import { renderAs } from "../../grader/report/formats.js";
import { annotate } from "../../grader/report/github-commands.js";
import { gradePath, gradeSources, tempFolder } from "../support/cli.js";
import { descendants, parseXml, UNRULY, workflowCommands } from "../support/readers.js";
import { lineOf, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";

const THROWS = startingWith(
  "tilt",
  `console.log(${JSON.stringify(UNRULY)}); throw new Error(${JSON.stringify(UNRULY)});`,
);
const MISTYPED = `${REFERENCE}${Array.from({ length: 15 }, (_, n) => `export const n${n}: number = "${n}";\n`).join("")}`;
const CONFIG = {
  scaleTo: 100,
  checks: { "tilt/merge-once": { hidden: true } },
};

let results;
let configured;
beforeAll(async () => {
  const config = join(tempFolder({ "config.json": JSON.stringify(CONFIG) }), "config.json");
  const sources = { right: REFERENCE, wrong: MERGES_TWICE, throws: THROWS, untouched: SKELETON, mistyped: MISTYPED };
  ({ results } = await gradeSources({ ...sources, broken: startingWith("maxTileExists", "if (") }));
  configured = (await gradeSources({ right: REFERENCE, wrong: MERGES_TWICE }, ["--config", config])).results;
});

const checksOf = (result) => result.tasks.flatMap((task) => task.checks);
const notGraded = (result) => ({
  ...result,
  score: null,
  tasks: result.tasks.map((task) => ({
    ...task,
    status: "grader-error",
    score: null,
    error: { message: "The runner failed." },
    checks: task.checks.map((check) => ({ ...check, status: "grader-error", score: null })),
  })),
});

describe("junit", () => {
  const casesOf = (result) => descendants(parseXml(renderAs("junit", result)), "testcase");

  it("has one case a check, under names that are unique and the same for every submission", () => {
    const names = casesOf(results.right).map(({ attributes }) => attributes.name);
    expect(new Set(names).size).toBe(checksOf(results.right).length);
    expect(casesOf(results.wrong).map(({ attributes }) => attributes.name)).toEqual(names);
  });

  it("marks exactly the checks that did not pass, and counts them", () => {
    for (const result of [...Object.values(results), notGraded(results.right)]) {
      const root = parseXml(renderAs("junit", result));
      const marked = descendants(root, "testcase").map(({ children }) => children.length > 0);
      expect(marked).toEqual(checksOf(result).map(({ status }) => status !== "passed"));
      expect(Number(root.attributes.failures)).toBe(descendants(root, "failure").length);
      expect(Number(root.attributes.errors)).toBe(descendants(root, "error").length);
    }
  });

  it("draws the boards in the body, which repeats the message", () => {
    const [failure] = descendants(parseXml(renderAs("junit", results.wrong)), "failure");
    expect(failure.text).toMatch(/Before +Expected +Yours/);
    expect(failure.text).toContain("merges-twice");
    expect(failure.text.startsWith(failure.attributes.message)).toBe(true);
  });

  it("keeps what a student threw as text", () => {
    const xml = renderAs("junit", results.throws);
    expect(descendants(parseXml(xml), "error")[0].text).toContain("]]></script></failure>&nbsp;");
    expect(workflowCommands(xml)).toEqual([]);
  });
});

describe("github", () => {
  const commandsOf = (result) => workflowCommands(renderAs("github", result));

  it("escapes as the runner expects", () => {
    expect(annotate({ level: "error", title: "Task 2: merge, left", lines: ["50% wrong", "see row 1"] })).toBe(
      "::error title=Task 2%3A merge%2C left::50%25 wrong%0Asee row 1\n",
    );
  });

  it("has only the score for a right submission", () => {
    expect(commandsOf(results.right)).toMatchObject([{ name: "notice", message: expect.stringContaining("640/640") }]);
  });

  it("points at the first suspect for a wrong answer, and at the line for an error", () => {
    const line = String(lineOf(MERGES_TWICE, "mergeable = 2 *"));
    expect(commandsOf(results.wrong)[0]).toMatchObject({ name: "error", file: "model.ts", line });
    expect(commandsOf(results.wrong)[0].message).toMatch(/Before +Expected +Yours/);
    const errors = commandsOf(results.broken).filter(({ name }) => name === "error");
    expect(errors).toMatchObject([{ title: "maxTileExists: does not compile", line: expect.any(String) }]);
  });

  it("does not call an unstarted task an error", () => {
    expect(commandsOf(results.untouched).map(({ name }) => name)).toEqual(Array(5).fill("notice"));
  });

  it("lets no text of a student become a command, before or after the runner decodes it", () => {
    const commands = commandsOf(results.throws);
    expect(commands.map(({ name }) => name).filter((name) => name !== "warning")).toEqual(["error", "notice"]);
    expect(commands[0].message).toContain("50%0A");
    expect(commands.flatMap(({ message }) => workflowCommands(message))).toEqual([]);
  });

  it("keeps to ten of a level, and says that there are more", () => {
    const commands = commandsOf(results.mistyped);
    expect(commands.filter(({ name }) => name === "warning")).toHaveLength(9);
    expect(commands.at(-1).message).toContain("6 more problems");
  });

  it("names files from the root of the checkout", async () => {
    const root = tempFolder({ "proj 0/src/model.ts": MERGES_TWICE });
    const options = { cwd: join(root, "proj 0"), env: { GITHUB_WORKSPACE: root } };
    const { stdout } = await gradePath("src/model.ts", ["--format", "github"], options);
    expect(workflowCommands(stdout)[0].file).toBe("proj 0/src/model.ts");
  });
});

describe("gradescope", () => {
  const read = (result, options?) => JSON.parse(renderAs("gradescope", result, options));
  const sum = (tests, key) => tests.reduce((total, test) => total + test[key], 0);

  it("has one test a check, in plain text, and they add up to the score", () => {
    const { score, tests, ...rest } = read(results.wrong);
    expect(tests).toHaveLength(checksOf(results.wrong).length);
    expect([score, sum(tests, "score"), sum(tests, "max_score")]).toEqual([results.wrong.score, score, 640]);
    expect(rest).toMatchObject({ output_format: "text", test_output_format: "text", test_name_format: "text" });
    expect(tests.map(({ number }) => number)).toEqual(tests.map(({ number }) => number).sort());
  });

  it("scales the tests with the score", () => {
    const { score, tests } = read(configured.wrong);
    expect([read(configured.right).score, score]).toEqual([100, configured.wrong.adjusted.score]);
    expect(sum(tests, "score")).toBeCloseTo(score, 1);
    expect(sum(tests, "max_score")).toBeCloseTo(100, 2);
  });

  it("withholds a hidden check, its board and the total", () => {
    const { tests, output } = read(forStudent(configured.wrong));
    const withheld = tests.filter(({ visibility }) => visibility !== "visible");
    expect(withheld).toMatchObject([{ visibility: "after_published", tags: ["tilt", "tilt/merge-once"] }]);
    expect(withheld[0].output).not.toMatch(/\d/);
    expect(output).not.toContain(String(configured.wrong.score));
    expect(output).not.toContain(String(configured.wrong.adjusted.score));
  });

  it("never reveals the board that a result for staff has", () => {
    const { tests } = read(configured.wrong, { hiddenVisibility: "visible" });
    expect(tests.find(({ tags }) => tags.includes("tilt/merge-once")).visibility).toBe("hidden");
  });

  it("says so when the 0 is the grader's fault", () => {
    expect(read(notGraded(results.right))).toMatchObject({
      output: expect.stringContaining("not your grade"),
      extra_data: { tiltgrade: { score: null } },
    });
  });
});

it("json issues no workflow command in a log, and still holds what the student wrote", () => {
  const text = renderAs("json", results.throws);
  expect(JSON.stringify(results.throws)).toContain("##[");
  expect(text).not.toContain("##[");
  expect(JSON.parse(text)).toEqual(results.throws);
});
