// From each LMS's download to its grades. Every person here is invented.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { treeOf } from "../../grader/intake/open.js";
import { givenItem } from "../../grader/intake/paths.js";
import { gradeClass, ROOT, runCli, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { attentionIn, configWith, fileWith, RIGHT, readCsv, scoresOf, WRONG } from "./support.js";
import { zipOf } from "./zips.js";

const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

describe("Canvas", () => {
  const download = zipOf({
    "reyesana_4101_77001_model.ts": RIGHT,
    "reyesana_4108_77011_Model.ts": utf16(WRONG),
    "oneilzoë_LATE_4102_77002_model-2.ts": 'export * from "./tasks";',
    "oneilzoë_LATE_4102_77012_tasks-1.ts": RIGHT,
    "tanbo_4103_77003_2048_v_2.zip": zipOf({
      "hw\\hw\\src.zip": zipOf({ "src/model (1).ts": RIGHT }),
      "__MACOSX/._model.ts": "\0\u0005",
      "hw/node_modules/x/model.ts": WRONG,
    }),
    "team_7_4104_77004_model.ts": WRONG,
    "khandev_4106_text.html": "<p>see my repository</p>",
    "wolfeli_4107_77007_work.zip": zipOf({ "model.ts": RIGHT }).subarray(0, 300),
    "yuhan_4109_77009_model.ts": RIGHT,
    "yuhan_4109_77019_model-1.ts": WRONG,
    "guest_4900_77900_=cmd.pdf": "%PDF-1.4",
    "zedali_4111_77111_model.ts": WRONG,
  });
  const gradebook = [
    "Student;ID;SIS User ID;SIS Login ID;Section;Group;Lab 1 (2048);2048 (5512);Current Score",
    ";;;;;;;Manual Posting;",
    "    Points Possible;;;;;;10,00;50,00;(read only)",
    "Reyes, Ana;4101;00123;areyes;Lab 2;;9,50;;95,00",
    "O'Neil, Zoë;4102;00124;zoneil;Lab 2;;;;",
    "Tan, Bo;4103;00125;btan;Lab 2;Team_8;;;",
    "Diaz, Cy;4104;00126;cdiaz;Lab 1;Team_7;;;",
    "Ito, Mei;4105;00127;mito;Lab 1;Team_7;;;",
    "Khan, Dev;4106;00128;dkhan;Lab 1;;;;",
    "Wolf, Eli;4107;00129;ewolf;Lab 1;;;;",
    "Reyes, Ana;4108;00130;areyes2;Lab 1;;;;",
    "Yu, Han;4109;00131;hyu;Lab 1;;;;",
    "Lund, Kai;4110;00132;klund;Lab 1;Team_8;;;",
    "Zed, Ali;4111;00133;azed;Lab 1;;;EX;",
    "Student, Test;4999;;0f3a9c;Lab 2;;;;",
  ].join("\n");
  let run: Awaited<ReturnType<typeof gradeClass>>;
  beforeAll(async () => {
    const config = configWith({ late: { flatPercent: 10 } });
    run = await gradeClass(fileWith(download, "submissions.zip"), [
      "--roster",
      fileWith(utf16(gradebook)),
      "--config",
      config,
    ]);
  });

  test("the upload has each student's grade in the assignment's own points", () => {
    expect(run.code).toBe(0);
    expect(readFileSync(join(run.out, "upload.csv"), "utf8").split("\n")).toEqual([
      "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,2048 (5512)",
      '"Reyes, Ana",4101,00123,areyes,Lab 2,50.00',
      '"O\'Neil, Zoë",4102,00124,zoneil,Lab 2,45.00',
      '"Tan, Bo",4103,00125,btan,Lab 2,50.00',
      '"Diaz, Cy",4104,00126,cdiaz,Lab 1,43.75',
      '"Ito, Mei",4105,00127,mito,Lab 1,43.75',
      '"Khan, Dev",4106,00128,dkhan,Lab 1,0.00',
      '"Wolf, Eli",4107,00129,ewolf,Lab 1,0.00',
      '"Reyes, Ana",4108,00130,areyes2,Lab 1,43.75',
      '"Yu, Han",4109,00131,hyu,Lab 1,43.75',
      '"Zed, Ali",4111,00133,azed,Lab 1,EX',
      "",
    ]);
  });

  test("staff are told what needs them", () => {
    expect(attentionIn(run.out)).toEqual({
      "no-code": ["4106", "4107", "4900"],
      "no-submission": ["4110"],
      "not-on-roster": ["4900"],
      "other-candidates": ["4109"],
    });
    expect(run.results[4107].reason).toMatch(/work\.zip cannot be opened/);
    expect(run.results[4109].warnings[0].message).toContain("yuhan_4109_77009_model.ts");
    expect(run.stdout).toContain('for Canvas\'s column "2048 (5512)"');
  });

  test("the earned score stays beside the adjusted one", () => {
    const line = readCsv(run.out, "grades.csv").find(({ id }) => id === "4102");
    expect(line).toMatchObject({ name: "O'Neil, Zoë", score: "640", adjustedScore: "45", adjustedMaxScore: "50" });
    const report = readFileSync(join(run.out, "return", "oneilzoë_LATE_4102_77012_report.html"), "utf8");
    for (const text of ["640", "45", "Marked late"]) expect(report).toContain(text);
  });

  test("return.zip holds the reports of return/", async () => {
    const tree = await treeOf(givenItem(join(run.out, "return.zip")));
    const names = readdirSync(join(run.out, "return")).sort();
    expect(await tree.list()).toEqual(names);
    expect(names).toHaveLength(11);
    expect(await tree.read(names[3])).toEqual(readFileSync(join(run.out, "return", names[3])));
  });

  test("damage to the download itself leaves that student out of the upload, with exit code 3", async () => {
    const damaged = zipOf([
      { name: "reyesana_4101_77001_model.ts", content: RIGHT },
      { name: "tanbo_4103_77003_model.ts", content: RIGHT, checksum: 1 },
    ]);
    const { code, out, results } = await gradeClass(fileWith(damaged, "submissions.zip"), [
      "--roster",
      fileWith(gradebook),
    ]);
    expect([code, results[4103].score]).toEqual([3, null]);
    expect(readCsv(out, "upload.csv").map(({ ID }) => ID)).toEqual(["4101"]);
  });
});

test.skipIf(!findProgram("javac"))("Canvas's suffix does not stop Java from compiling", async () => {
  const model = readFileSync(join(ROOT, "tests", "data", "java", "right", "game2048", "Model.java"));
  const { submissions } = await gradeClass(tempFolder({ "reyesana_4101_77001_Model-3.java": model }));
  expect(submissions).toMatchObject([{ id: "4101", language: "java", score: 640 }]);
});

describe("Moodle", () => {
  const download = zipOf({
    "Ana Reyes_5501_assignsubmission_file/src/model.ts": RIGHT,
    "Ana Reyes_5501_assignsubmission_onlinetext/onlinetext.html": "thanks",
    "Ana Reyes_5502_assignsubmission_file_/Model.ts": WRONG,
    "王 芳_5503_assignsubmission_file_model.ts": RIGHT,
    "Team Red_5501_assignsubmission_file/work.zip": zipOf({ "model.ts": WRONG }),
    "Dev Khan_5506_assignsubmission_onlinetext/onlinetext.html": "sorry",
    "Eli Wolf_5507_assignsubmission_file/<b>.pdf": "%PDF",
    "Han Yu_5509_assignsubmission_file/model.ts": RIGHT,
  });
  const line = (id: number, name: string, time: string, group = "", open = "Yes", comment = "") =>
    `Participant ${id},${name},u${id}@example.edu,Submitted,${group},,"20,00",${open},"${time}",-,${comment}`;
  const onTime = "Sunday, 1 March 2026, 11:59 PM";
  const worksheet = [
    'Identifier,"Full name","Email address",Status,Group,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"',
    line(5501, "Ana Reyes", onTime, "", "Yes", "Well done. Autograder: old"),
    line(5502, "Ana Reyes", "Monday, 2 March 2026, 12:10 AM"),
    line(5503, "王 芳", "Tuesday, 3 March 2026, 9:00 AM"),
    line(5504, "Cy Diaz", onTime, "Team Red"),
    line(5505, "Mei Ito", onTime, "Team Red"),
    line(5506, "Dev Khan", onTime),
    line(5507, "Eli Wolf", onTime),
    line(5508, "Kai Lund", "-"),
    line(5509, "Han Yu", onTime, "", "No"),
  ].join("\r\n");

  test("the worksheet comes back with grades and comments, and reports are named as in the download", async () => {
    const late = { deadline: "2026-03-01 23:59", timeZone: "Europe/Berlin", graceMinutes: 15, percentPerDay: 10 };
    const { code, out } = await gradeClass(fileWith(download, "CS1-2048-77.zip"), [
      "--roster",
      fileWith(worksheet),
      "--config",
      configWith({ late }),
    ]);
    const upload = readCsv(out, "upload.csv");
    expect(code).toBe(0);
    expect(upload.map(({ Identifier, Grade }) => `${Identifier} ${Grade}`)).toEqual([
      "Participant 5501 20,00",
      "Participant 5502 17,50",
      "Participant 5503 16,00",
      "Participant 5504 17,50",
      "Participant 5505 17,50",
      "Participant 5506 0,00",
      "Participant 5507 0,00",
    ]);
    expect(upload[0]).toMatchObject({ "Last modified (submission)": onTime, "Last modified (grade)": "-" });
    expect(upload[0]["Feedback comments"]).toMatch(/^Well done\. Autograder: emptySpaceExists 80\/80/);
    expect(upload[2]["Feedback comments"]).toContain("2 days late");
    expect(upload[6]["Feedback comments"]).toContain("&lt;b&gt;.pdf");
    expect(attentionIn(out)).toEqual({
      "no-code": ["5506", "5507"],
      "no-submission": ["5508"],
      "not-uploaded": ["5509"],
    });
    expect(readdirSync(join(out, "return"))).toContain("Team Red_5501_assignsubmission_file_report.html");
  });

  test("with a deadline, the worksheet's times need a zone", async () => {
    const config = configWith({ late: { deadline: "2026-03-01T23:59+01:00", percentPerDay: 10 } });
    const out = join(tempFolder(), "out");
    const { code, stderr } = await runCli([
      "batch",
      fileWith(download, "a.zip"),
      "--roster",
      fileWith(worksheet),
      "--config",
      config,
      "--out",
      out,
    ]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/file\.csv:2: column "Last modified \(submission\)": .* has no time zone\. Set "timeZone"/);
  });
});

describe("Blackboard", () => {
  const attempt = (user: string, time: string, file: string) => `Lab_3 2048_${user}_attempt_2026-03-${time}${file}`;
  const folder = tempFolder({
    [attempt("areyes", "01-20-00-00", "_model.ts")]: WRONG,
    [attempt("areyes", "01-20-00-00", ".txt")]: "Name: Ana Reyes (areyes)\r\nComments:\r\nnone",
    [attempt("areyes", "02-00-10-05", "_model.ts")]: RIGHT,
    [attempt("bo_tan", "01-23-59-59", "_model.ts")]: WRONG,
    [attempt("bo_tan", "09-10-00-00", "_my_work.zip")]: zipOf({ "a/model.ts": RIGHT }),
    [attempt("dkhan", "01-10-00-00", ".txt")]: "Name: Dev Khan (dkhan)\nComments:\nI lost it",
    [attempt("mito", "03-10-00-00", "_model.ts")]: RIGHT,
  });
  const late = { deadline: "2026-03-01 23:59", timeZone: "America/Chicago", percentPerDay: 10, maxPercent: 30 };

  test("the best attempt after penalties counts, unless the configuration or an override says otherwise", async () => {
    const best = await gradeClass(folder, ["--config", configWith({ late })]);
    expect(scoresOf(best.submissions)).toEqual({
      areyes: [640, 576],
      bo_tan: [560, 560],
      dkhan: [0, 0],
      mito: [640, 512],
    });
    expect(best.results.areyes.name).toBe("Ana Reyes");
    expect(best.results.bo_tan.adjusted.reasons).toEqual(["Attempt 1 of 2 (2026-03-01 23:59:59) counts, as the best."]);

    const overrides = fileWith("id,attempt,extension\nareyes,1,\nMITO,,2 days\n");
    const last = await gradeClass(folder, [
      "--config",
      configWith({ late, attempts: "last" }),
      "--overrides",
      overrides,
    ]);
    expect(scoresOf(last.submissions)).toEqual({
      areyes: [560, 560],
      bo_tan: [640, 448],
      dkhan: [0, 0],
      mito: [640, 640],
    });
  });
});

describe("Gradescope", () => {
  const metadata = `---
submission_9001:
  :submitters:
  - :name: Ana Reyes
    :sid: '00123'
    :email: ana@example.edu
    section_name: lab-2
  - :name: !binary |-
      Wm/DqyBPJ05laWw=
    :sid: 00456
    :email: zoe@example.edu
  :created_at: &1 2026-03-02 08:10:05.123456000 Z
  :score: 32.5
  :results:
    output: |
      ...
      submission_1:
    tests:
    - output: 'a quote that ends at the margin

'
  :history:
  - :created_at: *1
...
submission_9002:
  :submitters:
  - :name: Ana Reyes
    :sid:
    :email: ana2@example.edu
  :created_at: 2026-03-02 07:59:30.000000000 Z
submission_9003:
  :submitters:
  - :name: "=HYPERLINK(1);=2"
    :sid: '00123'
    :email: typo@example.edu
  :created_at: *1
`;

  test("every member of a group is credited, and two people with one name or one id stay two", async () => {
    const download = zipOf({
      "assignment_7_export/submission_metadata.yml": metadata,
      "assignment_7_export/submission_9001/model.ts": RIGHT,
      "assignment_7_export/submission_9002/hw/src/model.ts": WRONG,
      "assignment_7_export/submission_9004/model.ts": RIGHT,
    });
    const late = { deadline: "2026-03-01T23:59-08:00", percentPerDay: 50 };
    const { out, submissions, results } = await gradeClass(fileWith(download, "submissions.zip"), [
      "--config",
      configWith({ late }),
    ]);
    expect(scoresOf(submissions)).toEqual({
      "00123 (ana@example.edu)": [640, 320],
      "00123 (typo@example.edu)": [0, 0],
      "00456": [640, 320],
      "ana2@example.edu": [560, 560],
      submission_9004: [640, 640],
    });
    expect(results["00456"].name).toBe("Zoë O'Neil");
    expect(readCsv(out, "grades.csv")[1].name).toBe("'=HYPERLINK(1);'=2");
  });
});
