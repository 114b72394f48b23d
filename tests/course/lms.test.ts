// The round trip with an LMS: whose work a download holds, the number that goes back, and whom each report reaches.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nameFiles } from "../../grader/course/names.js";
import { planBatch } from "../../grader/course/plan.js";
import { treeOf } from "../../grader/intake/open.js";
import { givenItem } from "../../grader/intake/paths.js";
import { gradeClass, tempFolder } from "../support/cli.js";
import { BARE_SUITE } from "../support/exercise.js";
import { configWith, fileWith, RIGHT, readCsv, WRONG } from "./support.js";
import { zipOf } from "./zips.js";

const LATE = { deadline: "2026-03-01 23:59", timeZone: "America/New_York", percentPerDay: 10 };
const MOODLE = "Identifier,Full name,Group,Due date,Grade,Maximum grade,Last modified (submission),Feedback comments";
const sheet = (...lines: string[]) => fileWith(lines.join("\n"));

function plan(names: string[], roster?: string) {
  const path = tempFolder(Object.fromEntries(names.map((name) => [name, ""])));
  return planBatch({ path, roster, out: join(tempFolder(), "out") }, BARE_SUITE);
}

async function owners(names: string[], roster: string) {
  const { students } = await plan(names, roster);
  return Object.fromEntries(students.flatMap(({ entries, member }) => entries.map(({ id }) => [id, member?.id])));
}

async function returnNames(names: string[], roster: string) {
  const { students, roster: read } = await plan(names, roster);
  return [...nameFiles(students, read?.kind).values()].map(({ returned }) => returned);
}

describe("Canvas", () => {
  const book = sheet("Student,ID,Section", '"Reyes, Ana",4101,S', '"Tan, Bo 2",4102,S', '"Wu, Li",4104,S');

  test("a column of times that staff added to the gradebook brings the penalty", async () => {
    const roster = sheet(
      "Student,ID,Section,2048 (7),submitted",
      "    Points Possible,,,100,",
      "Ana,4101,S,,2026-03-17 10:00",
      "Bo,4102,S,,46084.5",
    );
    const work = tempFolder({ "ana_4101_1_model.ts": RIGHT, "bo_4102_2_model.ts": RIGHT });
    const { out } = await gradeClass(work, ["--roster", roster, "--config", configWith({ late: LATE })]);
    expect(readCsv(out, "upload.csv").map((row) => row["2048 (7)"])).toEqual(["0.00", "80.00"]);
  });

  test("the terminal and the page say whose grades an upload would replace, or why there is none", async () => {
    const work = tempFolder({ "ana_4101_1_model.ts": RIGHT });
    const having = (points: number) =>
      gradeClass(work, [
        "--roster",
        sheet("Student,ID,Section,Lab 1 (7)", `Points Possible,,,${points}`, "Ana,4101,S,7"),
      ]);
    const [filled, refused] = [await having(10), await having(0)];
    expect(readCsv(filled.out, "upload.csv")[0]["Lab 1 (7)"]).toBe("10.00");
    expect(filled.stdout).toContain("already holds 1 grade");
    expect(readFileSync(join(filled.out, "index.html"), "utf8")).toContain("already holds 1 grade");
    expect(refused.stdout).toContain("has 0 points");
    expect([existsSync(join(refused.out, "upload.csv")), refused.stdout.includes("Upload:")]).toEqual([false, false]);
  });

  test("the report that a whole group sees is marked as the group's", async () => {
    const roster = sheet("Student,ID,Section,Group", "Ana,4101,S,Red", "Bo,4102,S,Red", "Cy,4103,S,Blue");
    const { students } = await plan(["red_4101_71_a.ts", "cy_4103_72_a.ts"], roster);
    expect([...nameFiles(students, "canvas").values()].map(({ group }) => group)).toEqual([
      "Red",
      undefined,
      undefined,
    ]);
  });

  test("a quiz's uploads go to their owners, even one whose name ends in a digit", async () => {
    const names = ["reyes_ana4101", "tan_bo_24102", "4104", "guest5000"].map(
      (who, at) => `${who}_question_88_77${at}_a.ts`,
    );
    expect(await owners(names, book)).toEqual({ 4101: "4101", 4102: "4102", 4104: "4104", 5000: undefined });
  });

  test("the first two numbers in a report's name are the student's and the upload's", async () => {
    const names = await returnNames(["reyesana_LATE_4101_77001_a.ts", "team_7_4104_77004_a.ts"], book);
    expect(names.map((name) => name.split("_").filter((part) => /^\d+$/.test(part)))).toEqual([
      ["4101", "77001"],
      ["4104", "77004"],
    ]);
  });
});

describe("Moodle", () => {
  test("a student's own due date counts", async () => {
    const roster = sheet(
      MOODLE,
      "Participant 1,Ana,,8 March 2026 23:59,,100,6 March 2026 15:10,",
      "Participant 2,Bo,,1 March 2026 23:59,,100,6 March 2026 15:10,",
    );
    const work = tempFolder({
      "Ana_1_assignsubmission_file_model.ts": RIGHT,
      "Bo_2_assignsubmission_file_model.ts": RIGHT,
    });
    const { out } = await gradeClass(work, ["--roster", roster, "--config", configWith({ late: LATE })]);
    expect(readCsv(out, "upload.csv").map(({ Grade }) => Grade)).toEqual(["100.00", "50.00"]);
  });

  test("a group gets one report under its own number, with nothing about a single member", async () => {
    const members = ["13,Ana,Red", "12,Bo,Blue", "14,Cy,Red", "15,Dev,"].map((each) => `Participant ${each},,,100,-,`);
    const work = tempFolder({
      "Red_12_assignsubmission_file/model.ts": RIGHT,
      "Blue_13_assignsubmission_file/model.ts": WRONG,
    });
    const overrides = sheet(
      "id,adjustment,score,reason",
      "13,-5,,Private matter",
      "14,-5,,Private matter",
      "15,,50,Oral exam",
    );
    const { out } = await gradeClass(work, ["--roster", sheet(MOODLE, ...members), "--overrides", overrides]);
    const names = ["15.html", "Blue_13_assignsubmission_file_report.html", "Red_12_assignsubmission_file_report.html"];
    expect(readdirSync(join(out, "return")).sort()).toEqual(names);
    expect(await (await treeOf(givenItem(join(out, "return.zip")))).list()).toEqual(names);
    const [blue, red] = names.slice(1).map((name) => readFileSync(join(out, "return", name), "utf8"));
    expect([blue.includes("560"), red.includes("560"), /Private|\b(Ana|Cy)\b/.test(red)]).toEqual([true, false, false]);
    expect(readCsv(out, "upload.csv")[0]["Feedback comments"]).toContain("Private matter");
  });

  test("a report's name keeps its five parts, whatever the student is called", async () => {
    const people = [
      '"Robert ""Bob"" King"',
      "Bo Tan (he/him) Department of Computer Science",
      "长".repeat(90),
      "~a_b",
      "?",
    ];
    const names = await returnNames(
      people.map((_, id) => `Somebody_${id}_assignsubmission_file/a.ts`),
      sheet(MOODLE, ...people.map((name, id) => `Participant ${id},${name},,,,100,-,`)),
    );
    expect(names.map((name) => name.split("_").slice(1))).toEqual(
      people.map((_, id) => [`${id}`, "assignsubmission", "file", "report.html"]),
    );
    for (const name of names) expect(name).not.toMatch(/^[.~]|["/?]/);
  });
});

test("Blackboard's receipt finds a renamed file, and the grades go back by username", async () => {
  const receipt = (name: string, file: string, saved: string, comment = "none") =>
    `Name: ${name}\r\n\r\nComments:\r\n${comment}\r\n\r\nFiles:\r\n\tOriginal filename: ${file}\r\n\tFilename: ${saved}\r\n\r\n`;
  const download = zipOf({
    "P0_lwu_attempt_2026-03-01-20-00-00.txt": receipt("Li Wu (lwu)", "work.zip", "P0_lwu_att.zip"),
    "P0_lwu_att.zip": zipOf({ "model.ts": RIGHT }),
    "P0_btan_attempt_2026-03-01-20-00-00.txt": receipt(
      "Bo Tan (btan)",
      "model.ts",
      "xid-77_1",
      "\tA: a.zip\n\tB: P0_lwu_att.zip",
    ),
    "xid-77_1": WRONG,
  });
  const lines = ["Username\tStudent ID\tP0 [Total Pts: 80 Score] |9", "lwu\t00789\tNeeds Grading", "btan\t\t"];
  const roster = fileWith(Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"), "grades.xls");
  const { out, stdout } = await gradeClass(fileWith(download, "download.zip"), ["--roster", roster]);
  expect(readCsv(out, "upload.csv").map(Object.values)).toEqual([
    ["lwu", "00789", "80.00"],
    ["btan", "", "70.00"],
  ]);
  expect(stdout).toContain("for Blackboard's column");
});

describe("Brightspace", () => {
  const roster = sheet(
    "OrgDefinedId,Username,Last Name,First Name,P0 Points Grade <Numeric MaxPoints:80>,End-of-Line Indicator",
    "#00123,#areyes,Reyes,Ana,,#",
    "#13009,#bo,Tan,Bo,,#",
  );

  test("each form of name gives its student and its time", async () => {
    const { layout, students } = await plan([
      "13001-8 - Ana Reyes - Mar 2, 2026 1210 AM - a - b.ts",
      "13001-8 - Ana Reyes - Mar 1, 2026 800 PM - a.ts",
      "13001-8 - Ana Reyes - Mar 1, 2026 800 PM - b.ts",
      "13002-8 - Bo Tan - Lee - March 1, 2026 1159\u202fPM/a.ts",
      "13003-8 - Li Wu - 1 mars 2026 2126/a.ts",
      "A00456_Cy Diaz_Mar. 1, 2026 926 PM_a_b.ts",
      "index.html",
    ]);
    expect(layout).toBe("brightspace");
    expect(students.map(({ id, name, attempts }) => [id, name, ...attempts.map((each) => each.submittedAt)])).toEqual([
      ["13001", "Ana Reyes", "2026-03-01 20:00", "2026-03-02 00:10"],
      ["13002", "Bo Tan - Lee", "2026-03-01 23:59"],
      ["13003", "Li Wu", "2026-03-01 21:26"],
      ["A00456", "Cy Diaz", "2026-03-01 21:26"],
    ]);
  });

  test("a username before the name decides; a number or a first name that is an id by chance does not", async () => {
    const names = ["1-8 - areyes Ana Reyes", "13009-8 - Li Wu", "3-8 - Bo Lund"].map(
      (who) => `${who} - Mar 1, 2026 800 PM/a.ts`,
    );
    expect(await owners(names, roster)).toEqual({ 1: "00123", 13009: undefined, 3: undefined });
  });

  test("a roster's time that the download's own outranks is said to be unused", async () => {
    const { attention } = await plan(["7-8 - Ana - Mar 1, 2026 800 PM/a.ts"], sheet("id,submitted", "7,2026-02-01"));
    expect(attention).toEqual([{ kind: "unused-column", message: expect.stringContaining("not used for 1 student") }]);
  });

  test("the ids of its roster match without their #", async () => {
    expect(await owners(["00123.ts", "bo.ts"], roster)).toEqual({ "00123.ts": "00123", "bo.ts": "13009" });
  });

  test("matches by name are offered as overrides, which then give the import and the feedback", async () => {
    const work = tempFolder({
      "501-8 - Ana Reyes - Mar 1, 2026 800 PM - model.ts": WRONG,
      "501-8 - Ana Reyes - Mar 2, 2026 1210 AM - model.ts": RIGHT,
      "502-8 - Bo Tan - Mar 1, 2026 1159 PM/model.ts": WRONG,
    });
    const options = ["--roster", roster, "--config", configWith({ late: LATE })];
    const first = await gradeClass(work, options);
    expect(readCsv(first.out, "upload.csv")).toEqual([]);
    const { out, stdout } = await gradeClass(work, [
      ...options,
      "--overrides",
      join(first.out, "suggested-overrides.csv"),
    ]);
    expect(readCsv(out, "upload.csv").map(Object.values)).toEqual([
      ["#00123", "#areyes", "72.00", "#"],
      ["#13009", "#bo", "70.00", "#"],
    ]);
    expect(readdirSync(join(out, "return")).sort()).toEqual([
      "501-8 - Ana Reyes - Mar 2, 2026 1210 AM - report.html",
      "502-8 - Bo Tan - Mar 1, 2026 1159 PM - report.html",
    ]);
    expect(stdout).toContain("Brightspace publishes");
  });
});

test.each([
  [
    ["areyes-proj0", "bo-tan-proj0", "lwu-proj0"],
    ["areyes", "bo-tan", undefined],
  ],
  [
    ["cs1-areyes-proj-0", "cs1-bo-tan-proj-0", "cs1-bo-proj-0"],
    ["areyes", "bo-tan", "bo"],
  ],
  [["bo-lund"], [undefined]],
])("an id is found before a suffix that most of %j share", async (names, ids) => {
  const found = await owners(
    names.map((name) => `${name}/src/model.ts`),
    sheet("username", "areyes", "bo-tan", "bo"),
  );
  expect(names.map((name) => found[name])).toEqual(ids);
});

test("a guess about the overrides is announced, and so are columns that are named for no roster", async () => {
  const overrides = fileWith(Buffer.from("id,reason\nana,Café", "latin1"));
  const given = { path: tempFolder({ "ana.ts": "" }), out: tempFolder(), settings: { rosterColumns: { id: "x" } } };
  const { attention } = await planBatch({ ...given, overrides }, BARE_SUITE);
  expect(attention.map(({ kind }) => kind)).toEqual(["unused-setting", "guessed-encoding"]);
});
