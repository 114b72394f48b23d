// What users stored with the release still opens, whole.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { parse } from "jsonc-parser";
import { beforeAll, describe, expect, it } from "vitest";
import yauzl from "yauzl";
import { renderResult } from "../../dist/index.js";
import { findProgram } from "../support/programs.js";
import { run, succeed } from "../support/run.js";
import {
  copyOfRelease,
  fieldsOf,
  lost,
  newFolder,
  RELEASE,
  ROOT,
  readCsv,
  readJson,
  readText,
  schemaErrors,
  tiltgrade,
} from "./support.js";

const OLD_CLASS = readJson(RELEASE, "graded/results.json");
const RESULTS = [
  "result-by-default.json",
  "result-for-student.json",
  ...OLD_CLASS.submissions.map((row) => `graded/${row.result}`),
];
const BATCH =
  "batch class --out graded --config settings/every-setting.json --roster sheets/roster.csv --overrides sheets/overrides.csv";

describe("today's schemas", () => {
  it.each([
    ...RESULTS.map((path) => [path, "result"]),
    ["graded/results.json", "results"],
    ["settings/every-setting.json", "config"],
    ["settings/canvas.json", "config"],
    ["settings/moodle.json", "config"],
    ["settings/lone-gap.json", "fixture"],
    ["settings/fixtures/two-tilts.json", "fixture"],
  ])("accept %s", (path, schema) => {
    expect(schemaErrors(schema, parse(readText(RELEASE, path), [], { allowTrailingComma: true }))).toEqual([]);
  });
});

describe("a stored result", () => {
  it.each(RESULTS)("%s is rendered in every format", (path) => {
    const result = readJson(RELEASE, path);
    expect(JSON.parse(renderResult(result, "json"))).toMatchObject(result);
    expect(JSON.parse(renderResult(result, "gradescope")).score).toBe((result.adjusted ?? result).score ?? 0);
    for (const format of ["text", "html", "github"]) {
      expect(renderResult(result, format)).toMatch(new RegExp(`\\b${result.score}\\b[^]*\\b${result.maxScore}\\b`));
    }
    const checks = result.tasks.flatMap((task) => task.checks);
    expect(renderResult(result, "junit").match(/<testcase /g)).toHaveLength(checks.length);
  });

  it("still shows its board, its mistake and its error", () => {
    const failures = (id: string) => {
      const result = readJson(RELEASE, `graded/submissions/${id}/result.json`);
      const text = renderResult(result, "text").replace(/[\s[\]]+/g, " ");
      return {
        result,
        text,
        first: result.tasks.flatMap((task) => task.checks).find((check) => check.failure).failure,
      };
    };
    const [twice, crash] = [failures("1002"), failures("1004")];
    expect(twice.text).toContain(twice.first.mistake.message);
    expect(twice.text).toContain(twice.first.actual.board[0].map((value) => value || ".").join(" "));
    expect(renderResult(crash.result, "html")).toContain(crash.first.error.message);
  });
});

describe.skipIf(!findProgram("javac"))("a batch that the release finished", () => {
  let folder: string;
  const finalOf = (row) => row.adjusted?.score;
  const rowsNow = () => readJson(folder, "graded/results.json").submissions;

  beforeAll(async () => {
    folder = copyOfRelease();
    // Only the saved state knows that this student once had full marks.
    cpSync(join(folder, "class/1003/model.ts"), join(folder, "class/1001/model.ts"));
    const run = await tiltgrade(`${BATCH} --never-lower`, folder);
    expect(run.code, run.stderr).toBe(0);
  });

  it("keeps every earlier score with --never-lower, and lists the change", () => {
    const rows = rowsNow();
    expect(rows.map((row) => row.id)).toEqual(OLD_CLASS.submissions.map((row) => row.id));
    for (const [index, old] of OLD_CLASS.submissions.entries()) {
      if (finalOf(old) === null) expect(finalOf(rows[index])).toBeNull();
      else expect(finalOf(rows[index]), old.id).toBeGreaterThanOrEqual(finalOf(old));
    }
    expect(rows[0]).toMatchObject({ id: "1001", score: 20, adjusted: { score: 100 } });
    const [headings, ...changes] = readCsv(folder, "graded/changes.csv");
    const [oldHeadings, oldChange] = readCsv(RELEASE, "sheets/changes.csv");
    expect(headings.slice(0, oldHeadings.length)).toEqual(oldHeadings);
    expect(changes[0].slice(0, oldHeadings.length - 1)).toEqual(oldChange.slice(0, -1));
  });

  it("applies every setting and override as before", () => {
    const rows = Object.fromEntries(rowsNow().map((row) => [row.id, row]));
    const percent = (id: string) => (100 * rows[id].score) / 720;
    expect(finalOf(rows[1002]), "extension").toBeGreaterThan(percent("1002") - 0.01);
    expect(rows[1003].adjusted, "excused").toMatchObject({ score: null });
    expect(finalOf(rows[1004]), "score").toBe(45);
    expect(rows[1005], "late").toMatchObject({
      score: 720,
      maxScore: 720,
      name: "Student Five",
      adjusted: { score: 75 },
    });
    expect(finalOf(rows[1006]), "late, and adjustment").toBeCloseTo(Math.max(33.89, percent("1006") - 30), 1);
    expect(readJson(folder, "graded", rows[1008].result).files[0].path, "file").toMatch(/model\.ts$/);
    expect(rows[1008].tasks[0].score, "file").toBe(80);
    expect(rows[1009].tasks[3].score, "submission").toBe(420);
  });

  it("writes every file, column and field again", () => {
    const filesIn = (root: string) => readdirSync(join(root, "graded"), { recursive: true, encoding: "utf8" });
    const published = filesIn(RELEASE).filter((path) => !path.startsWith(".tiltgrade"));
    expect(lost(published, filesIn(folder))).toEqual([]);

    const [old, now] = [RELEASE, folder].map((root) => readCsv(root, "graded/grades.csv"));
    expect(now[0].slice(0, old[0].length)).toEqual(old[0]);
    const note = old[0].indexOf("note");
    for (const line of [3, 5, 7, 10]) expect(now[line].slice(0, note)).toEqual(old[line].slice(0, note));

    const fieldsIn = (root: string) => {
      const results = readJson(root, "graded/results.json");
      return fieldsOf({ results, each: results.submissions.map((row) => readJson(root, "graded", row.result)) });
    };
    expect(lost(fieldsIn(RELEASE), fieldsIn(folder))).toEqual([]);
  });
});

it("overrides still choose an attempt and a commit", async () => {
  const [right, stub] = ["1001", "1003"].map((id) => readText(RELEASE, "class", id, "model.ts"));
  const [attempts, clones] = [newFolder(), newFolder()];
  writeFileSync(join(attempts, "Lab_twice_attempt_2026-03-01-10-00-00_model.ts"), stub);
  writeFileSync(join(attempts, "Lab_twice_attempt_2026-03-01-11-00-00_model.ts"), right);
  mkdirSync(join(clones, "cloned"));
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = (line: string) =>
    succeed("git", [...identity, ...line.split(" ")], {
      cwd: join(clones, "cloned"),
      env: { GIT_CONFIG_GLOBAL: devNull },
    });
  await git("init");
  for (const [tag, text] of Object.entries({ "first-try": stub, "second-try": right })) {
    writeFileSync(join(clones, "cloned", "model.ts"), text);
    for (const line of ["add model.ts", "commit -m Work", `tag ${tag}`]) await git(line);
  }
  for (const work of [attempts, clones]) {
    const out = newFolder();
    await tiltgrade(`batch ${work} --out ${out} --overrides sheets/overrides-of-work.csv`);
    expect(readJson(out, "results.json").submissions).toMatchObject([{ language: "typescript", score: 0 }]);
  }
});

describe("an LMS's roster", () => {
  it.each([
    ["canvas", " --assignment 2048", 1],
    ["moodle", "", 0],
  ])("of %s gives the same upload", async (lms, more, rowsToCompare) => {
    const out = newFolder();
    const run = await tiltgrade(
      `batch ${lms} --out ${out} --config settings/${lms}.json --roster sheets/${lms}.csv${more}`,
    );
    expect(run.code, run.stderr).toBe(0);
    const [old, now] = [readCsv(RELEASE, `sheets/${lms}-upload.csv`), readCsv(out, "upload.csv")];
    // The other rows are of wrong solutions, whose points may be corrected.
    expect(now.slice(0, 1 + rowsToCompare)).toEqual(old.slice(0, 1 + rowsToCompare));
    const anyPoints = (rows: string[][]) =>
      rows.map((row) => row.map((cell) => cell.replace(/^\d+\.\d\d$|^Autograder:.*/s, "#")));
    expect(anyPoints(now)).toEqual(anyPoints(old));
  });
});

describe("a handout of the release", () => {
  async function unpack() {
    const folder = newFolder();
    const zip = await promisify(yauzl.open)(join(RELEASE, "handout.zip"), { autoClose: false });
    const entries = [];
    await new Promise((resolve) => zip.on("entry", (entry) => entries.push(entry)).on("end", resolve));
    for (const entry of entries) {
      const path = join(folder, entry.fileName);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, await buffer(await promisify(zip.openReadStream.bind(zip))(entry)));
    }
    zip.close();
    const handout = join(folder, "handout");
    cpSync(join(RELEASE, "class/1001/model.ts"), join(handout, "src/model.ts"));
    return handout;
  }

  it("is updated with its work, its cases and its workflow kept, and its tests then pass on those cases", async () => {
    const handout = await unpack();
    const cases = readText(handout, "tests/cases/tilt.json");
    rmSync(join(handout, "src/tile.ts"));
    const update = await tiltgrade("handout --update", handout);
    expect(update.code, update.stderr).toBe(0);
    expect(existsSync(join(handout, "src/tile.ts"))).toBe(true);
    expect(existsSync(join(handout, ".handout-backup")), "The manifest shows that nothing was edited").toBe(false);
    expect(readText(handout, "src/model.ts")).toBe(readText(RELEASE, "class/1001/model.ts"));
    expect(JSON.parse(readText(handout, "tests/cases/tilt.json"))).toMatchObject(JSON.parse(cases));
    expect(readText(handout, ".github/workflows/tiltgrade.yml")).toContain("course/tiltgrade@v1");

    symlinkSync(join(ROOT, "node_modules"), join(handout, "node_modules"), "junction");
    const tests = await run(process.execPath, [join(ROOT, "node_modules/vitest/vitest.mjs"), "run"], { cwd: handout });
    expect(tests.code, tests.stdout + tests.stderr).toBe(0);
  });

  it("is graded as it stands, with the configuration that it carries", async () => {
    const handout = await unpack();
    const config = /config: "?([^"\s]+)/.exec(readText(handout, ".github/workflows/tiltgrade.yml"))[1];
    const { stdout } = await tiltgrade(`grade . --format json --config ${config}`, handout);
    const { score, maxScore, warnings } = JSON.parse(stdout);
    expect({ score, warnings }).toEqual({ score: maxScore, warnings: [] });
  });
});
