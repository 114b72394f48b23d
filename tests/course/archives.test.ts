// Work that comes as a tar archive, as a jar, as JavaScript, or from a folder that OneDrive keeps.

import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { openSubmission } from "../../grader/intake/paths.js";
import { gradeClass, gradePath, tempFolder } from "../support/cli.js";
import { SOURCES } from "../support/exercise.js";
import { SKELETON } from "../support/sources.js";
import { fileWith, RIGHT, scoresOf, WRONG } from "./support.js";
import { zipOf } from "./zips.js";

const JAVA = "public class Model { public static boolean maxTileExists(Board b) { return true; } }";
const open = (content: Uint8Array, name: string) => openSubmission(fileWith(content, name), SOURCES);
const compiled = (text: string) => transformSync(text, { loader: "ts" }).code;

/** Made by the system's own tar. */
function tarOf(files: string | Parameters<typeof tempFolder>[0], ...flags: string[]) {
  const cwd = typeof files === "string" ? files : tempFolder(files);
  return execFileSync("tar", [...flags, "-cf", "-", "."], { cwd });
}

describe("a tar archive", () => {
  const work = { "hw/src/model.ts": RIGHT, "hw/node_modules/a/model.ts": WRONG, "hw/src/._model.ts": "\0" };

  test.each([
    ["work.tar", []],
    ["work.tar.gz", ["-z"]],
    ["work.tgz", ["-z"]],
    ["work.tar.bz2", ["-j"]],
    ["work.tar.xz", ["-J"]],
    ["work.tar (1).gz", ["-z"]],
    ["not-compressed.tar.gz", []],
    ["misnamed.zip", ["-z"]],
    ["download", ["-J"]],
  ])("called %s is opened", async (name, flags) => {
    const expected = { files: [{ path: "hw/src/model.ts", text: RIGHT }], warnings: [] };
    expect(await open(tarOf(work, ...flags), name)).toMatchObject(expected);
  });

  test.each(["gnu", "pax"])("keeps a long path in Chinese, in the format %s", async (format) => {
    const path = `${"作业".repeat(30)}/model.ts`;
    const archive = tarOf({ [path]: RIGHT }, `--format=${format}`);
    expect(await open(archive, "work.tar")).toMatchObject({ files: [{ path, text: RIGHT }] });
  });

  test.each(["-z", "-j", "-J", "--format=pax"])("made with %s and cut short has its reason", async (flag) => {
    const whole = tarOf({ "model.ts": RIGHT }, flag);
    const torn = whole.subarray(0, Math.min(3500, whole.length - 200));
    expect(await open(torn, "work.tar")).toMatchObject({
      id: "work.tar",
      language: "unknown",
      reason: expect.stringMatching(/damaged, cut short/),
    });
    expect(await open(whole, "work.tar")).toMatchObject({ language: "typescript" });
  });

  test("is held to the limit on what is unpacked", async () => {
    const huge = Buffer.concat(Array(30).fill(gzipSync(Buffer.alloc(10e6))));
    expect(await open(huge, "work.tgz")).toMatchObject({ reason: expect.stringMatching(/too large.*256 MiB/) });
  });

  test("counts towards the depth of archives", async () => {
    const inner = zipOf({ "c.zip": zipOf({ "d.tgz": tarOf({ "model.ts": RIGHT }, "-z") }) });
    expect(await open(tarOf({ "b.zip": inner }), "a.tar")).toMatchObject({ language: "typescript" });
    expect(await open(zipOf({ "a.tar": tarOf({ "b.zip": inner }) }), "top.zip")).toMatchObject({
      reason: expect.stringMatching(/nested at most/),
    });
  });

  test.skipIf(process.platform === "win32")("has no link followed", async () => {
    const folder = tempFolder();
    symlinkSync(fileWith(RIGHT, "model.ts"), join(folder, "model.ts"));
    expect(await open(tarOf(folder), "work.tar")).toMatchObject({ reason: expect.stringMatching(/Links are not/) });
  });
});

describe("a jar", () => {
  const jar = zipOf({ "META-INF/MANIFEST.MF": "", "game2048/Model.java": JAVA });

  test("is opened where it is all that was handed in", async () => {
    expect(await openSubmission(tempFolder({ "proj0.jar": jar, "notes.txt": "" }), SOURCES)).toMatchObject({
      files: [{ path: "proj0.jar/game2048/Model.java" }],
    });
  });

  test("beside source files is a library, and is left alone", async () => {
    const libraries = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`${index}.jar`, "torn"]));
    expect(await openSubmission(tempFolder({ ...libraries, "a/b/Model.java": JAVA }), SOURCES)).toMatchObject({
      files: [{ path: "a/b/Model.java" }],
      warnings: [],
    });
  });

  test("of classes alone asks for the source", async () => {
    const { reason } = await open(zipOf({ "game2048/Model.class": "" }), "proj0.jar");
    expect(reason).toMatch(/hand in the source/);
  });
});

test.each([
  ["beside its source is passed over", { "src/model.ts": WRONG, "model.js": compiled(RIGHT) }, "src/model.ts"],
  ["does not stand in for a broken source", { "model.ts": "oops", "model.js": compiled(RIGHT) }, "model.ts"],
  ["beats the untouched skeleton", { "src/model.ts": SKELETON, "src/model.js": compiled(RIGHT) }, "src/model.js"],
  ["compiled from the skeleton does not", { "model.ts": SKELETON, "model.js": compiled(SKELETON) }, "model.ts"],
  ["beats the kit's reference", { "reference/model.ts": RIGHT, "model.mjs": compiled(WRONG) }, "model.mjs"],
])("JavaScript %s", async (_, files, path) => {
  expect(await openSubmission(tempFolder(files), SOURCES)).toMatchObject({ files: [{ path }] });
});

test("each of these is graded from a Canvas export, which may itself be a tar archive", async () => {
  const uploads = {
    "reyesana_4101_77001_proj0.jar": zipOf({ "src/model.ts": RIGHT }),
    "tanbo_4102_77002_work.tar-1.xz": tarOf({ "model.ts": WRONG }, "-J"),
    "wuli_4103_77003_work.tar.bz2": tarOf({ "model.ts": RIGHT }, "-j"),
    "oneilcy_4104_77004_model.js": compiled(RIGHT),
    "kingdi_4105_77005_model-1.js": transformSync(WRONG, { loader: "ts", format: "esm" }).code,
  };
  const { submissions, stderr } = await gradeClass(fileWith(tarOf(uploads, "-z"), "class.tgz"), ["--jobs", "1"]);
  const earned = Object.entries(scoresOf(submissions)).map(([id, [score]]) => [id, score]);
  expect(Object.fromEntries(earned)).toEqual({ 4101: 640, 4102: 560, 4103: 640, 4104: 640, 4105: 560 });
  expect(stderr).not.toMatch(/Warning/);
});

test("files and folders that a listing calls links, as Windows does under OneDrive, are read", async () => {
  const preload = fileWith(
    `const fs = require("node:fs");
    const list = fs.readdirSync;
    const asLink = { isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true };
    fs.readdirSync = (path, options) =>
      list(path, options).map((entry) => (String(path).includes("synced") ? Object.assign(entry, asLink) : entry));
    require("node:module").syncBuiltinESMExports();`,
    "onedrive.cjs",
  );
  const folder = join(tempFolder({ "synced/src/model.ts": RIGHT }), "synced");
  const { result } = await gradePath(folder, [], { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } });
  expect(result.score).toBe(640);
});
