import { describe, expect, test } from "vitest";
import { calculate } from "../../grader/course/adjust.js";
import { anchorAt, follow } from "../../grader/course/reviews/anchors.js";
import { readOverrides } from "../../grader/course/sheets/overrides.js";
import { fileWith } from "../course/support.js";

const style = (score, commentPoints = 0) => ({
  marks: [{ id: "style", title: "Style", score, maxScore: 10 }],
  commentPoints,
  notes: [],
});
const FULL = { score: 640, maxScore: 640 };
const late = { deadline: "2026-03-01 23:59", timeZone: "UTC", percentPerDay: 10 };
const timing = { submittedAt: "2026-03-02 10:00" };

describe("marks by hand", () => {
  test("add to the total, with or without scaling", () => {
    expect(calculate(FULL, { scaleTo: 90 }, { marking: style(8) })).toMatchObject({ score: 98, maxScore: 100 });
    expect(calculate(FULL, {}, { marking: style(10) })).toMatchObject({ score: 650, maxScore: 650 });
  });

  test("come under the late penalty, as the points of comments do", () => {
    expect(calculate(FULL, { scaleTo: 90, late }, { timing, marking: style(10) }).score).toBe(90);
    expect(calculate(FULL, { scaleTo: 90, late }, { timing, marking: style(8, -8) }).score).toBe(81);
    const ofTotal = { scaleTo: 90, late: { ...late, percentOf: "total" as const } };
    expect(calculate(FULL, ofTotal, { timing, marking: style(5) }).score).toBe(85);
  });

  test("are waited for, unless they are 0 or staff have replaced the score", () => {
    const waits = (marking, ...decisions) => calculate(FULL, {}, { marking, decisions }).unmarked.length;
    expect(waits(style(null))).toBe(1);
    expect(waits(style(null), { code: "points-added", points: 1 })).toBe(1);
    expect(waits(style(0))).toBe(0);
    expect(waits(style(null), { code: "score-set", score: 5 })).toBe(0);
    expect(waits(style(null), { code: "excused" })).toBe(0);
  });

  test("can be lowered under --never-lower, which still keeps what the code earned", () => {
    const rules = { scaleTo: 90 };
    const earlier = calculate(FULL, rules, { marking: style(10) });
    const regraded = calculate({ score: 320, maxScore: 640 }, rules, { earlier, marking: style(4) });
    expect(regraded.score).toBe(94);
    expect(calculate({ score: 0, maxScore: 640 }, rules, { earlier: regraded, marking: style(6) }).score).toBe(96);
    const beforeManual = calculate(FULL, { scaleTo: 100 });
    expect(calculate(FULL, rules, { earlier: beforeManual, marking: style(4) }).score).toBe(94);
  });
});

describe("a column of the overrides", () => {
  const manual = [{ id: "style", title: "Code style", points: 10 }];
  const read = (text: string) => readOverrides(fileWith(text), { total: 100, manual });

  test("is headed by the id or the title, and needs no reason", async () => {
    expect((await read("id,style\na,7.5\nb,0\nc,\nd,80%")).map(({ marks }) => marks?.style)).toEqual([7.5, 0, 8]);
    expect((await read("id,Code Style\na,3"))[0].marks).toEqual({ style: 3 });
  });

  test.each([
    ["id,style\na,11", /file.csv:2.*more than Code style's 10 points/],
    ["id,style\na,-1", /cannot be negative/],
    ["id,styel\na,1", /Did you mean "style"/],
  ])("refuses %j", (text, message) => expect(read(text)).rejects.toThrow(message));
});

describe("a comment's line", () => {
  const listing = (text: string, path = "a.ts") => [{ path, lines: text.split("|") }];
  const CODE = "f() {|  let n = 0;|  n++;|}|g() {|  let m = 1;|  n++;|}";
  const after = (line: number, now: string, path?: string) =>
    follow(anchorAt(listing(CODE), { file: "a.ts", line }), listing(now, path))?.line;

  test("stays where nothing changed, even among lines that are all alike", () => {
    const alike = listing("x|".repeat(12));
    for (let line = 1; line <= 12; line++)
      expect(follow(anchorAt(alike, { file: "a.ts", line }), alike)?.line).toBe(line);
  });

  test("is followed when lines are added, the layout changes or the file is renamed", () => {
    expect(after(7, `// new||${CODE}`)).toBe(9);
    expect(after(2, CODE.replace("  let n = 0;", "|\tlet n=0;"), "a-1.ts")).toBe(3);
    expect(after(3, "g() {|  let m = 1;|  n++;|}|f() {|  let n = 0;|  n++;|}")).toBe(7);
  });

  test("is lost, and not put on a line like it, when it was changed or removed", () => {
    expect(after(2, CODE.replace("n = 0", "n = 5"))).toBeUndefined();
    expect(after(3, "g() {|  let m = 1;|  n++;|}")).toBeUndefined();
    expect(after(4, "h() {|}")).toBeUndefined();
  });
});
