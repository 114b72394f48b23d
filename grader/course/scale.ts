import type { Adjusted, Result } from "../contracts/result.js";
import { messageOf, type Reason, sentenceOf } from "./reasons.js";

/** Rounds to two decimals, halves up. The noise of binary fractions is dropped first: 1.005 is stored as 1.00499…. */
export function rounded(points: number): number {
  return Math.round(Number((100 * points).toPrecision(13))) / 100;
}

/** A score out of another total, to two decimals. Full marks are exact, and anything less never rounds up to them. */
export function scale(score: number, maxScore: number, total: number): number {
  if (score === maxScore) return total;
  const scaled = rounded((score * total) / maxScore);
  return score > maxScore ? scaled : Math.min(scaled, (Math.ceil(100 * total - 1e-6) - 1) / 100);
}

/** A total with more points added, without the noise of binary fractions. */
export function totalWith(total: number, more: number[]): number {
  return more.reduce((sum, points) => Number((sum + points).toPrecision(13)), total);
}

/** The score that goes into the gradebook. */
export function finalOf(result: Pick<Result, "score" | "maxScore" | "adjusted">): Adjusted {
  return result.adjusted ?? { score: result.score, maxScore: result.maxScore, reasons: [] };
}

/** The result of one submission outside a class, where scaling is the only adjustment. */
export function withScaling(result: Result, total: number | undefined): Result {
  if (total === undefined) return result;
  const score = result.score === null ? null : scale(result.score, result.maxScore, total);
  const reason: Reason = { code: "scaled", from: result.maxScore, to: total };
  return withAdjusted(result, {
    score,
    maxScore: total,
    reasons: [sentenceOf(reason)],
    reasonCodes: [messageOf(reason)],
  });
}

/** Sets `adjusted`. It stands next to the earned score, where a reader of the file looks for it. */
export function withAdjusted(result: Result, adjusted: Adjusted | undefined): Result {
  const { schemaVersion, id, name, language, term, score, maxScore, adjusted: _earlier, ...rest } = result;
  return { schemaVersion, id, name, language, term, score, maxScore, adjusted, ...rest };
}
