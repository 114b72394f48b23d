// What each kind of roster says about its students, and the upload that it gives.
import { truncateSync } from "node:fs";
import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { fromDateNumber } from "../../grader/course/sheets/numbers.js";
import { readOverrides } from "../../grader/course/sheets/overrides.js";
import { readRoster } from "../../grader/course/sheets/roster.js";
import { fileWith } from "./support.js";
import { workbookOf } from "./workbooks.js";

const rosterOf = (content: string | string[] | Buffer, settings = {}, assignment?: string) =>
  readRoster(fileWith(Array.isArray(content) ? content.join("\n") : content), settings, assignment, "2048");
const uploadOf = ({ gradebook, members }, score: number) =>
  gradebook.render([
    { member: members[0], row: { score, maxScore: 640, tasks: [{ id: "a", score: 1, maxScore: 2 }] } },
  ]);
const saying = (kind: string, pattern: RegExp) => [{ kind, message: expect.stringMatching(pattern) }];

const MOODLE = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)";
const BLACKBOARD = "Last Name,First Name,Username,Student ID,Last Access";
const KINDS = {
  plain: ["id,name", "41,Ana"],
  Canvas: ["Student,ID,SIS Login ID,2048 (7)", "Ana,41,ana,", "Points Possible,,,10"],
  Moodle: [MOODLE, "Participant 41,Ana,Submitted,,10,-,-"],
  Blackboard: [`${BLACKBOARD},2048 [Total Pts: 10 Score] |7`, "Reyes,Ana,ana,41,never,"],
  Brightspace: ["OrgDefinedId,2048 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator", "#41,,#"],
};

describe.each(Object.entries(KINDS))("a %s roster", (_, [headings, student, ...rest]) => {
  const adding = (columns: string, cells: string, settings = {}) =>
    rosterOf([`${headings},${columns}`, `${student},${cells}`, ...rest], settings);

  test("takes every column that is known", async () => {
    const { members, attention } = await adding(
      "Submitted,Due date,Section,Slip days,Excused,E-mail,Team",
      "46082.5,2026-03-08,Lab 2,3,yes,ana@example.edu,Red",
      { late: { timeZone: "UTC" } },
    );
    const times = { submittedAt: "2026-03-01 12:00", dueAt: "2026-03-08" };
    expect(members).toMatchObject([{ id: "41", ...times, section: "Lab 2", slipDays: 3, excused: true, group: "Red" }]);
    expect(members[0].aliases).toContain("ana@example.edu");
    expect(attention).toEqual([]);
  });

  test("names a column that it does not read, until the configuration says what to do with it", async () => {
    const having = (rosterColumns: object) => adding("Turned in,Empty,Notes", "2026-03-09,,mine", { rosterColumns });
    expect((await having({})).attention).toEqual(saying("unused-column", /file\.csv: "Turned in"\. /));
    expect((await having({ ignore: ["turned in"] })).attention).toEqual([]);
    expect(await having({ submitted: "Turned in" })).toMatchObject({
      members: [{ submittedAt: "2026-03-09" }],
      attention: [],
    });
  });
});

describe("any roster", () => {
  test("says which settings and columns had no effect", async () => {
    const named = await rosterOf("id,total\n1,5", { rosterColumns: { maximum: "total", ignore: ["total"] } });
    expect(named.attention).toEqual(saying("unused-setting", /"maximum" under "rosterColumns" does not apply/));
    expect((await rosterOf("id,slip days\n1,5")).attention).toEqual(saying("unused-column", /no "late" rules/));
    expect((await rosterOf("id,due,Due\n1,,2026-03-01")).attention).toEqual(saying("unused-column", /"Due"/));
  });

  test.each([
    [{ percentPerDay: 10 }, /due dates in .* were not used\. Set "timeZone"/],
    [{ deadline: "2026-03-02 23:59", timeZone: "UTC" }, /has 1 due date before "deadline"/],
  ])("says which due dates do not count under %j", async (late, message) => {
    const { attention } = await rosterOf("id,due\n1,2026-03-01\n2,2026-03-02 23:59\n3,2026-03-09", { late });
    expect(attention).toEqual(saying("unused-column", message));
  });

  test("is read as a spreadsheet leaves it, with a row of sums and numbers in its notation", async () => {
    expect((await rosterOf("id,slip days\n1\0,2.00E+00\nTotal,2.5")).members).toMatchObject([{ id: "1", slipDays: 2 }]);
    const overrides = await readOverrides(fileWith("id,adjustment,reason\na,(2.5),why"), { total: 50 });
    expect(overrides).toMatchObject([{ adjustment: -2.5 }]);
  });

  test("gives a student who is listed twice both sections", async () => {
    expect((await rosterOf("id,section\n1,Lecture\n1,Lab 2")).members).toMatchObject([
      { section: "Lecture and Lab 2" },
    ]);
  });

  test.each([
    ["id,slip days\n1,some", /:2: column "slip days": "some" is not a number of slip days/],
    ["id,slip days\n1,2\n1,3", /:3: The id "1" is on line 2 too, with another number of slip days/],
    [`id\n${"1\n".repeat(50_001)}`, /has more than 50000 rows/],
  ])("is refused with the cause (%#)", async (text, message) => {
    await expect(rosterOf(text)).rejects.toThrow(message);
  });

  test("is refused unread if it is huge", async () => {
    const path = fileWith("");
    truncateSync(path, 21 * 2 ** 20);
    await expect(readRoster(path)).rejects.toThrow("is larger than 20 MiB");
  });
});

test.each([
  ["46082", "2026-03-01"],
  ["46082.9993055556", "2026-03-01 23:59"],
  ["46082,9993", "2026-03-01 23:59"],
  ["46082.99965278", "2026-03-01 23:59:30"],
  ["46083.00", "2026-03-02"],
  ["12", "12"],
  ["20260301", "20260301"],
])("the date number %s is %s", (text, date) => {
  expect(fromDateNumber(text)).toBe(date);
});

describe("a workbook", () => {
  test("is a roster, with ids and times as they are shown", async () => {
    const students = [
      ["CS 1, spring"],
      [],
      ["id", "name", "team", "submitted", "due"],
      [[123, "zeros"], "Zoë", "Red", [46082.99930555555, "time"], [46085, "date"]],
      [3031234567, "Bo", undefined, 46083.25, [46085, "time"]],
    ];
    const { members, attention } = await rosterOf(workbookOf({ About: [["Hello"]], Students: students }, "C4:C5"), {
      late: { timeZone: "UTC" },
    });
    expect(members).toMatchObject([
      {
        id: "00123",
        name: "Zoë",
        group: "Red",
        submittedAt: "2026-03-01 23:59",
        dueAt: "2026-03-04",
        row: { line: 4 },
      },
      { id: "3031234567", group: "Red", submittedAt: "2026-03-02 06:00", dueAt: "2026-03-04 00:00" },
    ]);
    expect(attention).toEqual(saying("unused-sheet", /Only the sheet "Students" .* not "About"/));
  });

  test("is a file of overrides, in which 90% is not 0.9 points", async () => {
    const rows = [
      ["id", "score", "adjustment", "extension", "excused", "reason"],
      ["a", [0.9, "percent"], [-0.07, "percent"], undefined, false, "why"],
      ["b", 0.1 + 0.2, undefined, [46085, "date"], true, "why"],
    ];
    const read = await readOverrides(fileWith(workbookOf({ Sheet1: rows })), { total: 50, late: { timeZone: "UTC" } });
    expect(read).toMatchObject([
      { id: "a", score: 45, adjustment: -3.5, excused: undefined },
      { id: "b", score: 0.3, extension: { deadline: "2026-03-04" }, excused: true },
    ]);
  });

  test.each([
    [workbookOf({ A: [["id"], [1234567890123456000]] }), /:2: column "id": .* a spreadsheet has rounded/],
    [workbookOf({ A: [["id"], [1]] }).subarray(0, 200), /it is damaged, or is no \.xlsx workbook/],
    [
      workbookOf({
        A: [
          ["id", "slip days"],
          [1, "=1+1"],
        ],
      }),
      /"=1\+1" is not a number of slip days/,
    ],
    [workbookOf({ A: [] }), /The file is empty/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /Excel's old format, or has a password/],
  ])("is refused with the cause (%#)", async (bytes, message) => {
    await expect(rosterOf(bytes)).rejects.toThrow(message);
  });
});

describe("Canvas", () => {
  const book = (title: string, points: string, grade = "") => [
    `Student,ID,Section,${title} (7),Current Score`,
    `    Points Possible,,,${points},(read only)`,
    `Ana,41,S,${grade},70`,
  ];

  test("an assignment of 0 points gets no upload, unless scaleTo gives the total", async () => {
    expect(await rosterOf(book("2048", "0.00"))).toMatchObject({
      gradebook: undefined,
      attention: saying("not-uploaded", /"2048 \(7\)" has 0 points/),
    });
    expect(uploadOf(await rosterOf(book("2048", "0.00"), { scaleTo: 5 }), 5)).toContain("Ana,41,S,5.00");
  });

  test("an assignment whose points are not given is said to be unscaled", async () => {
    expect((await rosterOf(book("2048", ""))).attention).toEqual(saying("other-total", /not scaled/));
  });

  test("a lone column is filled, and flagged only if it holds grades under a title that nobody confirmed", async () => {
    expect(await rosterOf(book("Lab 1", "10", "7.00"))).toMatchObject({
      gradebook: { column: "Lab 1 (7)" },
      attention: saying("replaced-grades", /already holds 1 grade\. .* --assignment "Lab 1"/),
    });
    for (const quiet of [
      rosterOf(book("Lab 1", "10")),
      rosterOf(book("P0: 2048", "10", "7")),
      rosterOf(book("Lab 1", "10", "7"), {}, "Lab 1"),
    ]) {
      expect((await quiet).attention).toEqual([]);
    }
  });

  test("an assignment that keeps the slip days is not the one to fill", async () => {
    const lines = ["Student,ID,Section,Tokens (6),Lab (7)", "Points Possible,,,0,10", "Ana,41,S,2.00,"];
    expect(await rosterOf(lines, { rosterColumns: { slipDays: "Tokens (6)" } })).toMatchObject({
      members: [{ slipDays: 2 }],
      gradebook: { column: "Lab (7)" },
    });
  });
});

describe("Moodle", () => {
  const german = (middle: string, cells: string, open = "Ja") => [
    `ID,Name,E-Mail-Adresse,Status,${middle},Änderbar,Geändert (Abgabe),Geändert (Bewertung),Kommentar`,
    `Teilnehmer/in41,Ana,ana@example.edu,Abgegeben,${cells},${open},-,-,`,
  ];

  test.each([{}, { grade: "Bewertung" }])(
    "finds the maximum before a translated workflow column, given %j",
    async (rosterColumns) => {
      const roster = await rosterOf(german("Bewertung,Bestwertung,Workflow", ',"100,00",Nicht bewertet'), {
        rosterColumns,
      });
      expect([roster.gradebook?.maximum, roster.attention]).toEqual([100, []]);
      expect(uploadOf(roster, 87.5)).toContain('Abgegeben,"87,50","100,00",Nicht bewertet,Ja,-,-,Autograder: a 1/2.');
    },
  );

  test("reads a translated due date and lock", async () => {
    const { members, gradebook } = await rosterOf(
      german("Fälligkeitsdatum,Ende,Bewertung,Bestwertung", "8. März 2026,,,10", "Nein"),
    );
    expect(members[0].dueAt).toBe("8. März 2026");
    expect(gradebook?.obstacle({ member: members[0], row: { score: 1 } })).toBe("The grade is locked in Moodle.");
  });

  test.each([
    [[MOODLE.replace("Maximum grade", "Scale"), 'Participant 41,Ana,Submitted,,"Fail\nPass",-,-'], /on a scale/],
    [german("Bewertung,Skala", ',"Nein\nJa"'), /on a scale/],
    [[MOODLE, "Participant 41,Ana,Submitted,,-,-,-"], /maximum grade was not found/],
  ])("writes no upload that it would skip (%#)", async (lines, reason) => {
    expect(await rosterOf(lines)).toMatchObject({ gradebook: undefined, attention: saying("not-uploaded", reason) });
  });

  test("flags a draft", async () => {
    const { attention } = await rosterOf([
      MOODLE,
      "Participant 41,Ana,Draft (not submitted),,10,-,-",
      "Participant 42,Bo,Submitted for grading,,10,-,-",
    ]);
    expect(attention).toMatchObject([{ id: "41", kind: "draft" }]);
  });

  test("keeps its own time where an added column is empty", async () => {
    const { members } = await rosterOf([
      `${MOODLE},submitted`,
      "Participant 1,A,,,10,3 March 2026,-,",
      "Participant 2,B,,,10,3 March 2026,-,1 March 2026",
    ]);
    expect(members.map(({ submittedAt }) => submittedAt)).toEqual(["3 March 2026", "1 March 2026"]);
  });

  test("gets its headings back from a worksheet in Windows-1251", async () => {
    const headings =
      "ID,Полное имя,Почта,Статус,Оценка,Максимум,Можно изменить,Изменено (ответ),Изменено (оценка),Отзыв";
    const roster = await rosterOf(
      encode(`${headings}\nУчастник41,Ольга Смирнова,o@example.edu,Сдано,,"10,00",Да,-,-,`, "cp1251"),
    );
    expect(uploadOf(roster, 10)).toContain(`${headings}\nУчастник41,Ольга Смирнова,o@example.edu,Сдано,"10,00"`);
  });
});

describe("Blackboard", () => {
  const total = "Total [Total Pts: up to 60 Score] |1";

  test("fills its one column and the feedback, and never a calculated column", async () => {
    const roster = await rosterOf([
      `${BLACKBOARD},${total},Project 0 [Total Pts: 50 Score] |77,Grading Notes,Notes Format,Feedback to Learner,Feedback Format`,
      "Reyes,Ana,areyes,,never,9,Needs Grading,mine,SMART_TEXT,Good.,SMART_TEXT",
    ]);
    expect([roster.gradebook?.maximum, roster.attention]).toEqual([50, []]);
    expect(uploadOf(roster, 43.75).split("\n")).toEqual([
      '"Last Name","First Name","Username","Student ID","Project 0 [Total Pts: 50 Score] |77","Grading Notes","Notes Format","Feedback to Learner","Feedback Format"',
      '"Reyes","Ana","areyes","","43.75","mine","SMART_TEXT","Good. Autograder: a 1/2.","HTML"',
      "",
    ]);
  });

  test.each([
    [total, /only calculated columns/],
    ["A [Total Pts: 5 Percentage] |2", /shows .* as Percentage/],
    ["A [Total Pts: 5 Score] |2,B [Total Pts: 5 Score] |3", /Which assignment is this\? Give --assignment/],
  ])("stays a roster, with no upload, for %s", async (columns, reason) => {
    const { members, gradebook, attention } = await rosterOf([`${BLACKBOARD},${columns}`, "Reyes,Ana,areyes,00123,,"]);
    expect([members[0].id, gradebook, attention]).toEqual(["00123", undefined, saying("not-uploaded", reason)]);
  });
});

test("Brightspace's import has the export's ids, the bare heading and the end of each line", async () => {
  const items =
    "Lab Points Grade <Numeric MaxPoints:5>,P0 Points Grade <Numeric MaxPoints:20 Weight:10 Category:Big ones>";
  const lines = [
    `OrgDefinedId,Username,Last Name,First Name,${items},Calculated Final Grade Numerator,End-of-Line Indicator`,
    "#00123,#areyes,Reyes,Ana,4,,4,#",
    "#,#btan,Tan,Bo,,,0,#",
  ];
  const roster = await rosterOf(lines, {}, "p0");
  expect([roster.members.map(({ id }) => id), roster.gradebook?.maximum, roster.attention]).toEqual([
    ["00123", "btan"],
    20,
    [],
  ]);
  expect(uploadOf(roster, 17.5)).toBe(
    "OrgDefinedId,Username,P0 Points Grade,End-of-Line Indicator\n#00123,#areyes,17.50,#\n",
  );
});
