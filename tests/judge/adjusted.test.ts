// The edges of the arithmetic between the earned score and the gradebook's, and the reasons that it gives.
import { expect, test } from "vitest";
import { adjust, adjustScore } from "../../grader/course/adjust.js";
import { keepHigher } from "../../grader/course/regrade.js";
import { applyOverrides } from "../../grader/course/ruling.js";
import { finalOf, scale, withScaling } from "../../grader/course/scale.js";

const EARNED = { score: 600, maxScore: 640 };
const LATE = { deadline: "2026-03-07 12:00", timeZone: "UTC", percentPerDay: 10 };
const SCALED = "Scaled from 640 points to 100.";

test("with no rule, or on time, nothing is adjusted", () => {
  expect(adjustScore(EARNED, {}, { markedLate: true })).toEqual({ ...EARNED, reasons: [] });
  expect(adjust(EARNED, { late: LATE }, { submittedAt: "2026-03-01" })).toBe(EARNED);
  expect(withScaling(EARNED, undefined)).toBe(EARNED);
  expect(finalOf(EARNED)).toEqual({ ...EARNED, reasons: [] });
});

test("scaling leaves the earned score beside the scaled one, and makes none out of none", () => {
  const adjusted = { score: 93.75, maxScore: 100, reasons: [SCALED] };
  expect(withScaling(EARNED, 100)).toEqual({ ...EARNED, adjusted });
  expect(finalOf(adjust(EARNED, { scaleTo: 100 }))).toEqual(adjusted);
  expect(withScaling({ ...EARNED, score: null }, 100).adjusted?.score).toBeNull();
  expect(scale(650, 640, 64)).toBe(65);
});

test("the very last moment of a deadline, and of each day after it, still counts", () => {
  const times = ["07T12:00:59.999Z", "07T12:01:00.000Z", "08T12:00:59.999Z", "08T12:01:00.000Z"];
  const scores = times.map((time) => adjustScore(EARNED, { late: LATE }, { submittedAt: `2026-03-${time}` }).score);
  expect(scores).toEqual([600, 540, 540, 480]);
});

test.each([
  [
    LATE,
    { submittedAt: "2026-03-09" },
    480,
    /^2 days late \(handed in .+, due .+\): 20% of the earned points is taken off\.$/,
  ],
  [
    { flatPercent: 5, percentOf: "total" },
    { markedLate: true, submittedAt: "2026-03-09" },
    568,
    /^Marked late: 5% of the total is taken off\.$/,
  ],
  [{}, { markedLate: true }, 600, /^Marked late: no penalty\.$/],
])("a late rule gives its reason (%#)", (late, timing, score, reason) => {
  expect(adjustScore(EARNED, { late }, timing)).toEqual({
    score,
    maxScore: 640,
    reasons: [expect.stringMatching(reason)],
  });
});

test("a deadline of one's own excuses a mark of lateness", () => {
  expect(
    adjustScore(EARNED, { late: { flatPercent: 5 } }, { markedLate: true, deadline: "2026-04-01T12:00Z" }).score,
  ).toBe(600);
});

test("never-lower says when it keeps a score, and keeps none that is missing or no higher", () => {
  const now = { score: 40, maxScore: 100, reasons: [SCALED] };
  const before = { score: 50, maxScore: 100, base: 30 };
  expect(keepHigher(now, before).reasons).toEqual([SCALED, expect.stringMatching(/50 is kept in place of 40/)]);
  for (const other of [undefined, { ...before, score: null }, { ...before, score: 40 }]) {
    expect(keepHigher(now, other)).toEqual(now);
  }
  expect(keepHigher({ ...now, score: null }, before).score).toBeNull();
});

test("overrides keep the earlier reasons, and round no score that they leave alone", () => {
  const adjusted = { score: 33.333, maxScore: 33.333, reasons: [SCALED] };
  expect(applyOverrides(adjusted, [])).toMatchObject(adjusted);
  expect(applyOverrides(adjusted, [{ excused: true }]).reasons).toEqual([SCALED, "Excused."]);
  expect(applyOverrides(adjusted, [{ extension: { days: 1 } }]).reasons).toEqual([
    SCALED,
    "The deadline was extended.",
  ]);
});
