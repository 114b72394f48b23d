// The one calculation from what the code earned to the score that goes into the gradebook.
import type { Adjusted, Result } from "../common/result.js";
import type { Settings } from "../suite/config.js";
import { type Lateness, latenessOf, type Timing } from "./late.js";
import { type Reason, sentenceOf, withCode } from "./reasons.js";
import { rounded, scale, withAdjusted } from "./scale.js";

export type Rules = Pick<Settings, "late" | "scaleTo">;

/** What an earlier batch gave, which `--never-lower` does not go below. */
export interface EarlierScore {
  /** Before staff's scores and adjustments. */
  base: number | null;
  /** After them. Null for a student who is excused. */
  score: number | null;
  maxScore: number;
}

/** Everything that can move one student's score. */
export interface Circumstances {
  timing?: Timing;
  /** What staff decided. Each is given as a reason, also where it moves no points. */
  decisions?: Reason[];
  earlier?: EarlierScore;
}

export interface Calculation extends EarlierScore {
  excused?: true;
  lateness: Lateness;
  /** In the order of the calculation. */
  reasons: Reason[];
}

export function calculate(
  earned: Pick<Result, "score" | "maxScore">,
  { late, scaleTo }: Rules,
  { timing = {}, decisions = [], earlier }: Circumstances = {},
): Calculation {
  const maxScore = scaleTo ?? earned.maxScore;
  const [given] = withCode(decisions, "score-set");
  const adjustments = withCode(decisions, "points-added");
  const isExcused = withCode(decisions, "excused", "excused-in-lms").length > 0;
  const reasons: Reason[] = [];

  // 1. Scaling. Nothing is rounded until the penalty is off, so that a score is rounded once.
  // Points that are given after scaling and still bear the penalty, such as marks by hand, belong after this step.
  let score = earned.score && (earned.score * maxScore) / earned.maxScore;
  const isFull = earned.score === earned.maxScore;

  // 2. Slip days, and then the late penalty. A student who is excused spends no slip days.
  const lateness = latenessOf(late, timing, { spendsSlipDays: !isExcused });
  if (score !== null) {
    const penalty = ((late?.percentOf === "total" ? maxScore : score) * lateness.percent) / 100;
    score = isFull && penalty === 0 ? maxScore : scale(Math.max(0, score - penalty), maxScore, maxScore);
  }
  reasons.push(...lateness.reasons);
  if (scaleTo !== undefined) reasons.push({ code: "scaled", from: earned.maxScore, to: scaleTo });

  // 3. A higher score from an earlier batch. Where staff move the score now, what they added then is left out of it.
  // `base` never holds staff's points, or the next batch would add them a second time.
  let base = score;
  if (score !== null && earlier !== undefined) {
    const rescaled = (points: number | null): number =>
      earlier.maxScore === maxScore ? (points ?? 0) : scale(points ?? 0, earlier.maxScore, maxScore);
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

  return { base, score: isExcused ? null : score, maxScore, excused: isExcused || undefined, lateness, reasons };
}

/** The calculation as `result.json` holds it. Undefined where there is nothing to tell. */
export function adjustedOf({ score, maxScore, excused, reasons }: Calculation): Adjusted | undefined {
  return reasons.length === 0 ? undefined : { score, maxScore, excused, reasons: reasons.map(sentenceOf) };
}

/** The result with late rules and scaling applied, for a submission that is graded outside a batch. */
export function adjust(result: Result, rules: Rules, timing?: Timing): Result {
  const adjusted = adjustedOf(calculate(result, rules, { timing }));
  return adjusted ? withAdjusted(result, adjusted) : result;
}
