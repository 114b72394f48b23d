// Finding the work in what one student handed in.

import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { openAttempt } from "../../grader/intake/attempt.js";
import { givenItem, openSubmission } from "../../grader/intake/paths.js";
import { LIMITS } from "../../grader/intake/tree.js";
import { gradePath, tempFolder } from "../support/cli.js";
import { SOURCES } from "../support/exercise.js";
import { SKELETON } from "../support/sources.js";
import { fileWith, RIGHT, WRONG } from "./support.js";
import { zipOf } from "./zips.js";

const openZip = (files: Parameters<typeof zipOf>[0]) => openSubmission(fileWith(zipOf(files), "work.zip"), SOURCES);
const nested = (depth: number): Buffer =>
  zipOf(depth === 1 ? { "model.ts": RIGHT } : { "inner.zip": nested(depth - 1) });
const raw = (hex: string) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from("/model.ts")]);

test("grade takes a ZIP, and grades its one model once", async () => {
  const zip = zipOf({ "hw/hw/src/model.ts": RIGHT, "__MACOSX/hw/._model.ts": "\0", ".DS_Store": "\0" });
  const { result } = await gradePath(fileWith(zip, "作业 1.zip"));
  expect(result).toMatchObject({ id: "作业 1.zip", score: 640, warnings: [], files: [{ path: "hw/hw/src/model.ts" }] });
});

describe("the work is found", () => {
  test.each([
    ["with a capital", { "Model.ts": RIGHT }, "Model.ts"],
    ["as a second download", { "model (1).ts": RIGHT }, "model (1).ts"],
    ["saved as text", { "model.ts.txt": RIGHT }, "model.ts"],
    ["under any name", { "my answer.ts": RIGHT, "board.ts": "export {}" }, "my answer.ts"],
    ["with backslashes", { "hw\\src\\model.ts": RIGHT }, "hw/src/model.ts"],
    ["on a path that climbs", { "../../model.ts": RIGHT }, "model.ts"],
    ["beside node_modules", { "node_modules/a/model.ts": WRONG, "a/b/c/model.ts": RIGHT }, "a/b/c/model.ts"],
    ["in a ZIP in a ZIP", { "a.zip": nested(2) }, "a.zip/inner.zip/model.ts"],
    ["in a folder named in GBK", [{ name: raw("d7f7d2b5"), content: RIGHT }], "作业/model.ts"],
    ["in a folder named in code page 437", [{ name: raw("5a6f89"), content: RIGHT }], "Zoë/model.ts"],
    ["beside a copy of itself", { "model.ts": RIGHT, "copy/model.ts": RIGHT.replaceAll("\n", "\r\n") }, "model.ts"],
  ])("%s", async (_, files, path) => {
    expect(await openZip(files)).toMatchObject({ files: [{ path, text: RIGHT }], warnings: [] });
  });

  test("among thousands of other files", async () => {
    const others = Array.from({ length: 30_000 }, (_, index) => ({
      name: `${index % 9 ? "node_modules" : "assets"}/${index}/a.js`,
      content: "",
    }));
    expect(await openZip([...others, { name: "src/model.ts", content: RIGHT }])).toMatchObject({
      language: "typescript",
    });
  });

  test("in a ZIP that has lost its extension", async () => {
    expect(await openSubmission(fileWith(nested(1), "download"), SOURCES)).toMatchObject({ language: "typescript" });
  });
});

test.each([
  ["own work beats the kit's", "src/model.ts", "reference/model.ts", WRONG],
  ["a started file beats the skeleton", "mine/model (2).ts", "src/model.ts", SKELETON],
  ["own work under any name beats the kit's", "mine.ts", "reference/model.ts", WRONG],
  ["a started file under any name beats the skeleton", "answer.ts", "model.ts", SKELETON],
  ["work under any name beats an empty model", "answer.ts", "model.ts", ""],
  ["the usual name beats another", "a/b/model.ts", "model (1).ts", WRONG],
  ["src beats another folder", "x/src/model.ts", "old/model.ts", WRONG],
  ["the shallower beats the deeper", "z/model.ts", "a/a/model.ts", WRONG],
])("of two candidates, %s, and the other is named", async (_, chosen, other, text) => {
  expect(await openZip({ [other]: text, [chosen]: RIGHT })).toMatchObject({
    files: [{ path: chosen }],
    warnings: [{ kind: "other-candidates", message: expect.stringContaining(other) }],
  });
});

test.each([
  ["a helper that has model in its name", "model.ts", "tilt-model.ts", {}],
  ["an older version", "src/model.ts", "src/game.ts", { "src/model_old.ts": WRONG }],
  ["the kit's reference", "src/model.ts", "src/game.ts", { "reference/model.ts": WRONG }],
  ["its helper, as a second download", "model (1).ts", "game.ts", {}],
])("a model that only passes the tasks on beats %s", async (_, model, helper, others) => {
  const files = { [model]: `export * from "./${basename(helper, ".ts")}";`, [helper]: RIGHT, ...others };
  expect(await openZip(files)).toMatchObject({ files: [{ path: model }, { path: helper }] });
});

test("the kit's reference never stands in for a broken model, and is flagged where it is all there is", async () => {
  const kit = { "reference/model.ts": RIGHT };
  expect(await openZip({ ...kit, "src/model.ts": "" })).toMatchObject({ files: [{ path: "src/model.ts" }] });
  expect(await openZip(kit)).toMatchObject({ warnings: [{ kind: "unusual-folder" }] });
});

test("a file that only mentions the tasks does not displace the skeleton", async () => {
  const tool = 'const stub = "export class Model {}";\n// function maxTileExists';
  expect(
    await openZip({ "src/model.ts": SKELETON, "tool.ts": tool, "Over.java": "boolean maxTileExists(Board b);" }),
  ).toMatchObject({
    files: [{ path: "src/model.ts" }],
    warnings: [],
  });
});

test("an import finds its file in another letter case", async () => {
  const zip = zipOf({
    "model.ts": `import { one } from "./Lib/One";\none();\n${RIGHT}`,
    "lib/one.ts": "export const one = () => 1;",
  });
  expect((await gradePath(fileWith(zip, "work.zip"))).result.score).toBe(640);
});

describe("what cannot be graded has its reason, and is not the grader's fault", () => {
  const many = (count: number, name: (index: number) => string, content: string | Buffer = "") =>
    Array.from({ length: count }, (_, index) => ({ name: name(index), content }));
  test.each<[string, () => Buffer, RegExp]>([
    ["a torn archive", () => nested(1).subarray(0, 200), /damaged, cut short/],
    ["an empty file", () => Buffer.alloc(0), /damaged, cut short/],
    ["an empty archive", () => zipOf({}), /no files/],
    ["a PDF", () => zipOf({ "work.pdf": "%PDF" }), /It holds work\.pdf/],
    ["another kind of archive", () => zipOf({ "work.rar": "Rar!" }), /Only ZIP/],
    ["a password", () => zipOf([{ name: "model.ts", content: RIGHT, flags: 1 }]), /password/],
    [
      "a link",
      () => zipOf([{ name: "model.ts", content: "../other/model.ts", mode: 0o120777 }]),
      /Links are not followed/,
    ],
    ["a wrong checksum", () => zipOf([{ name: "model.ts", content: RIGHT, checksum: 1 }]), /is damaged/],
    ["a huge source file", () => zipOf({ "model.ts": Buffer.alloc(30e6, " ") }), /larger than 512 KiB/],
    [
      "a file that understates its size",
      () => zipOf([{ name: "model.ts", content: Buffer.alloc(30e6), size: 400_000 }]),
      /is damaged/,
    ],
    ["a huge inner archive", () => zipOf([{ name: "a.zip", content: "x", size: 2 ** 31 }]), /too large/],
    ["too deep a nest", () => nested(LIMITS.archiveDepth + 1), /nested at most/],
    ["too many archives", () => zipOf(many(60, (index) => `${index}.zip`, zipOf({}))), /more than 50 ZIP/],
    ["too many entries", () => zipOf(many(20_000, (index) => `${index}/${"d/".repeat(12)}f`)), /limit of 200000/],
  ])("%s", async (_, make, reason) => {
    expect(await openSubmission(fileWith(make(), "work.zip"), SOURCES)).toEqual({
      id: "work.zip",
      language: "unknown",
      reason: expect.stringMatching(reason),
      reasonCode: expect.objectContaining({ code: expect.any(String) }),
    });
  });
});

test.skipIf(process.platform === "win32")("a link in a folder is not followed", async () => {
  const folder = tempFolder({ "other/model.ts": RIGHT, "own/notes.txt": "" });
  symlinkSync("../other/model.ts", join(folder, "own", "model.ts"));
  symlinkSync("../other", join(folder, "own", "src"));
  expect(await openSubmission(join(folder, "own"), SOURCES)).toMatchObject({ language: "unknown" });
});

describe("staff can choose", () => {
  const folder = tempFolder({ "src/model.ts": RIGHT, "old/model.ts": SKELETON });
  const attempt = { label: "ana", work: givenItem(folder) };

  test("a file", async () => {
    expect(await openAttempt("ana", attempt, SOURCES, { file: "OLD\\model.ts" })).toMatchObject({
      files: [{ text: SKELETON }],
    });
    await expect(openAttempt("ana", attempt, SOURCES, { file: "model.ts" })).rejects.toThrow(
      /could be .* Give the whole path/,
    );
    await expect(openAttempt("ana", attempt, SOURCES, { file: "old/modle.ts" })).rejects.toThrow(
      'Did you mean "old/model.ts"?',
    );
  });

  test("a commit, which leaves the clone as it is", async () => {
    const identity = ["-c", "user.name=a", "-c", "user.email=a@example.edu", "-c", "commit.gpgsign=false"];
    const git = (...args: string[]) =>
      execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" });
    for (const args of [["init"], ["add", "."], ["commit", "-m", "first"]]) git(...args);
    writeFileSync(join(folder, "src", "model.ts"), WRONG);
    const commit = git("rev-parse", "--short", "HEAD").trim();

    expect(await openAttempt("ana", attempt, SOURCES, { commit })).toMatchObject({
      files: [{ path: "src/model.ts", text: RIGHT }],
    });
    expect(await openAttempt("ana", attempt, SOURCES)).toMatchObject({ files: [{ text: WRONG }] });
    await expect(openAttempt("ana", attempt, SOURCES, { commit: "0000000" })).rejects.toThrow(
      'has no commit "0000000"',
    );
  });
});
