// Rosters and overrides as spreadsheets save them.
import { describe, expect, test } from "vitest";
import { parseNumber } from "../../grader/course/sheets/numbers.js";
import { readOverrides } from "../../grader/course/sheets/overrides.js";
import { readRoster } from "../../grader/course/sheets/roster.js";
import { renderCsv } from "../../grader/report/csv.js";
import { fileWith } from "./support.js";
import { zipOf } from "./zips.js";

const PLAIN = 'id,name\n00123,"Reyes, Zoë"\n456,Bo\n';
const CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section";
const rosterOf = (content: string | Buffer, named = {}, assignment?: string) =>
  readRoster(fileWith(content), { rosterColumns: named }, assignment, "2048");
const overridesOf = (text: string) => readOverrides(fileWith(text), { total: 50, late: { timeZone: "UTC" } });
const gradeOf = (member, score: number) => ({ member, row: { id: member.id, score, maxScore: 640, tasks: [] } });

describe("a plain roster", () => {
  test.each<[string, string | Buffer]>([
    ["as it is", PLAIN],
    ["with a BOM and CRLF", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`],
    ["in UTF-16 with tabs", Buffer.from("\ufeffid\tname\r\n00123\tReyes, Zoë\r\n456\tBo", "utf16le")],
    ["in Windows-1252 with semicolons", Buffer.from("sep=;\nid;name\n00123;Reyes, Zoë\n456;Bo\n;\n", "latin1")],
    ["under a title, with empty rows", `CS 1; spring,\n,\n${PLAIN.replace("\n", "\n\n,\n")}`],
    ["with other headings", ' STUDENT_ID , Full Name,\n00123, "Reyes, Zoë",\n 456 ,Bo,'],
    ["with ids kept as text, or turned into numbers", 'id,name\n="00123","Reyes, Zoë"\n456.0,Bo'],
    ["with the headings and a student repeated", PLAIN + PLAIN],
  ])("is read %s", async (_, content) => {
    expect((await rosterOf(content)).members.map(({ id, name }) => [id, name])).toEqual([
      ["00123", "Reyes, Zoë"],
      ["456", "Bo"],
    ]);
  });

  test.each<[string | Buffer, RegExp]>([
    ["", /:1: The file is empty/],
    [zipOf({ "xl/workbook.xml": "" }), /is no .xlsx workbook.* or as CSV/],
    ["Matrikel,Vorname\n1,A", /:1: No column of students' ids .*"rosterColumns"/],
    ["id,name\n", /no student below/],
    ["id,name\n1,A\n1,B", /:3: The id "1" is on line 2 too, with another name/],
    ["id,name\n3.03E+09,A", /:2: column "id": "3.03E\+09" is an id that a spreadsheet has rounded/],
    ["name,id\nReyes, Ana,1", /:2: This row has more cells/],
    ['id,name\n1,A\n2,"B\n3,C', /:3: A double quote .* never closed/],
  ])("with a mistake gets its line and its fix (%#)", async (content, message) => {
    await expect(rosterOf(content)).rejects.toThrow(message);
  });

  test("can have its columns named", async () => {
    expect((await rosterOf("Matrikel,Vorname\n01,A", { id: "matrikel", name: "Vorname" })).members).toMatchObject([
      { id: "01", name: "A" },
    ]);
    await expect(rosterOf("Matrikel,id\n01,A", { id: "Matrikle" })).rejects.toThrow('Did you mean "Matrikel"?');
  });
});

describe("Canvas's gradebook", () => {
  const several = `${CANVAS},Lab (2048),Project 0 (7)\n    Points Possible,,,,,10,"1,000.00"\nA,41,,a,S,,`;

  test("is never filled on a guess between assignments", async () => {
    await expect(rosterOf(several)).rejects.toThrow('Give --assignment with one of "Lab (2048)", "Project 0 (7)".');
    for (const name of ["project 0", "7", "Project 0 (7)"]) {
      expect((await rosterOf(several, {}, name)).gradebook).toMatchObject({ column: "Project 0 (7)", maximum: 1000 });
    }
  });

  test("with split names and no assignment gives an upload that Canvas can import", async () => {
    const { gradebook, members } = await rosterOf(
      "LastName,FirstName,ID,SIS User ID,Section,Final Score\nReyes,Ana,41,001,S,",
    );
    expect(gradebook?.render([gradeOf(members[0], 560)])).toBe(
      'Student,ID,Section,2048\n    Points Possible,,,640\n"Reyes, Ana",41,S,560.00\n',
    );
  });
});

test("Moodle's worksheet is read in another language, and takes no grade above its maximum", async () => {
  const headings =
    "Kennung;Voller Name;Mail;Stand;Note;Höchstnote;Änderbar;Geändert (Abgabe);Geändert (Note);Kommentar";
  const { kind, members, gradebook } = await rosterOf(
    `${headings}\nTeilnehmer/in5501;Ana Reyes;a@example.edu;da;;10,00;Ja;-;-;`,
  );
  expect([kind, members[0].id, members[0].name, gradebook?.maximum]).toEqual(["moodle", "5501", "Ana Reyes", 10]);
  expect(gradebook?.render([gradeOf(members[0], 11)])).toMatch(
    /\nTeilnehmer\/in5501,Ana Reyes,a@example.edu,da,"10,00","10,00",Ja,-,-,Autograder/,
  );
});

describe("overrides", () => {
  test.each([
    ["extension", "2", { extension: { extension: { days: 2 } } }],
    ["extension", "36h", { extension: { extension: { hours: 36 } } }],
    ["Extension", "1 Week", { extension: { extension: { days: 7 } } }],
    ["deadline", "4 March 2026 5 pm", { extension: { deadline: "4 March 2026 5 pm" } }],
    ["extension", "46085", { extension: { deadline: "2026-03-04" } }],
    ["submitted", "46085,5", { submitted: "2026-03-04 12:00" }],
    ["excused", "TRUE", { excused: true }],
    ["score", "ex", { excused: true, score: undefined }],
    ["score", "0", { score: 0 }],
    ["score", "12,5", { score: 12.5 }],
    ["score", "90 %", { score: 45 }],
    ["score", "320/640", { score: 25 }],
    ["adjustment", "−2.5", { adjustment: -2.5 }],
    ["adjustment", "+5", { adjustment: 5 }],
  ])("read %s %s", async (column, cell, expected) => {
    expect(await overridesOf(`id;${column};reason;notes\n007;${cell};why;mine\n008;;;nothing`)).toMatchObject([
      { id: "007", ...expected },
    ]);
  });

  test.each([
    ["id,extention\na,1", /:1: column "extention": .* Did you mean "extension"\?/],
    ["a,1", /no column "id"/],
    ["id,score,score,reason\na,1,2,r", /two columns for "score"/],
    ["id,score\na,10", /:2: A score or an adjustment needs its reason/],
    ["id,score,reason\na,600,r", /:2: column "score": "600" is more than the assignment's 50 points/],
    ["id,score,reason\na,-5,r", /use the column "adjustment"/],
    ["id,score,reason\na,ten,r", /"ten" is not a number/],
    ["id,score,reason\n,10,r", /The id is missing/],
    ["id,extension\na,03/04/2026", /which number is the month. Set "dateOrder"/],
    ["id,extension\na,4608", /:2: column "extension"/],
    ["id,excused\na,maybe", /neither yes nor no/],
  ])("refuse %j", async (text, message) => {
    await expect(overridesOf(text)).rejects.toThrow(message);
  });
});

test("a number that could mean two things is none", () => {
  const texts = ["1.234,5", "1,234.5", "1 234,5", "0,125", ",5", "1,234", "1.2.3", "1e3", ""];
  expect(texts.map(parseNumber)).toEqual([
    1234.5,
    1234.5,
    1234.5,
    0.125,
    0.5,
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test.each(['=2+2,"x"', "+1", "-1", "@a", "\t=1", "\r=1", "\n=1", " =1", "＝1", "＠a", "a;=1"])(
  "%j is no formula in grades.csv",
  (text) => {
    const csv = renderCsv(
      [{ id: text, name: text, language: "unknown", score: 0, maxScore: 640, reason: text, tasks: [], result: "" }],
      [{ id: text }],
    );
    expect(csv).not.toMatch(/(^|[,;])"?\s*[=+\-@＝＠]/m);
    expect(csv).toContain(text.trim().slice(-1));
  },
);
