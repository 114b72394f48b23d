// The one calculation from what the code earned to the score that goes into the gradebook.
import type { Adjusted, Mark, Result } from "../contracts/result.js";
import type { Settings } from "../suite/config.js";
import { type Lateness, latenessOf, type Timing } from "./late.js";
import { messageOf, type Reason, sentenceOf, withCode } from "./reasons.js";
import { rounded, scale, totalWith, withAdjusted } from "./scale.js";

export type Rules = Pick<Settings, "late" | "scaleTo">;

/** What an earlier batch gave, which `--never-lower` does not go below. */
export interface EarlierScore {
  /** Before staff's scores and adjustments. */
  base: number | null;
  /** After them. Null for a student who is excused. */
  score: number | null;
  maxScore: number;
  /** How much of both scores came from marks and comments, and the total without them. */
  byHand?: { points: number; codeMax: number };
}

/** Everything that can move one student's score. */
export interface Circumstances {
  timing?: Timing;
  /** What staff decided. Each is given as a reason, also where it moves no points. */
  decisions?: Reason[];
  earlier?: EarlierScore;
  /** Absent outside a batch, where only the code is graded. */
  marking?: { marks: Mark[]; commentPoints: number; notes: string[] };
}

export interface Calculation extends EarlierScore {
  excused?: true;
  /** The marks that the score still waits for. */
  unmarked: Mark[];
  lateness: Lateness;
  /** In the order of the calculation. */
  reasons: Reason[];
}

export function calculate(
  earned: Pick<Result, "score" | "maxScore">,
  { late, scaleTo }: Rules,
  { timing = {}, decisions = [], earlier, marking }: Circumstances = {},
): Calculation {
  const { marks = [], commentPoints = 0, notes = [] } = marking ?? {};
  const codeMax = scaleTo ?? earned.maxScore;
  const maxScore = totalWith(
    codeMax,
    marks.map((mark) => mark.maxScore),
  );
  const [given] = withCode(decisions, "score-set");
  const adjustments = withCode(decisions, "points-added");
  const isExcused = withCode(decisions, "excused", "excused-in-lms").length > 0;
  const reasons: Reason[] = [];

  // 1. Scaling, and the points given by hand. Nothing is rounded until the penalty is off, so that it happens once.
  const isFull = earned.score === earned.maxScore;
  const scaled = isFull ? codeMax : earned.score && (earned.score * codeMax) / earned.maxScore;
  const handPoints = marks.reduce((sum, mark) => sum + (mark.score ?? 0), commentPoints);
  const unmarked = given || isExcused ? [] : marks.filter((mark) => mark.score === null);

  // 2. Slip days, and then the late penalty. A student who is excused spends no slip days.
  const lateness = latenessOf(late, timing, { spendsSlipDays: !isExcused });
  const afterPenalty = (points: number): number => {
    const penalty = ((late?.percentOf === "total" ? maxScore : points) * lateness.percent) / 100;
    const left = Math.max(0, points - penalty);
    return Math.abs(left - maxScore) < 1e-9 ? maxScore : scale(left, maxScore, maxScore);
  };
  let score = scaled === null ? null : afterPenalty(scaled + handPoints);
  const fromHand = scaled === null ? 0 : Number(score) - afterPenalty(scaled);
  reasons.push(...lateness.reasons);
  if (scaleTo !== undefined) reasons.push({ code: "scaled", from: earned.maxScore, to: scaleTo });
  for (const mark of marks) {
    if (mark.score !== null) reasons.push({ code: "marked", title: mark.title, score: mark.score, of: mark.maxScore });
    else if (unmarked.includes(mark)) reasons.push({ code: "unmarked", title: mark.title, of: mark.maxScore });
  }
  reasons.push(...notes.map((note): Reason => ({ code: "mark-noted", note })));
  if (commentPoints !== 0) reasons.push({ code: "comment-points", points: commentPoints });

  // 3. A higher score from an earlier batch. Where staff move the score now, what they added then is left out of it.
  // `base` never holds staff's adjustments, or the next batch would add them a second time. Points given by hand are
  // always today's, so that a mark can be corrected downwards.
  let base = score;
  if (score !== null && earlier !== undefined) {
    const { points: thenFromHand, codeMax: thenMax } = earlier.byHand ?? { points: 0, codeMax: earlier.maxScore };
    const rescaled = (points: number | null): number => {
      const fromCode = Math.max(0, (points ?? 0) - thenFromHand);
      const now = thenMax === codeMax ? fromCode : scale(fromCode, thenMax, codeMax);
      return fromHand === 0 && thenFromHand === 0 ? now : rounded(now + fromHand);
    };
    base = Math.max(score, rescaled(earlier.base));
    const kept = given || adjustments.length > 0 || isExcused ? base : Math.max(base, rescaled(earlier.score));
    if (kept > score) reasons.push({ code: "earlier-kept", earlier: kept, now: score });
    score = kept;
  }

  // 4. Staff's decisions: a score replaces all of the above, adjustments are added, and an excusal leaves no score.
  if (given) score = given.score;
  const added = adjustments.reduce((sum, { points }) => sum + points, 0);
  if (score !== null && added !== 0) score = Math.max(0, rounded(score + added));
  reasons.push(...decisions.filter(({ code }) => code !== "points-added" || score !== null));

  const byHand = marks.length > 0 || commentPoints !== 0 ? { points: fromHand, codeMax } : undefined;
  const excused = isExcused || undefined;
  return { base, score: isExcused ? null : score, maxScore, byHand, excused, unmarked, lateness, reasons };
}

/** The calculation as `result.json` holds it. Undefined where there is nothing to tell. */
export function adjustedOf({ score, maxScore, excused, reasons }: Calculation): Adjusted | undefined {
  return reasons.length === 0
    ? undefined
    : { score, maxScore, excused, reasons: reasons.map(sentenceOf), reasonCodes: reasons.map(messageOf) };
}

/** The result with late rules and scaling applied, for a submission that is graded outside a batch. */
export function adjust(result: Result, rules: Rules, timing?: Timing): Result {
  const adjusted = adjustedOf(calculate(result, rules, { timing }));
  return adjusted ? withAdjusted(result, adjusted) : result;
}
