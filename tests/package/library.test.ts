import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as library from "tiltgrade";
import { beforeAll, describe, expect, it } from "vitest";
import { gradePath, ROOT, readStored, tempFolder } from "../support/cli.js";
import { OWN_CHECK, OWN_FIXTURE } from "../support/course.js";
import { CAN_LIST_PROCESSES, processesBelow, until, untilGone } from "../support/processes.js";
import { run } from "../support/run.js";
import { MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";

const { gradeClass, gradeSubmission, renderResult, UsageError } = library;
/** Steps do not count this, so only the watchdog would end it. */
const STUCK = startingWith("emptySpaceExists", "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);");

const folder = tempFolder({
  "class/right.ts": REFERENCE,
  "class/wrong.ts": MERGES_TWICE,
  "noisy.ts": startingWith("tilt", "console.log(1); console.error(2); process.exit(7);"),
  "config.json": JSON.stringify({ scaleTo: 10, extraChecks: [OWN_CHECK], fixtures: ["own.json"] }),
  "own.json": OWN_FIXTURE,
  ...Object.fromEntries([..."abcdefghijkl"].map((id) => [`stuck/${id}.ts`, STUCK])),
});
const [wrong, config] = [join(folder, "class", "wrong.ts"), join(folder, "config.json")];

it("exports these names and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "GraderError",
    "UsageError",
    "gradeClass",
    "gradeSubmission",
    "renderResult",
  ]);
});

describe("one submission", () => {
  let result;
  beforeAll(async () => {
    result = await gradeSubmission(wrong, { config, seed: "spring" });
  });

  it("is graded and rendered as by the command", async () => {
    const command = await gradePath(wrong, ["--config", config, "--seed", "spring", "--format", "json"]);
    expect(result).toStrictEqual(command.result);
    expect([renderResult(result, "json"), renderResult(result, "html")]).toEqual([command.stdout, command.html]);
    expect(renderResult(result)).toContain("First problem: tilt");
  });

  it("has the board of a hidden check only for staff", async () => {
    const hidden = ({ tasks }) => tasks[3].checks.find(({ id }) => id === "own").failure;
    expect(hidden(result)).not.toHaveProperty("board");
    expect(hidden(await gradeSubmission(wrong, { config, staff: true }))).toHaveProperty("board");
  });

  it("is not rendered in an unknown format, nor is anything else", () => {
    expect(() => renderResult(result, "junt")).toThrow('Did you mean "junit"?');
    expect(() => renderResult({ score: 640 })).toThrow(UsageError);
  });
});

it("grades a class, writes its files and reports progress", async () => {
  const [out, progress] = [join(tempFolder(), "graded"), []];
  const results = await gradeClass(join(folder, "class"), {
    out,
    config,
    onProgress: (...step) => progress.push(step),
  });
  expect(results).toStrictEqual(readStored(join(out, "results.json"), "results"));
  expect(results.submissions[0]).toMatchObject({ id: "right.ts", score: 700, adjusted: { score: 10 } });
  expect(progress).toEqual([
    [0, 2],
    [1, 2],
    [2, 2],
  ]);
  expect(readFileSync(join(out, "grades.csv"), "utf8")).toContain("wrong.ts");
});

it("rejects the caller's mistakes with a UsageError, and writes nothing", async () => {
  const out = join(tempFolder(), "graded");
  const calls = [
    () => gradeSubmission(join(folder, "nowhere")),
    () => gradeSubmission(undefined),
    () => gradeSubmission(wrong, { config: wrong }),
    () => gradeSubmission(wrong, { config: { scaleTo: 10 } }),
    () => gradeClass(join(folder, "nowhere"), { out }),
    () => gradeClass(folder, { out, jobs: 0 }),
    () => gradeClass(folder),
  ];
  for (const call of calls) await expect(call()).rejects.toThrow(UsageError);
  expect(existsSync(out)).toBe(false);
});

it("prints nothing, leaves the process as it was, and lets it end by itself", async () => {
  const script = `
    const listeners = () => process.eventNames().map(String).filter((name) => name.startsWith("SIG")).join();
    const before = listeners();
    const { gradeClass, gradeSubmission } = await import("tiltgrade");
    const [noisy, students, out] = process.argv.slice(1);
    const [{ score }] = await Promise.all([gradeSubmission(noisy), gradeClass(students, { out })]);
    console.log(score, process.exitCode, listeners() === before);`;
  const args = ["--input-type=module", "-e", script, join(folder, "noisy.ts"), join(folder, "class"), tempFolder()];
  const ended = await run(process.execPath, args, { cwd: ROOT, env: { FORCE_COLOR: undefined } });
  expect(ended).toEqual({ code: 0, stdout: "300 undefined true\n", stderr: "" });
});

it("runs the example of its documentation", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs", "library.md"), "utf8"));
  const cwd = tempFolder({
    "use.mjs": example,
    "src/model.ts": REFERENCE,
    "class/a.ts": REFERENCE,
    "tiltgrade.json": "{}",
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "tiltgrade"), "junction");
  expect((await run(process.execPath, ["use.mjs"], { cwd })).stdout).toMatch(/^model\.ts: 640\/640.*\na\.ts 640\n$/s);
});

describe.skipIf(!CAN_LIST_PROCESSES)("an AbortSignal", () => {
  it.each([
    ["a submission", (signal) => gradeSubmission(join(folder, "stuck", "a.ts"), { signal })],
    ["a class", (signal) => gradeClass(join(folder, "stuck"), { out: join(folder, "stopped"), jobs: 2, signal })],
  ])("stops %s, and leaves no child and no false result", async (_name, start) => {
    const [controller, reason] = [new AbortController(), new Error("Enough.")];
    const outcome = start(controller.signal).catch((error) => error);
    const isStuck = ({ command, cpuMs }) => command.includes("2048-runner") && cpuMs > 700;
    await until("a runner to be stuck", () => processesBelow(process.pid).some(isStuck));
    const children = processesBelow(process.pid);
    controller.abort(reason);
    expect(await outcome).toBe(reason);
    expect(processesBelow(process.pid)).toEqual([]);
    await untilGone(children);
    expect(existsSync(join(folder, "stopped", "submissions"))).toBe(false);
  });

  it("that has already fired starts nothing", async () => {
    await expect(gradeSubmission(wrong, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
    expect(processesBelow(process.pid)).toEqual([]);
  });
});
