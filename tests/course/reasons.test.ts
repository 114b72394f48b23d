// Each change to an earned score comes with a sentence that says what it was.
import { expect, test } from "vitest";
import { adjust } from "../../grader/course/adjust.js";
import { explainChange, keepHigher } from "../../grader/course/regrade.js";
import { applyOverrides, movesScore, refuseConflicts } from "../../grader/course/ruling.js";
import { finalOf, scale, withScaling } from "../../grader/course/scale.js";

const RESULT = { schemaVersion: 1, id: "a", score: 600, maxScore: 640 };
const LATE = { deadline: "2026-03-07T12:00:00.000Z", timeZone: "UTC", percentPerDay: 10, flatPercent: 20 };

test.each([
  [{}, { submittedAt: "2026-03-08 13:00" }, 480, /^2 days late \(handed in .*, due .*\): 20% of the earned points is/],
  [{ percentOf: "total" }, { markedLate: true }, 472, /^Marked late: 20% of the total is taken off\.$/],
  [{ flatPercent: 0 }, { markedLate: true }, 600, /^Marked late: no penalty\.$/],
  [{ deadline: undefined }, { markedLate: true, submittedAt: "2026-01-01" }, 480, /^Marked late/],
])("late rules %j and %j give %d, and say why", (late, timing, score, reason) => {
  expect(adjust(RESULT, { late: { ...LATE, ...late } }, timing)).toEqual({
    ...RESULT,
    adjusted: { score, maxScore: 640, reasons: [expect.stringMatching(reason)] },
  });
});

test("where no rule applies, the earned score is the final one", () => {
  expect(adjust(RESULT, {}, { markedLate: true })).toBe(RESULT);
  expect(adjust(RESULT, { late: LATE }, { markedLate: true, deadline: "2026-04-01" })).toBe(RESULT);
  expect(withScaling(RESULT, undefined)).toBe(RESULT);
  expect(finalOf(RESULT)).toEqual({ score: 600, maxScore: 640, reasons: [] });
});

test("scaling alone is the same for one submission and for a class", () => {
  const adjusted = { score: 23.44, maxScore: 25, reasons: ["Scaled from 640 points to 25."] };
  expect([finalOf(withScaling(RESULT, 25)), finalOf(adjust(RESULT, { scaleTo: 25 }))]).toEqual([adjusted, adjusted]);
  expect(finalOf(withScaling({ ...RESULT, score: null }, 25)).score).toBeNull();
  expect(scale(704, 640, 25)).toBe(27.5);
});

test("an override keeps the earlier reasons and adds its own", () => {
  const rows = [{ file: "b/model.ts" }, { extension: { days: 1 }, reason: "Illness" }, { excused: true }];
  expect(applyOverrides({ score: 5, maxScore: 10, reasons: ["Scaled."] }, rows).reasons).toEqual([
    "Scaled.",
    "Staff chose file b/model.ts.",
    "The deadline was extended: Illness.",
    "Excused.",
  ]);
  const moves = [{ score: 0 }, { adjustment: -1 }, { excused: true }, { attempt: 1 }].map((row) =>
    movesScore([{}, row]),
  );
  expect(moves).toEqual([true, true, true, false]);
});

test("two overrides may agree, but not differ", () => {
  const row = (score?: number) => ({ score, place: "line 2", errorAt: (_, message) => new Error(message) });
  expect(() => refuseConflicts("a", [row(5), row(), row(5)])).not.toThrow();
  expect(() => refuseConflicts("a", [row(5), row(6)])).toThrow("a is given another score at line 2. Keep one.");
});

test("never-lower says what it kept, and makes no score out of none", () => {
  const now = { score: 40, maxScore: 100, reasons: ["Scaled."] };
  const before = { base: 40, score: 55, maxScore: 100 };
  expect(keepHigher(now, before).reasons).toEqual(["Scaled.", "The earlier score of 55 is kept in place of 40."]);
  for (const same of [
    { ...now, score: 55 },
    { ...now, score: null },
  ])
    expect(keepHigher(same, before)).toBe(same);
  expect(keepHigher(now, undefined)).toBe(now);
});

test.each([
  [{ work: "new" }, undefined],
  [{ earned: 9, work: "new" }, "The graded files changed. The code earned 5 before, and 9 now."],
  [{ earned: 9, suite: "new" }, "The checks, their points or the seed changed. The code earned 5 before, and 9 now."],
  [{ earned: null, grader: "new" }, "The grader changed. The code earned 5 before, and no score now."],
  [{ score: 4, reasons: ["Scaled.", "Excused."] }, "Now: Excused. No longer: Late."],
  [{ maxScore: 20 }, "The checks' points changed."],
])("a regrade that changes %j is explained", (change, why) => {
  const before = {
    earned: 5,
    score: 5,
    maxScore: 10,
    reasons: ["Late.", "Scaled."],
    work: "w",
    suite: "s",
    grader: "g",
  };
  expect(explainChange(before, { ...before, ...change })).toBe(why);
});
