import type { Adjusted, Result } from "../common/result.js";

/** To two decimals, halves up. The noise of binary fractions is dropped first: 1.005 is stored as 1.00499…. */
export function rounded(points: number): number {
  return Math.round(Number((100 * points).toPrecision(13))) / 100;
}

/** To two decimals. Full marks are exact, and anything less never rounds up to them. */
export function scale(score: number, maxScore: number, total: number): number {
  if (score === maxScore) return total;
  const scaled = rounded((score * total) / maxScore);
  return score > maxScore ? scaled : Math.min(scaled, (Math.ceil(100 * total - 1e-6) - 1) / 100);
}

/** The score that goes into the gradebook. */
export function finalOf(result: Pick<Result, "score" | "maxScore" | "adjusted">): Adjusted {
  return result.adjusted ?? { score: result.score, maxScore: result.maxScore, reasons: [] };
}

export function scalingReason(maxScore: number, total: number): string {
  return `Scaled from ${maxScore} points to ${total}.`;
}

export function withScaling(result: Result, total: number | undefined): Result {
  if (total === undefined) return result;
  const score = result.score === null ? null : scale(result.score, result.maxScore, total);
  return withAdjusted(result, { score, maxScore: total, reasons: [scalingReason(result.maxScore, total)] });
}

/** `adjusted` stands next to the earned score, where a reader of the file looks for it. */
export function withAdjusted(result: Result, adjusted: Adjusted | undefined): Result {
  const { schemaVersion, id, name, language, score, maxScore, adjusted: _earlier, ...rest } = result;
  return { schemaVersion, id, name, language, score, maxScore, adjusted, ...rest };
}
