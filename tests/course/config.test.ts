// Reading the configuration. What its settings do to the suite is tested in tests/judge.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readOverrides } from "../../grader/course/sheets/overrides.js";
import { readConfig } from "../../grader/suite/config.js";
import { gradePath, ROOT, runCli } from "../support/cli.js";
import { suiteOf } from "../support/exercise.js";
import { configWith, fileWith, WRONG } from "./support.js";

const read = (content: string | Buffer) => readConfig(fileWith(content, "course.json")).value;
const TEXT = '{\n  // For the gradebook.\n  "scaleTo": 25, /* all */\n  "seed": "Zoë",\n}\n';

test.each([
  ["comments and a trailing comma", TEXT],
  ["a BOM and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["Windows-1252", Buffer.from(TEXT, "latin1")],
])("a file with %s is read", (_, content) => {
  expect(read(content)).toEqual({ scaleTo: 25, seed: "Zoë" });
});

test.each([
  ['{\n"scaleto": 25}', ':2: scaleto: There is no such setting. Did you mean "scaleTo"?'],
  ['{"late": {\n\n"dedline": ""}}', ':3: late.dedline: There is no such setting. Did you mean "deadline"?'],
  ['{"scaleTo": "25"}', ':1: scaleTo: Write a number, without quotes, not "25".'],
  ['{"checks": {"tilt/score": {"points": 2.5}}}', ':1: checks["tilt/score"].points: Write a whole number'],
  ['{"attempts": "latest"}', 'Did you mean "last"?'],
  ['{"seed": 1\n"scaleTo": 2}', ":2: A comma is missing"],
  ["{“seed”: 1}", "straight double quotes"],
  ['{"seed": 1,\n"seed": 2}', ':2: "seed" is set twice'],
  ['{"schemaVersion": 2}', "upgrade tiltgrade"],
  ['{"late": {"deadline": "2026-03-01 23:59"}}', 'late.deadline: "2026-03-01 23:59" has no time zone. Set "timeZone"'],
  ['{"late": {"timeZone": "America/New York"}}', 'Did you mean "America/New_York"?'],
  ['{"late": {"timeZone": "EST"}}', '"EST" does not name a time zone'],
  ['{"late": {"percentPerDay": 110}}', "Give a number from 0 to 100."],
])("the mistake in %j is named with its place and its fix", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a mistake is exit code 2, and names the file", async () => {
  const { code, stderr } = await runCli(["batch", ".", "--config", configWith({ seeed: 1 })]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/tiltgrade\.json:1: seeed: .* Did you mean "seed"\?/)]);
});

test("scaling goes into `adjusted`, and leaves the earned score", async () => {
  const { result, stdout } = await gradePath(fileWith(WRONG, "model.ts"), ["--config", configWith({ scaleTo: 25 })]);
  expect(result).toMatchObject({ score: 560, maxScore: 640, adjusted: { score: 21.88, maxScore: 25 } });
  expect(stdout).toContain("21.88");
});

test("the docs' configuration, fixture and overrides are accepted", async () => {
  const block = (page: string, language: string) =>
    readFileSync(join(ROOT, "docs", page), "utf8")
      .split(`\`\`\`${language}\n`)[1]
      .split("```")[0];
  const settings = {
    ...read(block("configuration.md", "jsonc")),
    fixtures: [fileWith(block("configuration.md", "json"), "mine.json")],
  };
  expect((await suiteOf(readConfig(configWith(settings)), "")).maxScore).toBe(660);
  expect(await readOverrides(fileWith(block("instructors.md", "csv")), { total: 25 })).toHaveLength(3);
});
