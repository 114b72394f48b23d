// The arithmetic between the earned score and the gradebook's.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseTime } from "../../grader/common/time.js";
import { adjustScore } from "../../grader/course/adjust.js";
import { keepHigher } from "../../grader/course/regrade.js";
import { applyOverrides } from "../../grader/course/ruling.js";
import { scale } from "../../grader/course/scale.js";

const LATE = { deadline: "2026-03-07 23:59", timeZone: "America/New_York", percentPerDay: 10 };
const after = (timing: object, late = {}, score: number | null = 600, scaleTo?: number) =>
  adjustScore({ score, maxScore: 640 }, { late: { ...LATE, ...late }, scaleTo }, timing).score;

describe("late rules", () => {
  test.each([
    ["the deadline's last second is on time", "2026-03-07 23:59:59", {}, 600],
    ["the next begins a day", "2026-03-08 00:00:00", {}, 540],
    ["a time with its own offset is converted", "2026-03-08T04:59:00Z", {}, 600],
    ["the short day on which clocks go forward is still one day", "2026-03-08 23:59:30", {}, 540],
    ["and ends at midnight", "2026-03-09 00:00:01", {}, 480],
    ["the long day on which they go back is one day too", "2026-11-01 23:59", { deadline: "2026-10-31" }, 540],
    ["an hour that comes twice is read kindly", "2026-11-01T01:15-05:00", { deadline: "2026-11-01 01:30" }, 600],
    ["a date can have its month first", "3/8/26 12:00", { dateOrder: "month-first" }, 540],
    ["or its day", "8/3/2026 12:00", { dateOrder: "day-first" }, 540],
    ["grace is free", "2026-03-08 00:14:59", { graceMinutes: 15 }, 600],
    ["but moves no later day", "2026-03-09 00:05", { graceMinutes: 15 }, 480],
    ["the cap holds", "2026-04-01 12:00", { maxPercent: 25 }, 450],
    ["nothing goes below zero", "2027-04-01 12:00", { percentOf: "total" }, 0],
    ["a share of the total costs more", "2026-03-08 12:00", { percentOf: "total" }, 536],
    ["a flat penalty stands in for a daily one", "2026-03-20 12:00", { percentPerDay: undefined, flatPercent: 5 }, 570],
  ])("%s", (_, submittedAt, late, expected) => {
    expect(after({ submittedAt }, late)).toBe(expected);
  });

  test("a mark of lateness costs the flat penalty, unless a time or an extension says otherwise", () => {
    const timings = [{}, { submittedAt: "2026-03-01" }, { extension: { days: 1 } }];
    expect(timings.map((timing) => after({ markedLate: true, ...timing }, { flatPercent: 20 }))).toEqual([
      480, 600, 600,
    ]);
  });

  test("an extension moves the deadline", () => {
    const extensions = [
      { extension: { days: 2 } },
      { extension: { days: 1.5 } },
      { extension: { hours: 1 } },
      { deadline: "9 March 2026" },
    ];
    expect(extensions.map((extension) => after({ submittedAt: "2026-03-09 23:00", ...extension }))).toEqual([
      600, 540, 480, 600,
    ]);
  });

  test("no score stays no score, and scaling rounds once", () => {
    expect(after({ submittedAt: "2026-03-08 12:00" }, {}, null)).toBeNull();
    expect(after({ submittedAt: "2026-03-08 12:00" }, {}, 604, 25)).toBe(21.23);
  });
});

test.each([
  ["2026-03-02 08:10:05.123456000 Z", "2026-03-02T08:10:05.123Z"],
  ["2026-03-02T00:10:05.123456-08:00", "2026-03-02T08:10:05.123Z"],
  ["Monday, 2 March 2026, 12:10 AM", "2026-03-01T23:10:00.000Z"],
  ["Montag, 2. März 2026, 00:10", "2026-03-01T23:10:00.000Z"],
  ["lunes, 2 de marzo de 2026, 00:10", "2026-03-01T23:10:00.000Z"],
  ["mardi 3 février 2026, 00:10", "2026-02-02T23:10:00.000Z"],
  ["2026年03月2日 星期一 00:10", "2026-03-01T23:10:00.000Z"],
  ["Mar 2, 2026 at 12pm", "2026-03-02T11:00:00.000Z"],
  ["13/3/2026 9:05", "2026-03-13T08:05:00.000Z"],
  ["2-Mar-26", "2026-03-01T23:00:00.000Z"],
  ["02.03.2026", "2026-03-01T23:00:00.000Z"],
])("%s is read", (text, iso) => {
  expect(parseTime(text, "Europe/Berlin").start.toUTC().toISO()).toBe(iso);
});

test.each([
  "2026-02-30",
  "3/2/2026",
  "26/3/14",
  "2026-03-02 13:00 pm",
  "2026-03-02 10:00 EST",
  "tomorrow",
  "2 Smarch 2026",
])("%s is refused", (text) => {
  expect(() => parseTime(text, "UTC")).toThrow(/[Ww]rite it as 2026-03-01 23:59\.$/);
});

test("scaled full marks are exact, and anything less never rounds up to them", () => {
  const cases = fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 1, max: 100_000 }), fc.nat(50));
  const property = fc.property(cases, ([maxScore, hundredths, lost]) => {
    const [total, score] = [hundredths / 100, Math.max(0, maxScore - lost)];
    const scaled = scale(score, maxScore, total);
    expect(scaled === total).toBe(score === maxScore);
    expect(Math.abs(scaled - (score * total) / maxScore)).toBeLessThan(0.0100001);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe("overrides", () => {
  const apply = (score: number | null, ...rows: object[]) => applyOverrides({ score, maxScore: 50, reasons: [] }, rows);

  test("a score replaces, adjustments add up, and each gives its reason", () => {
    expect(
      apply(
        10,
        { adjustment: 0.1, reason: "style" },
        { score: 40, reason: "Appeal." },
        { adjustment: -5, reason: "copied" },
      ),
    ).toEqual({
      score: 35.1,
      maxScore: 50,
      reasons: ["Staff set the score to 40: Appeal.", "Staff added 0.1: style.", "Staff took off 5: copied."],
    });
  });

  test("an adjustment goes above the total but not below zero, and makes no score out of none", () => {
    expect(
      [apply(50, { adjustment: 2 }), apply(1, { adjustment: -2 }), apply(null, { adjustment: 2 })].map(
        ({ score }) => score,
      ),
    ).toEqual([52, 0, null]);
  });

  test("an excusal is no zero", () => {
    expect(apply(10, { excused: true }, { score: 5 })).toMatchObject({ score: null, excused: true });
  });
});

test("never-lower keeps the earlier share of the total, and counts no override twice", () => {
  const now = { score: 40, maxScore: 100, reasons: [] };
  const before = { base: 320, score: 384, maxScore: 640 };
  expect([false, true].map((isOverridden) => keepHigher(now, before, { isOverridden }).score)).toEqual([60, 50]);
  expect(keepHigher({ ...now, score: 70 }, before)).toEqual({ ...now, score: 70 });
});
