// A program, script or workflow that was written against the release keeps working.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import * as library from "../../dist/index.js";
import { run } from "../support/run.js";
import { fieldsOf, lost, newFolder, RELEASE, ROOT, readJson, readText, tiltgrade } from "./support.js";

const RIGHT = "class/1001/model.ts";
const BY_DEFAULT = readJson(RELEASE, "result-by-default.json");

describe("the command", () => {
  it.each([
    ["grade", "out config seed jobs min-score format staff watch", "text json junit github gradescope"],
    ["batch", "out config seed jobs min-score roster assignment overrides never-lower similarity", ""],
    ["check", "config seed jobs", ""],
    ["handout", "update config action", ""],
    ["gradescope", "config seed java hidden-visibility", "after_published after_due_date visible hidden"],
    ["play", "web size seed only-twos port", ""],
  ])("%s has its flags", async (command, flags, choices) => {
    const { code, stdout } = await tiltgrade(`${command} -h`);
    expect(code).toBe(0);
    const listed = [...stdout.matchAll(/^ +(?:-\w, )?--([\w-]+)/gm)].map((match) => match[1]);
    expect(lost(["help", "version", ...flags.split(" ")], listed)).toEqual([]);
    expect(lost(choices.match(/\w+/g) ?? [], stdout.match(/\w+/g))).toEqual([]);
  });

  it("prints its version and a completion script", async () => {
    expect((await tiltgrade("--version")).stdout.trim()).toBe(readJson(ROOT, "package.json").version);
    const completion = await tiltgrade("completion", RELEASE, { SHELL: "/bin/bash" });
    expect(completion).toMatchObject({ code: 0, stdout: expect.stringContaining("complete ") });
  });

  it("gives every check its id and its points, and exits with 0 at --min-score", async () => {
    const out = newFolder();
    const { code, stdout } = await tiltgrade(
      `grade ${RIGHT} --out ${out} --format json --min-score 640 --jobs 1 --staff`,
    );
    const pointsOf = (result) =>
      result.tasks.map(({ id, maxScore, checks }) => [id, maxScore, checks.map((each) => [each.id, each.maxScore])]);
    const result = readJson(out, "result.json");
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual(result);
    expect(pointsOf(result)).toEqual(pointsOf(BY_DEFAULT));
    expect(result).toMatchObject({ schemaVersion: 1, score: 640, maxScore: 640, files: BY_DEFAULT.files });
    expect(lost(fieldsOf(BY_DEFAULT), fieldsOf(result))).toEqual([]);
    expect(existsSync(join(out, "report.html"))).toBe(true);
  });

  it("exits with 1 below --min-score, having written tiltgrade-results", async () => {
    const folder = newFolder();
    writeFileSync(join(folder, "model.ts"), readText(RELEASE, "class/1003/model.ts"));
    expect((await tiltgrade("grade model.ts --min-score 1", folder)).code).toBe(1);
    expect(readJson(folder, "tiltgrade-results/result.json").score).toBe(0);
  });

  it.each(["grade nowhere.ts", `grade ${RIGHT} --no-such-flag`, `grade ${RIGHT} --config sheets/roster.csv`])(
    "exits with 2 for the caller's mistake: %s",
    async (line) => expect((await tiltgrade(line)).code).toBe(2),
  );

  it("exits with 3 for a fault that is not the student's", async () => {
    const { code } = await tiltgrade(`grade class/1005 --out ${newFolder()}`, RELEASE, { PATH: "", JAVA_HOME: "" });
    expect(code).toBe(3);
  });
});

describe("the schemas", () => {
  /** Every property and every value of an enum, by its path. */
  function promisesOf(root, node = root, path = ""): string[] {
    if (node.$ref)
      return promisesOf(
        root,
        node.$ref
          .split("/")
          .slice(1)
          .reduce((at, key) => at[key], root),
        path,
      );
    return [
      path,
      ...(node.enum ?? []).map((value) => `${path} = ${value}`),
      ...Object.entries(node.properties ?? {}).flatMap(([key, each]) => promisesOf(root, each, `${path}.${key}`)),
      ...(node.items ? promisesOf(root, node.items, `${path}[]`) : []),
      ...[node.anyOf, node.oneOf, node.allOf]
        .flatMap((list) => list ?? [])
        .flatMap((each) => promisesOf(root, each, path)),
    ];
  }

  it.each(["config", "fixture", "result", "results"])("%s describes every field that it did", (name) => {
    const [old, now] = [RELEASE, ROOT].map((root) => promisesOf(readJson(root, "schemas", `${name}.schema.json`)));
    // A field that now takes any text has lost none of its values.
    const isStillListed = (promise: string) => now.some((each) => each.startsWith(`${promise.split(" = ")[0]} = `));
    expect(lost(old, now).filter((promise) => !promise.includes(" = ") || isStillListed(promise))).toEqual([]);
  });
});

describe("the package", () => {
  function dependent(files: Record<string, string>) {
    const folder = newFolder();
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(ROOT, join(folder, "node_modules", "tiltgrade"), "junction");
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return folder;
  }

  it("has its command and its exports", () => {
    expect(readJson(ROOT, "package.json").bin.tiltgrade).toBe("dist/cli.js");
    const { resolve } = createRequire(join(dependent({}), "program.js"));
    const schemas = ["config", "fixture", "result", "results"].map((name) => `schemas/${name}.schema.json`);
    for (const path of ["package.json", ...schemas]) expect(resolve(`tiltgrade/${path}`)).toBe(join(ROOT, path));
    expect(resolve("tiltgrade")).toBe(join(ROOT, "dist", "index.js"));
  });

  it("type-checks a program that uses every export", async () => {
    const folder = dependent({ "program.mts": readText(RELEASE, "program.mts") });
    const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];
    expect(await run(process.execPath, [...tsc, "program.mts"], { cwd: folder })).toMatchObject({
      code: 0,
      stdout: "",
    });
  });

  it("grades a submission, for its student or for staff", async () => {
    const options = { config: join(RELEASE, "settings/every-setting.json"), seed: "week 3" };
    const [forStudent, forStaff] = await Promise.all(
      [false, true].map((staff) => library.gradeSubmission(join(RELEASE, "class/1002"), { ...options, staff })),
    );
    const old = readJson(RELEASE, "result-for-student.json");
    const own = (result) => result.tasks[3].checks.find((check) => check.id === "own");
    expect(lost(fieldsOf(old), fieldsOf(forStudent))).toEqual([]);
    expect(own(forStudent)).toMatchObject({ hidden: true, maxScore: 60, status: "failed", failure: own(old).failure });
    expect(own(forStaff).failure.board).toBeDefined();
  });

  it("grades a class, and tells of its progress", async () => {
    const progress = [];
    const out = newFolder();
    const results = await library.gradeClass(join(RELEASE, "canvas"), {
      out,
      jobs: 1,
      roster: join(RELEASE, "sheets/canvas.csv"),
      onProgress: (...counts) => progress.push(counts),
    });
    expect(results).toEqual(readJson(out, "results.json"));
    expect(results.submissions[0]).toMatchObject({ id: "1001", score: 640 });
    expect([progress[0], progress.at(-1)]).toEqual([
      [0, 2],
      [2, 2],
    ]);
  });

  it("rejects with its own errors, or with a signal's reason", async () => {
    await expect(library.gradeSubmission(join(RELEASE, "nowhere"))).rejects.toBeInstanceOf(library.UsageError);
    await expect(library.gradeSubmission(join(RELEASE, RIGHT), { signal: AbortSignal.abort("stop") })).rejects.toBe(
      "stop",
    );
    expect(library.GraderError.prototype).toBeInstanceOf(Error);
  });
});

it("the action has its inputs and outputs, and requires nothing new", () => {
  const { inputs, outputs, runs } = parse(readText(ROOT, "action.yml"));
  expect(lost(["path", "config", "min-score", "fail-on-regression"], Object.keys(inputs))).toEqual([]);
  expect(lost(["score", "max-score", "base-score", "report", "result"], Object.keys(outputs))).toEqual([]);
  expect(Object.keys(inputs).filter((name) => inputs[name].required)).toEqual([]);
  expect(inputs["fail-on-regression"].default).toBe("false");
  expect(existsSync(join(ROOT, runs.main))).toBe(true);
});

it("a solution that uses all of the given classes gets full marks, with no type error", async () => {
  const result = await library.gradeSubmission(join(RELEASE, "uses-the-whole-api.ts"));
  expect(result).toMatchObject({ score: 640, warnings: [] });
});
