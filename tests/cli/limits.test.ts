// The limits of a configuration and its fixtures, and an --out that cannot be written.
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, runCli, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { run } from "../support/run.js";
import { REFERENCE } from "../support/sources.js";

const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const EMPTY = many(8, () => many(8, () => 0));
const FULL_LINE = EMPTY.with(
  0,
  many(8, (index) => 2 << index),
);
const TILTS = JSON.stringify({
  task: "tilt",
  board: FULL_LINE,
  tilts: many(100, () => ({ side: "NORTH", board: FULL_LINE, gained: 0, changed: false })),
});
const withFixtures = (length: number, text: string) => ({
  "c.json": '{ "fixtures": ["own"] }',
  ...Object.fromEntries(many(length, (index) => [`own/${index}.json`, text])),
});
const grade = (files: Record<string, string>) =>
  runCli(["grade", "model.ts", "--config", "c.json"], { cwd: tempFolder({ "model.ts": REFERENCE, ...files }) });

test.each([
  ["deep lists", { "c.json": `{\n"seed": ${"[".repeat(10_000)}${"]".repeat(10_000)}}` }, /c\.json:2: .*64 deep/],
  ["deep, unclosed and mismatched", { "c.json": '{"a":[}'.repeat(10_000) }, /c\.json:1: .*64 deep/],
  ["a deep fixture", withFixtures(1, '{"a":'.repeat(10_000)), /0\.json:1: .*64 deep/],
  ["a large file", { "c.json": `{${" ".repeat(2 ** 20)}}` }, /c\.json is larger than the limit of 1 MiB/],
  ["a long list", { "c.json": JSON.stringify({ withdraw: many(2001, String) }) }, /withdraw: It lists 2001 items/],
  ["many fixtures", withFixtures(2001, "{}"), /more than 2000 fixtures/],
  ["many tilts", withFixtures(51, TILTS), /more than 5000 calls/],
])("%s: exit code 2, with the limit", async (_, files, message) => {
  expect(await grade(files)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("at the limit of tilts a right solution has full marks, and brackets in text are not counted", async () => {
  const config = `// ${"[".repeat(99)}\n{ "seed": "${"{".repeat(99)}", "fixtures": ["own"] }`;
  expect((await grade({ ...withFixtures(50, TILTS), "c.json": config })).stdout).toContain("640/640");
});

test.skipIf(!findProgram("bwrap")).each([".", "new/results"])(
  "--out %s on a read-only disk is called read-only",
  async (out) => {
    const cwd = tempFolder({ "model.ts": REFERENCE });
    const readOnly = ["--dev-bind", "/", "/", "--ro-bind", cwd, cwd];
    const ended = await run("bwrap", [
      ...readOnly,
      process.execPath,
      CLI,
      "grade",
      join(cwd, "model.ts"),
      "--out",
      join(cwd, out),
    ]);
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining("read-only") });
  },
);
