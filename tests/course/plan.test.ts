// Who is in a class, and whose work is whose.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { latenessOf } from "../../grader/course/late.js";
import { nameFiles } from "../../grader/course/names.js";
import { planBatch } from "../../grader/course/plan.js";
import { timingOf } from "../../grader/course/student.js";
import { tempFolder } from "../support/cli.js";
import { BARE_SUITE } from "../support/exercise.js";
import { fileWith } from "./support.js";
import { zipOf } from "./zips.js";

const emptyFiles = (names: string[]) => Object.fromEntries(names.map((name) => [name, ""]));

function plan(given: string | string[], { roster = "", overrides = "", ...rest }: Record<string, unknown> = {}) {
  const path = typeof given === "string" ? given : tempFolder(emptyFiles(given));
  const [rosterPath, overridesPath] = [roster, overrides].map((text) => (text ? fileWith(String(text)) : undefined));
  return planBatch(
    { path, out: join(tempFolder(), "out"), roster: rosterPath, overrides: overridesPath, ...rest },
    BARE_SUITE,
  );
}

const idsOf = async (...args: Parameters<typeof plan>) => (await plan(...args)).students.map(({ id }) => id);

/** Each row's id with the roster's id for it. */
const joined = async (...args: Parameters<typeof plan>) =>
  Object.fromEntries((await plan(...args)).students.map(({ id, member }) => [id, member?.id]));

describe("the entries of a class", () => {
  test.each([
    [
      "a plain folder",
      ["ana.ts", "bo/model.ts", "cy.zip", "d.pdf", ".DS_Store", "__MACOSX/a", "Thumbs.db"],
      ["ana.ts", "bo", "cy.zip", "d.pdf"],
    ],
    ["one student", ["ana/hw/model.ts"], ["ana"]],
    [
      "a folder of clones",
      ["hw-submissions/hw-ana/model.ts", "hw-submissions/hw-bo/a", "hw-submissions/scores.csv"],
      ["hw-ana", "hw-bo"],
    ],
    ["an export in a folder", ["submissions/ana_41_77_model.ts", "submissions/bo_42_78_model.ts"], ["41", "42"]],
    [
      "an export with a stray file",
      ["ana_41_77_model.ts", "bo_42_78_model.ts", "emailed.ts"],
      ["41", "42", "emailed.ts"],
    ],
    ["anonymous grading", ["anon_a1B2c_77_model.ts", "LATE_anon_Zz9_78_model.ts"], ["Zz9", "a1B2c"]],
    [
      "numbers in a group's name",
      ["ana_4101_77001_model.ts", "team_7_4104_77004_model.ts", "bo_4103_77003_2048_2_v.zip"],
      ["4101", "4103", "4104"],
    ],
    [
      "a year, which is no Canvas id",
      ["ana_2026_1_model.ts", "bo_2026_2_model.ts"],
      ["ana_2026_1_model.ts", "bo_2026_2_model.ts"],
    ],
    ["a lab's number, likewise", ["lab_3_1001_a.ts", "lab_3_1002_a.ts"], ["lab_3_1001_a.ts", "lab_3_1002_a.ts"]],
    ["Moodle's default group", ["Default group_assignsubmission_file/model.ts"], ["Default group"]],
  ])("%s", async (_, names, ids) => {
    expect(await idsOf(names)).toEqual(ids);
  });

  test("a ZIP may have a folder round its students, but one student's folder is not that", async () => {
    const zipped = (names: string[]) => idsOf(fileWith(zipOf(emptyFiles(names)), "class.zip"));
    expect(await zipped(["class/ana/model.ts", "class/bo.ts", "__MACOSX/class/._bo.ts"])).toEqual(["ana", "bo.ts"]);
    expect(await zipped(["ana/src/model.ts", "ana/README.md"])).toEqual(["ana"]);
  });

  test("a lone entry that may be the whole class is flagged, and a lone project is not", async () => {
    expect((await plan(["hw/ana/model.ts", "hw/bo.ts"])).attention).toMatchObject([
      { id: "hw", message: expect.stringContaining("whole class") },
    ]);
    expect((await plan(["ana/src/model.ts", "ana/README.md"])).attention).toEqual([]);
  });

  test("an empty folder is an entry; the roster and the results are none", async () => {
    const path = tempFolder({ "ana.ts": "", "roster.csv": "id\nana", "runs/first/.tiltgrade/state.json": "" });
    mkdirSync(join(path, "bo"));
    const { students } = await planBatch(
      { path, out: join(path, "runs", "first"), roster: join(path, "roster.csv") },
      BARE_SUITE,
    );
    expect(students.map(({ id }) => id)).toEqual(["ana.ts", "bo"]);
  });

  test("results are never written over what was given", async () => {
    const out = tempFolder({ "submissions/ana.ts": "", "class/ana.ts": "", "grades.csv": "id\nana" });
    for (const given of [
      { path: join(out, "submissions") },
      { path: out },
      { path: join(out, "class"), roster: join(out, "grades.csv") },
    ]) {
      await expect(planBatch({ ...given, out }, BARE_SUITE)).rejects.toThrow(
        /would be written over .* another folder with --out/,
      );
    }
  });

  test.each(["ana", "ana/src"])("nor into %s, which would leave that student out", async (name) => {
    const path = tempFolder({ "ana/src/model.ts": "", "bo.ts": "" });
    await expect(planBatch({ path, out: join(path, name) }, BARE_SUITE)).rejects.toThrow(/may be a student's work/);
  });

  test.each(["index.html", "grades.csv", "upload.csv"])("nor over a %s that no batch wrote", async (name) => {
    await expect(plan(["ana.ts"], { out: tempFolder({ [name]: "mine" }) })).rejects.toThrow(`${name}, which no batch`);
  });

  test.each([
    ["other files", "elsewhere", ["notes.txt", "submissions/ana.ts"]],
    ["a batch whose memory was removed", "class/out", ["grades.csv", "results.json", "submissions/a/result.json"]],
    ["what grade wrote", "class/out", [".gitignore", "result.json", "report.html"]],
  ])("the folder for results may hold %s", async (_, out, names) => {
    const root = tempFolder(emptyFiles(["class/ana.ts", ...names.map((name) => `${out}/${name}`)]));
    expect(await idsOf(join(root, "class"), { out: join(root, out) })).toEqual(["ana.ts"]);
  });

  test.each([
    [() => tempFolder(), /is empty/],
    [() => fileWith("export {}", "model.ts"), /use "tiltgrade grade"/],
    [() => fileWith(zipOf({ a: "b" }).subarray(0, 40), "submissions.zip"), /cannot be opened.* Download it again/],
    [
      () => tempFolder({ "submission_metadata.yml": "a: [", "submission_1/a": "" }),
      /Cannot read submission_metadata\.yml/,
    ],
  ])("what is no class is the caller's mistake (%#)", async (make, message) => {
    await expect(plan(make())).rejects.toMatchObject({ name: "UsageError", message: expect.stringMatching(message) });
  });
});

describe("joining the roster", () => {
  test("goes by ids, whatever their case, and leading zeros count", async () => {
    const roster =
      "id,name,email\n00123,Ana Reyes,ana@example.edu\n123,Bo Tan,BT@example.edu\n00456,Cy Diaz,\n20261,Mei Ito,";
    const names = ["00123.zip", "bt/model.ts", "456.ts", "Cy Diaz/model.ts", "ito_20261_final.zip"];
    expect(await joined(names, { roster })).toEqual({
      "00123.zip": "00123",
      bt: "123",
      "456.ts": undefined,
      "Cy Diaz": undefined,
      "ito_20261_final.zip": "20261",
    });
    const { attention, absent } = await plan(names, { roster });
    expect(absent.map(({ id }) => id)).toEqual(["00456"]);
    const hinted = attention.filter(({ message }) => message.includes("It may be 00456 (Cy Diaz)"));
    expect(hinted.map(({ id }) => id)).toEqual(["456.ts", "Cy Diaz"]);
  });

  test("removes only the prefix that the clones share", async () => {
    const roster =
      '"identifier","github_username","github_id","name"\n"01","a-reyes","5","Ana"\n"02","tan","6","Bo"\n"03","cy","7","Cy"\n"04","","",""';
    expect(await joined(["g-2048-a-reyes/a", "g-2048-bo-tan/a", "g-2048-cy/a"], { roster })).toEqual({
      "g-2048-a-reyes": "01",
      "g-2048-bo-tan": undefined,
      "g-2048-cy": "03",
    });
  });

  test("gives a group only the work that bears its name", async () => {
    const roster = "id,group\nana,Team Red\nbo,Team Red\ncy,Lab 1\nmei,Lab 1";
    expect(await joined(["team-red/model.ts", "cy/model.ts"], { roster })).toEqual({ ana: "ana", bo: "bo", cy: "cy" });
  });

  test("flags a Canvas group that the roster does not know", async () => {
    const { attention } = await plan(["team7_41_77_model.ts"], { roster: 'Student,ID,Section\n"Diaz, Cy",41,A' });
    expect(attention).toEqual([
      { id: "41", kind: "ambiguous-match", message: expect.stringContaining('column "Group"') },
    ]);
  });

  test("does not take another LMS's id for Canvas's own", async () => {
    const roster = "Student,ID,SIS User ID,SIS Login ID,Section\nA,41,42,a,S\nB,42,43,b,S";
    const names = ["Lab_42_attempt_2026-03-01-10-00-00_model.ts", "Lab_b_attempt_2026-03-01-10-00-00_model.ts"];
    expect(await joined(names, { roster })).toEqual({ 42: "41", b: "42" });
  });

  test("does not merge two people who typed one id", async () => {
    const entry = (key: number, name: string) =>
      `submission_${key}:\n  :submitters:\n  - :name: ${name}\n    :sid: '7'\n    :email: ${key}@example.edu\n`;
    const path = tempFolder({ "submission_metadata.yml": entry(1, "Bo Tan") + entry(2, "Ana Reyes") });
    expect(await joined(path, { roster: 'sid,name\n7,"Reyes, Ana"' })).toEqual({
      7: "7",
      "7 (1@example.edu)": undefined,
    });
  });

  test("takes two entries of one student as attempts, and says so", async () => {
    const { students, attention } = await plan(["ana.zip", "ana/model.ts"], { roster: "id\nana" });
    expect(students.map(({ id, attempts }) => [id, attempts.length])).toEqual([["ana", 2]]);
    expect(attention.map(({ kind }) => kind)).toEqual(["several-submissions"]);
  });
});

describe("overrides", () => {
  const roster = "id,login,group\n1,ana,Red\n2,bo,Red\n3,cy,";

  test("give unmatched work to a student, and a row to one who has only a score", async () => {
    const overrides = "id,submission,score,reason\nana,mystery.zip,,\n3,,50,oral exam";
    expect(await joined(["mystery.zip"], { roster, overrides })).toEqual({ 1: "1", 3: "3" });
  });

  test("for a group apply to each member", async () => {
    const { students } = await plan(["Red/model.ts"], { roster, overrides: "id,extension\nred,2 days" });
    expect(students.map(({ overrides }) => overrides.length)).toEqual([1, 1]);
  });

  test("for nobody are listed when there is no roster to check them by", async () => {
    const { attention } = await plan(["ana.ts"], { overrides: "id,extension\nana,1\nbo,1" });
    expect(attention).toMatchObject([{ id: "bo", kind: "unused-override" }]);
  });

  test.each([
    ["id,extension\nanna,1", /:2: column "id": "anna" is not in this class\. Did you mean "ana"\?/],
    ["id,extension\nana,1\n1,2", /:3: column "extension": ana is given another extension at .*:2\. Keep one/],
    ["id,attempt\nana,2", /:2: column "attempt": ana has no attempt "2"/],
    ["id,file\nana,other.ts", /:2: column "file": .* no source file "other.ts"/],
    ["id,commit\nana,abc", /:2: column "commit": .* not a git repository/],
    ["id,submission\nbo,nothing.zip", /:2: column "submission": "nothing.zip" is not in this class/],
  ])("with a mistake stop the batch before it starts: %j", async (overrides, message) => {
    await expect(plan(["ana/model.ts"], { roster, overrides })).rejects.toThrow(message);
  });
});

test("a time with no zone is an error only where a deadline is set", async () => {
  const names = ["Lab_ana_attempt_2026-03-01-10-00-00_model.ts"];
  expect(await idsOf(names)).toEqual(["ana"]);
  await expect(plan(names, { settings: { late: { deadline: "2026-03-01T23:59Z" } } })).rejects.toThrow(
    /time for ana: .* has no time zone/,
  );
});

test("a scale beyond the gradebook's points is refused", async () => {
  const roster = "Student,ID,Section,2048 (1)\nPoints Possible,,,25\nA,41,S,";
  await expect(plan(["a.ts"], { roster, settings: { scaleTo: 100 } })).rejects.toThrow(
    /"scaleTo" is 100, but .* has 25 points/,
  );
});

test("every student's files have names that any file system keeps apart", () => {
  const ids = ["ana", "Ana", "con", "a/b", "a:b", "..", "é", "e\u0301", "长".repeat(200), "王 芳"];
  const names = [
    ...nameFiles(
      ids.map((id) => ({ id, entries: [], attempts: [], overrides: [] })),
      undefined,
    ).values(),
  ];
  expect(new Set(names.map(({ folder }) => folder.normalize().toLowerCase())).size).toBe(ids.length);
  for (const { folder, returned } of names) {
    expect(folder).not.toMatch(/[/:]|^\.|^con$/);
    expect(Buffer.byteLength(returned)).toBeLessThan(255);
  }
  expect(names.at(-1)).toEqual({ folder: "王 芳", returned: "王 芳.html" });
});

test("an extension that was granted in Moodle moves the deadline, but never forward", async () => {
  const late = { deadline: "2026-03-07 23:59", timeZone: "America/New_York", percentPerDay: 10 };
  const statuses = ["Tuesday, 10 March 2026, 11:59 PM", "9 March 2026, 11:59 PM - 14 hours late", "1 March 2026"];
  const roster = [
    "Identifier,Status,Grade,Maximum Grade,Last modified (submission)",
    ...statuses.map(
      (until, id) => `Participant ${id},"Submitted - Extension granted until: ${until}",,100,"10 March 2026, 2:00 PM"`,
    ),
  ].join("\n");
  const names = statuses.map((_, id) => `Ana_${id}_assignsubmission_file/model.ts`);
  const { students } = await plan(names, { roster, settings: { late } });
  expect(students.map((each) => latenessOf(late, timingOf(each, each.attempts[0], late)).percent)).toEqual([0, 10, 30]);
});

test.each(["Gruppe", "Ryhmä"])("a translated worksheet's column %s decides, not the group's number", async (group) => {
  const roster = [
    `ID,Name,E-Mail,Status,${group},Bewertung,Bestwertung,Offen,Geändert (Abgabe),Geändert (Bewertung)`,
    "Teilnehmer/in12,Ana,ana@example.edu,Abgegeben,Blau,,100,Ja,-,-",
    "Teilnehmer/in13,Bo,bo@example.edu,Abgegeben,Rot,,100,Ja,-,-",
  ].join("\n");
  const names = ["Rot_12", "Blau_13"].map((name) => `${name}_assignsubmission_file/model.ts`);
  const { students } = await plan(names, { roster });
  expect(students.map(({ name, entries }) => [name, entries[0].name])).toEqual([
    ["Ana", "Blau"],
    ["Bo", "Rot"],
  ]);
});
