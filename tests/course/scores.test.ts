// The arithmetic between the earned score and the gradebook's.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adjust, adjustedOf, calculate } from "../../grader/course/adjust.js";
import { explainChange } from "../../grader/course/regrade.js";
import { finalOf, scale, withScaling } from "../../grader/course/scale.js";
import { parseTime } from "../../grader/time/time.js";

const LATE = { deadline: "2026-03-07 23:59", timeZone: "America/New_York", percentPerDay: 10 };
const NO_RATE = { percentPerDay: undefined };
const EARNED = { score: 600, maxScore: 640 };
const after = (timing: object, late = {}, score: number | null = 600, scaleTo?: number) =>
  calculate({ score, maxScore: 640 }, { late: { ...LATE, ...late }, scaleTo }, { timing }).score;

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
    ["an hour begun costs its share", "2026-03-08 00:00:00", { ...NO_RATE, percentPerHour: 2 }, 588],
    ["to its last second", "2026-03-08 00:59:59", { ...NO_RATE, percentPerHour: 2 }, 588],
    ["an hour that the clocks skip costs nothing", "2026-03-08 03:30", { ...NO_RATE, percentPerHour: 2 }, 564],
    ["a list gives each day's whole penalty", "2026-03-09 12:00", { ...NO_RATE, percentByDay: [10, 25, 50] }, 450],
    ["and its last holds from then on", "2026-04-09 12:00", { ...NO_RATE, percentByDay: [10, 25, 50] }, 300],
    ["slip days are spent before any penalty", "2026-03-09 12:00", { slipDays: 2 }, 600],
    ["which counts from their end", "2026-03-10 12:00", { slipDays: 2 }, 540],
    ["also by the hour", "2026-03-09 01:30", { ...NO_RATE, slipDays: 1, percentPerHour: 5 }, 540],
    ["and in a list", "2026-03-09 12:00", { ...NO_RATE, slipDays: 1, percentByDay: [5, 50] }, 570],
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

  test("a due date in the LMS counts where it is later or the only one, and a group has its latest deadline", () => {
    const submittedAt = "2026-03-09 23:00";
    expect([
      after({ submittedAt, dueAt: "2026-03-10" }),
      after({ submittedAt, dueAt: "2026-03-01" }),
      after({ submittedAt, dueAt: "2026-03-08" }, { deadline: undefined }),
      after({ submittedAt, partners: [{}, { extension: { days: 2 } }] }),
    ]).toEqual([600, 480, 540, 600]);
  });

  test("the very last moment of a deadline, and of each day after it, still counts", () => {
    const times = ["07T12:00:59.999Z", "07T12:01:00.000Z", "08T12:00:59.999Z", "08T12:01:00.000Z"];
    const late = { deadline: "2026-03-07 12:00", timeZone: "UTC" };
    expect(times.map((time) => after({ submittedAt: `2026-03-${time}` }, late))).toEqual([600, 540, 540, 480]);
  });

  test("no slip day is lost or made, and later work never scores more", () => {
    const cases = fc.tuple(fc.nat(5), fc.nat(10 * 24 * 60), fc.nat(24 * 60));
    const property = fc.property(cases, ([slipDays, minutes, more]) => {
      const [first, second] = [minutes, minutes + more].map((offset) => {
        const submittedAt = new Date(Date.UTC(2026, 2, 6, 0, offset)).toISOString();
        return calculate(EARNED, { late: LATE }, { timing: { submittedAt, slipDays } });
      });
      const { daysLate, slipDaysUsed, slipDaysLeft, percent } = first.lateness;
      expect([slipDaysUsed + slipDaysLeft, slipDaysUsed + percent / 10]).toEqual([slipDays, daysLate]);
      expect(second.score).toBeLessThanOrEqual(first.score);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test.each([
    [
      {},
      { submittedAt: "2026-03-09" },
      [/^2 days late \(handed in .+, due .+\): 20% of the earned points is taken off\.$/],
    ],
    [
      { slipDays: 1 },
      { submittedAt: "2026-03-09" },
      [/^1 slip day used .*; 0 left\.$/, /^1 day late .*due 2026-03-08/],
    ],
    [{ flatPercent: 5, percentOf: "total" }, { markedLate: true }, [/^Marked late: 5% of the total is taken off\.$/]],
    [{}, { markedLate: true }, [/^Marked late: no penalty\.$/]],
  ])("%j and %j give their reasons", (late, timing, reasons) => {
    const { adjusted } = adjust(EARNED, { late: { ...LATE, ...late } }, timing);
    expect(adjusted.reasons).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
  });

  test("where no rule applies, the earned score is the final one", () => {
    expect(adjust(EARNED, {}, { markedLate: true })).toBe(EARNED);
    expect(adjust(EARNED, { late: LATE }, { submittedAt: "2026-03-01" })).toBe(EARNED);
    expect(finalOf(withScaling(EARNED, undefined))).toEqual({ ...EARNED, reasons: [] });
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

test("scaling alone is the same for one submission and for a class", () => {
  const cases = fc.tuple(fc.option(fc.nat(640)), fc.integer({ min: 1, max: 100_000 }));
  const property = fc.property(cases, ([score, thousandths]) => {
    const [result, scaleTo] = [{ score, maxScore: 640 }, thousandths / 1000];
    expect(finalOf(adjust(result, { scaleTo }))).toEqual(finalOf(withScaling(result, scaleTo)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(withScaling(EARNED, 25).adjusted).toMatchObject({
    score: 23.44,
    maxScore: 25,
    reasons: ["Scaled from 640 points to 25."],
  });
});

const added = (points: number, note?: string) => ({ code: "points-added", points, note });

describe("staff's decisions", () => {
  const apply = (score: number | null, ...decisions: object[]) => calculate({ score, maxScore: 50 }, {}, { decisions });

  test("a score replaces, adjustments add up, and each gives its reason", () => {
    const given = { code: "score-set", score: 40, note: "Appeal." };
    expect(adjustedOf(apply(10, given, added(0.1, "style"), added(-5, "copied")))).toMatchObject({
      score: 35.1,
      maxScore: 50,
      reasons: ["Staff set the score to 40: Appeal.", "Staff added 0.1: style.", "Staff took off 5: copied."],
    });
  });

  test("an adjustment goes above the total but not below zero, and makes no score out of none", () => {
    expect([apply(50, added(2)), apply(1, added(-2)), apply(null, added(2))].map(({ score }) => score)).toEqual([
      52,
      0,
      null,
    ]);
  });

  test("an excusal is no zero, and spends no slip days", () => {
    const circumstances = { timing: { submittedAt: "2026-03-09", slipDays: 3 }, decisions: [{ code: "excused" }] };
    expect(calculate(EARNED, { late: LATE }, circumstances)).toMatchObject({
      score: null,
      excused: true,
      lateness: { slipDaysUsed: 0, slipDaysLeft: 3 },
    });
  });
});

describe("never-lower", () => {
  const keep = (score: number | null, earlier: object, ...decisions: object[]) =>
    calculate({ score, maxScore: 100 }, {}, { earlier, decisions });

  test("keeps the earlier share of the total, says so, and makes no score out of none", () => {
    const earlier = { base: 320, score: 384, maxScore: 640 };
    expect([keep(40, earlier), keep(70, earlier), keep(null, earlier)].map(({ score }) => score)).toEqual([
      60,
      70,
      null,
    ]);
    expect(adjustedOf(keep(40, earlier)).reasons).toEqual(["The earlier score of 60 is kept in place of 40."]);
    expect(adjustedOf(keep(60, earlier))).toBeUndefined();
  });

  test("counts an adjustment once, however often it is left out and given again", () => {
    fc.assert(
      fc.property(fc.array(fc.boolean()), (runs) => {
        let last = keep(50, undefined, added(20));
        for (const isGiven of runs) last = keep(50, last, ...(isGiven ? [added(20)] : []));
        expect(last.score).toBe(70);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

const RECORD = {
  ...{ earned: 5, score: 5, maxScore: 10, work: "w", suite: "s", grader: "g" },
  reasons: ["Late.", "Scaled."],
  codes: [{ code: "marked-late" }, { code: "scaled" }],
};

test.each([
  [{ work: "new" }, undefined],
  [{ earned: 9, work: "new" }, "The graded files changed. The code earned 5 before, and 9 now."],
  [{ earned: 9, suite: "new" }, "The checks, their points or the seed changed. The code earned 5 before, and 9 now."],
  [{ earned: null, grader: "new" }, "The grader changed. The code earned 5 before, and no score now."],
  [
    { score: 4, reasons: ["Scaled, in other words.", "Excused."], codes: [{ code: "scaled" }, { code: "excused" }] },
    "Now: Excused. No longer: Late.",
  ],
  [{ maxScore: 20 }, "The checks' points changed."],
])("a regrade that changes %j is explained", (change, why) => {
  expect(explainChange(RECORD, { ...RECORD, ...change })).toBe(why);
});
