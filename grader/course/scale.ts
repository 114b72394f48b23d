import type { Result } from "../common/result.js";

/** To two decimals. Full marks are exact, and anything less never rounds up to them. */
export function scale(score: number, maxScore: number, total: number): number {
  if (score >= maxScore) return score === maxScore ? total : Math.round((100 * score * total) / maxScore) / 100;
  const hundredths = Math.round((100 * score * total) / maxScore);
  return Math.min(hundredths, Math.ceil(100 * total - 1e-6) - 1) / 100;
}

export function withScaling(result: Result, total: number | undefined): Result {
  if (total === undefined) return result;
  const { schemaVersion, id, language, score, maxScore, ...rest } = result;
  const scaled = score === null ? null : scale(score, maxScore, total);
  const adjusted = { score: scaled, maxScore: total, reasons: [`Scaled from ${maxScore} points to ${total}.`] };
  return { schemaVersion, id, language, score, maxScore, adjusted, ...rest };
}
