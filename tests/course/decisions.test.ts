// Whole batches in which staff decide things: whose work it is, what lateness costs, and what needs nobody any more.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { gradeClass, gradeSubmission, renderResult } from "../../dist/index.js";
import { readStored, runCli, tempFolder } from "../support/cli.js";
import { REFERENCE, SKELETON } from "../support/sources.js";
import { configWith, RIGHT, readCsv, scoresOf, WRONG } from "./support.js";

const LATE = { deadline: "2026-03-01 23:59", timeZone: "America/New_York", percentPerDay: 10 };

/** A folder with a class in `class/`. Each run writes the files that it is given, and grades into `out/`. */
function course(files: Record<string, string>) {
  const root = tempFolder(files);
  const out = join(root, "out");
  const run = async (settings: object = {}, written: Record<string, string> = {}, options: object = {}) => {
    const all = { ...written, "tiltgrade.json": JSON.stringify(settings) };
    for (const [name, text] of Object.entries(all)) writeFileSync(join(root, name), text);
    const config = join(root, "tiltgrade.json");
    const results = await gradeClass(join(root, "class"), { out, jobs: 1, config, ...options });
    expect(readStored(join(out, "results.json"), "results")).toEqual(results);
    const named = (items) => items.map(({ id, kind }) => `${id ?? "class"} ${kind}`).sort();
    return {
      ...results,
      scores: scoresOf(results.submissions),
      open: named(results.attention.filter(({ settled }) => !settled)),
      settled: named(results.attention.filter(({ settled }) => settled)),
      csv: Object.fromEntries(readCsv(out, "grades.csv").map((row) => [row.rosterId || row.id, row])),
    };
  };
  return { root, out, run, read: (...path: string[]) => readFileSync(join(out, ...path), "utf8") };
}

const SHEETS = { roster: "roster.csv", overrides: "overrides.csv" };

describe("whose work it is", () => {
  const { run, read } = course({
    "class/1001/model.ts": WRONG,
    "class/x_1001.ts": RIGHT,
    "class/1003.ts": WRONG,
    "class/1004.ts": RIGHT,
    "roster.csv": "id\n1001\n1002\n1003\n1004\n1005",
  });
  const finals = async (rows: string) => {
    const { csv } = await run(SHEETS, { "overrides.csv": `id,submission\n${rows}` });
    return Object.values(csv)
      .toSorted((a, b) => a.rosterId - b.rosterId)
      .map((row) => row.adjustedScore);
  };

  test("a file with a mistyped id goes to its author alone, and a partner shares what is left", async () => {
    const { scores, csv, open, settled } = await run(SHEETS, {
      "overrides.csv": "id,submission\n1005,1001\n1002,x_1001.ts",
    });
    expect(scores).toMatchObject({ 1001: [560, 560], 1002: [640, 640], 1005: [560, 560] });
    expect([csv[1002].work, csv[1005].work]).toEqual(["x_1001.ts", "1001"]);
    expect(csv[1001].decisions).toBe("Staff counted x_1001.ts as another student's work.");
    expect(read("return", "1001.html")).not.toContain("x_1001");
    expect([open, settled]).toEqual([[], ["1001 several-submissions", "1002 no-submission", "1005 no-submission"]]);
  });

  test("never-lower keeps no score that another student's file earned", async () => {
    expect((await run({ roster: "roster.csv" })).scores[1001]).toEqual([640, 640]);
    const { scores } = await run({ ...SHEETS, neverLower: true }, { "overrides.csv": "id,submission\n1002,x_1001.ts" });
    expect(scores[1001]).toEqual([560, 560]);
  });

  test("a row that names nobody is listed until it is settled in so many words", async () => {
    const unused = async (settings: object, rows: string) => {
      const { open } = await run(settings, { "overrides.csv": `id,score,reason,settled\n${rows}` });
      return open.filter((item) => item.endsWith("unused-override"));
    };
    expect(await unused({ overrides: "overrides.csv" }, "77,5,Oral exam,\n88,5,Oral exam,Dropped")).toEqual([
      "77 unused-override",
    ]);
    expect(await unused(SHEETS, "77,,Well done,\n,,Week two,")).toHaveLength(2);
  });

  test("two students can swap files", async () => {
    expect((await finals("1003,1004.ts\n1004,1003.ts")).slice(2, 4)).toEqual(["640", "560"]);
  });

  test("a student's only file is shared, unless it is said not to be theirs", async () => {
    expect((await finals("1005,1004.ts")).slice(3)).toEqual(["640", "640"]);
    expect((await finals("1005,1004.ts\n1004,None")).slice(3)).toEqual(["", "640"]);
    await expect(finals("1004,none")).rejects.toThrow(/:2: column "submission": 1004\.ts would be nobody's/);
  });
});

describe("the list of problems", () => {
  const { run, read, out, root } = course({
    "class/broken.ts": "export function tilt( {",
    "class/copy.ts": `// My own work.\n${REFERENCE.replaceAll("freeRow", "target")}`,
    "class/doubled.ts": WRONG,
    "class/doubled/model.ts": RIGHT,
    "class/dropped.ts": RIGHT,
    "class/stray.ts": WRONG,
    "class/torn.zip": "PK",
    "class/two/a/model.ts": WRONG,
    "class/two/b/model.ts": RIGHT,
    "class/untouched.ts": SKELETON,
    "class/fixed.ts": RIGHT,
    "roster.csv": `id,section,email\n${["broken", "copy", "doubled", "torn", "two", "untouched", "ill", "gone", "lost"]
      .map((id) => `${id},Lab 2,${id}-mail@example.edu`)
      .join("\n")}`,
  });
  const overrides = [
    "id,extension,excused,adjustment,file,attempt,submission,replacement,item,settled,reason",
    "broken,,,0,,,,,,,We looked and it stands",
    "copy,,,,,,,,,Referred to the dean,",
    "doubled,,,,,1,,,,,",
    "dropped,,yes,,,,,,,,Left the course",
    "torn,,,,,,,class/fixed.ts,,,Sent by mail",
    "two,,,,b/model.ts,,,,,,",
    "untouched,,,,,,,,,,Come to office hours",
    "ill,3 days,,,,,,,,,Flu",
    "gone,,,,,,,,,,Never attended",
    "lost,,,,,,stray.ts,,,,",
    ",,,,,,,,late,Everybody was on time,",
  ].join("\n");
  let before: Awaited<ReturnType<typeof run>>;
  let after: typeof before;
  beforeAll(async () => {
    before = await run({ roster: "roster.csv", late: LATE });
    after = await run({ ...SHEETS, late: LATE }, { "overrides.csv": overrides });
  });

  test("flags a 0 from code that was worked on, and a copy of the reference", () => {
    expect(before.open).toEqual([
      ...["broken.ts zero-with-work", "class late", "copy.ts copy-of-reference", "doubled several-submissions"],
      ...["dropped.ts not-on-roster", "fixed.ts not-on-roster", "gone no-submission", "ill no-submission"],
      ...["lost no-submission", "stray.ts not-on-roster", "torn.zip no-code", "two other-candidates"],
    ]);
  });

  test("can be finished: each item stays, with its decision", () => {
    expect(after.open).toEqual([]);
    expect(after.settled).toEqual(before.open.filter((item) => !item.startsWith("fixed.ts")));
    expect(after.attention.find(({ id }) => id === "stray.ts").settled).toBe("Staff gave this work to lost.");
  });

  test("lists changes of score apart", () => {
    expect(after.changes.find(({ id }) => id === "torn.zip")).toMatchObject({
      before: { score: 0 },
      after: { score: 640 },
      why: expect.stringContaining("Now: Staff replaced the work with fixed.ts: Sent by mail."),
    });
  });

  test("shows the student a reason that stands alone, but not what settled an item", () => {
    expect(read("return", "untouched.ts.html")).toContain("Staff noted: Come to office hours.");
    expect(read("return", "broken.ts.html")).toContain("Staff left the score as it is: We looked and it stands.");
    expect(read("return", "copy.ts.html")).not.toContain("dean");
    expect([after.csv.copy.note, after.csv.copy.decisions]).toEqual(["", "Settled: Referred to the dean."]);
  });

  test("keeps a trace for a student who handed in nothing, and gives them no score", () => {
    const decision = "The deadline was extended to 2026-03-04 23:59:59 -05:00: Flu.";
    expect(after.absent[0]).toEqual({
      ...{ id: "ill", rosterId: "ill", aliases: ["ill-mail@example.edu"], section: "Lab 2" },
      decisions: [decision],
    });
    expect(after.csv.ill).toMatchObject({ adjustedScore: "", note: `Nothing was handed in. ${decision}` });
  });

  test("is counted in the terminal, whose table has everybody", async () => {
    const config = join(root, "tiltgrade.json");
    const { stdout } = await runCli(["batch", join(root, "class"), "--out", out, "--config", config, "--jobs", "1"]);
    expect(stdout).toMatch(/ absent {2}ill\n.*\nSettled \(11\)\n.*Needs attention: 0, with 11 settled\./s);
  });
});

test("Canvas's EX is kept for a student who handed in nothing", async () => {
  const { run } = course({
    "class/ana_4101_77001_model.ts": RIGHT,
    "roster.csv": "Student,ID,Section,2048 (1)\nPoints Possible,,,10\nAna,4101,S,\nBo,4102,S,EX",
  });
  const { absent, csv, open } = await run({ roster: "roster.csv" });
  expect([absent, open]).toMatchObject([[{ id: "4102", excused: true }], []]);
  expect(csv[4102]).toMatchObject({ adjustedScore: "EX", decisions: "Excused in the gradebook." });
});

test("the summary counts no submission for a student who has only an excusal or a score from staff", async () => {
  const cwd = tempFolder({
    "class/ana.ts": RIGHT,
    "roster.csv": "id\nana\nbo\ncy\ndi",
    "overrides.csv": "id,excused,score,reason\nbo,yes,,\ncy,,640,Shown in person",
  });
  const batch = () => runCli(["batch", "class", "--roster", "roster.csv", "--overrides", "overrides.csv"], { cwd });
  const { stdout } = await batch();
  expect(stdout.split("\n").slice(0, 4)).toEqual([
    "  640/640  ana.ts",
    "  excused  bo",
    "   absent  cy  -> 640/640",
    "   absent  di",
  ]);
  expect(stdout).toContain("Graded 1 submission; 1 with full marks.");
  expect((await batch()).stdout).toContain("1 had not changed");
});

describe("lateness", () => {
  const { run, out } = course({
    "class/red/model.ts": RIGHT,
    "class/cy.ts": RIGHT,
    "class/di.ts": RIGHT,
    "fixed.ts": WRONG,
    "roster.csv": [
      "id,group,submitted",
      ...["ana,red,2026-03-03 15:10", "bo,red,", "cy,,2026-03-05 08:00", "di,,2026-03-01 10:00", "ed,,"],
    ].join("\n"),
  });
  const days = (csv) =>
    ["ana", "cy", "di", "ed"].map((id) =>
      ["adjustedScore", "daysLate", "slipDaysUsed", "slipDaysLeft"].map((column) => csv[id][column]).join(),
    );

  test("one member's extension is the group's, but its reason is not passed on", async () => {
    const { scores, csv } = await run(
      { ...SHEETS, late: LATE },
      { "overrides.csv": "id,extension,reason\nbo,3 days,Flu" },
    );
    expect(scores).toMatchObject({ ana: [640, 640], bo: [640, 640] });
    expect(csv.ana.note).toBe("The deadline was extended to 2026-03-04 23:59:59 -05:00 for the group.");
  });

  test("a corrected file keeps the time of the work that it replaces, unless staff give another", async () => {
    const overrides = "id,replacement,submitted\ncy,fixed.ts,\ned,fixed.ts,2026-03-02 09:00";
    const { scores } = await run({ ...SHEETS, late: LATE }, { "overrides.csv": overrides });
    expect(scores).toMatchObject({ "cy.ts": [560, 336], ed: [560, 504] });
    await expect(run(SHEETS, { "overrides.csv": "id,replacement\ncy,lost.ts" })).rejects.toThrow(
      /:2: column "replacement": Cannot read .*lost\.ts: it does not exist/,
    );
  });

  test("slip days are spent first, and the next assignment starts from what is left", async () => {
    const late = { ...LATE, slipDays: 3 };
    const first = await run({ roster: "roster.csv", late });
    expect(days(first.csv)).toEqual(["640,2,2,1", "576,4,3,0", "640,0,0,3", ",,0,3"]);
    expect([first.csv.bo.submittedAt, first.csv.bo.slipDaysLeft]).toEqual(["2026-03-03 15:10:00 -05:00", "1"]);

    const earlier = readFileSync(join(out, "grades.csv"), "utf8").replace(/^di\.ts.*\r\n/m, "");
    const next = await run(
      { roster: "roster.csv", late: { ...late, slipDaysFrom: "lab1.csv" } },
      { "lab1.csv": earlier },
    );
    expect(days(next.csv)).toEqual(["576,2,1,0", "384,4,0,0", "640,0,0,3", ",,0,3"]);
    expect(next.open).toContain("di.ts slip-days");
  });

  test.each([
    [{ roster: "roster.csv", late: { ...LATE, slipDaysFrom: "out/grades.csv" } }, /would be written over/],
    [{ roster: "roster.csv", late: { ...LATE, slipDaysFrom: "roster.csv" } }, /:1: There is no column "rosterId"/],
    [{ late: { ...LATE, slipDaysFrom: "lab1.csv" } }, /Give the roster with --roster/],
    [{ late: { ...LATE, percentByDay: [10] } }, /"percentPerDay" sets the penalty too/],
    [{ late: { percentByDay: [20, 10] } }, /less than the one before/],
  ])("%j is refused", async (settings, message) => {
    await expect(run(settings)).rejects.toThrow(message);
  });

  test("a student's own due date and balance count, and a date that does not is mentioned", async () => {
    const roster = "id,submitted,due date,slip days\ncy,2026-03-05 08:00,2026-03-03,1\ndi,2026-03-01 10:00,2026-02-20,";
    const { csv, open } = await run({ roster: "own.csv", late: { ...LATE, slipDays: 4 } }, { "own.csv": roster });
    expect([csv.cy, csv.di]).toMatchObject([
      { adjustedScore: "576", daysLate: "2", slipDaysLeft: "0", decisions: expect.stringContaining("to 2026-03-03") },
      { adjustedScore: "640", daysLate: "0", slipDaysLeft: "4" },
    ]);
    expect(open).toContain("class unused-setting");
  });

  test("a penalty with no deadline is said not to be used", async () => {
    expect((await run({ roster: "roster.csv", late: { percentPerDay: 10 } })).open).toContain("class unused-setting");
  });
});

describe("a later run", () => {
  const { run, root, out } = course({
    "class/x_1001.ts": RIGHT,
    "class/1002.ts": WRONG,
    "roster.csv": "id\n1001\n1002",
    "overrides.csv": "id,adjustment,reason\n1002,20,Bonus",
  });
  const warningsOf = ({ attention }) =>
    attention.filter(({ kind }) => kind === "setting-left-out").map(({ message }) => message);

  test("with --never-lower adds no adjustment twice", async () => {
    await run({ ...SHEETS, similarity: true });
    expect(existsSync(join(out, "similarity.html"))).toBe(true);
    const without = await run({ roster: "roster.csv", neverLower: true });
    expect(warningsOf(without)).toEqual([
      expect.stringMatching(/had --overrides, and this one does not\. It changed no score/),
      expect.stringMatching(/had --similarity.* similarity\.html was removed/),
    ]);
    const again = await run(SHEETS, {}, { neverLower: true });
    expect([without.scores["1002.ts"], again.scores["1002.ts"], warningsOf(again)]).toEqual([
      [560, 580],
      [560, 580],
      [],
    ]);
  });

  test("knows a student whose file has become a folder", async () => {
    rmSync(join(root, "class", "x_1001.ts"));
    mkdirSync(join(root, "class", "1001"));
    writeFileSync(join(root, "class", "1001", "model.ts"), WRONG);
    const { scores, changes } = await run({ ...SHEETS, neverLower: true });
    expect([scores[1001], changes.map(({ id }) => id)]).toEqual([[560, 640], ["1001"]]);
  });

  test("warns of what it leaves out and what that changed, and the next can bring it back", async () => {
    const args = ["batch", join(root, "class"), "--out", out, "--roster", join(root, "roster.csv"), "--jobs", "1"];
    const { code, stdout } = await runCli([...args, "--config", configWith({})]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Warning: .* had --overrides.* 1 score changed: 1002\.ts from 580\/640 to 560\/640\./);
    expect(stdout).toMatch(/Warning: .* had --never-lower.* 1001 from 640\/640 to 560\/640/);
    expect((await run({ ...SHEETS, neverLower: true })).scores).toEqual({ 1001: [560, 640], "1002.ts": [560, 580] });
  });
});

test("hidden boards are released after the deadline, with a word about whoever still has time", async () => {
  const { run, read } = course({ "class/ana.ts": WRONG, "overrides.csv": "id,extension\nana,2999-01-01" });
  const ids = ["basics", "every-cell", "changes-nothing", "other-sizes"];
  const checks = Object.fromEntries(ids.map((id) => [`maxTileExists/${id}`, { hidden: true }]));
  const release = async (deadline: string, releaseHidden: boolean) => {
    const { open } = await run({
      checks,
      overrides: "overrides.csv",
      releaseHidden,
      late: { deadline, timeZone: "UTC" },
    });
    const report = read("return", "ana.ts.html");
    expect(report).not.toContain("Staff copy");
    return [/class="board/.test(report), ...open.filter((item) => item !== "class late")];
  };
  expect(await release("2998-01-01", true)).toEqual([false, "class unused-setting"]);
  expect(await release("2020-01-01", true)).toEqual([true, "ana.ts released-early"]);
  expect(await release("2020-01-01", false)).toEqual([false]);
});

test("Gradescope's scaled tests add up to the total", async () => {
  const result = await gradeSubmission(tempFolder({ "model.ts": RIGHT }), { config: configWith({ scaleTo: 25 }) });
  const { tests } = JSON.parse(renderResult(result, "gradescope"));
  expect(tests.reduce((sum, each) => sum + each.max_score, 0)).toBeCloseTo(25, 9);
  expect(tests.map((each) => each.score)).toEqual(tests.map((each) => each.max_score));
});

test.each([
  [101, /:102: column "id": ana\.ts has more than 100 rows/],
  [30_000, /:20002: There are more than 20000 rows of overrides/],
])("%d overrides for one student are refused", async (rows, message) => {
  const { run } = course({
    "class/ana.ts": "",
    "overrides.csv": `id,adjustment,reason\n${"ana,1,Bonus\n".repeat(rows)}`,
  });
  await expect(run({ overrides: "overrides.csv" })).rejects.toMatchObject({
    name: "UsageError",
    message: expect.stringMatching(message),
  });
});

test("a rename that a virus scanner holds up for a moment does not end the batch", async () => {
  const root = tempFolder({
    "class/ana.ts": "",
    "scanner.cjs": `
      const fs = require("node:fs");
      const { renameSync } = fs;
      const seen = new Set();
      fs.renameSync = (from, to) => {
        if (seen.has(to)) return renameSync(from, to);
        seen.add(to);
        console.error("held");
        throw Object.assign(new Error("held"), { code: "EPERM", syscall: "rename" });
      };
      require("node:module").syncBuiltinESMExports();`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(root, "scanner.cjs"))}` };
  const { code, stderr } = await runCli(["batch", join(root, "class"), "--out", join(root, "out"), "--jobs", "1"], {
    env,
  });
  expect([code, stderr.includes("held"), existsSync(join(root, "out", "return.zip"))]).toEqual([0, true, true]);
});
