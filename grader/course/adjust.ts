import type { Adjusted, Result } from "../common/result.js";
import type { Settings } from "../suite/config.js";
import { penaltyFor, type Timing } from "./late.js";
import { rounded, scale, scalingReason, withAdjusted } from "./scale.js";

export type Earned = Pick<Result, "score" | "maxScore">;
export type Rules = Pick<Settings, "late" | "scaleTo">;

/** The result with late rules and scaling in `adjusted`, which stays absent where neither applies. */
export function adjust(result: Result, rules: Rules, timing: Timing = {}): Result {
  const adjusted = adjustScore(result, rules, timing);
  return adjusted.reasons.length === 0 ? result : withAdjusted(result, adjusted);
}

/** It rounds once, after both the penalty and the scaling. */
export function adjustScore({ score, maxScore }: Earned, { late, scaleTo }: Rules, timing: Timing): Adjusted {
  const penalty = penaltyFor(late, timing);
  const percent = penalty?.percent ?? 0;
  const ofTotal = late?.percentOf === "total";
  const cost =
    percent === 0 ? "no penalty" : `${rounded(percent)}% of the ${ofTotal ? "total" : "earned points"} is taken off`;
  const reasons = [
    ...(penalty ? [`${penalty.cause}: ${cost}.`] : []),
    ...(scaleTo === undefined ? [] : [scalingReason(maxScore, scaleTo)]),
  ];
  const total = scaleTo ?? maxScore;
  if (score === null) return { score, maxScore: total, reasons };
  const left = Math.max(0, score - ((ofTotal ? maxScore : score) * percent) / 100);
  return { score: scale(left, maxScore, total), maxScore: total, reasons };
}
