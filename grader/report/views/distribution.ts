import type { ResultRow } from "../../contracts/result.js";

const BANDS = 10;

/** The tenth that an earned score falls in. Full marks have a band of their own, the last. */
export function bandOf({ score, maxScore }: ResultRow): number | undefined {
  if (score === null) return undefined;
  return score >= maxScore ? BANDS : Math.floor((BANDS * score) / maxScore);
}

/** Of earned scores. A submission without a score is left out, and never counted as 0. */
export function distributionView(rows: ResultRow[]): object | undefined {
  // Points out of different totals cannot be averaged, so they are then taken as percentages.
  const isOneTotal = rows.every(({ maxScore }) => maxScore === rows[0].maxScore);
  const scores = rows
    .flatMap(({ score, maxScore }) => (score === null ? [] : isOneTotal ? score : (100 * score) / (maxScore || 1)))
    .sort((a, b) => a - b);
  if (scores.length === 0) return undefined;
  const counts = Array.from({ length: BANDS + 1 }, (_, band) => rows.filter((row) => bandOf(row) === band).length);
  const middle = (scores.length - 1) / 2;
  const toTenths = (sum: number, count: number): number => Math.floor((10 * sum) / count) / 10;
  return {
    unit: isOneTotal ? `/${rows[0].maxScore}` : "%",
    mean: toTenths(
      scores.reduce((sum, score) => sum + score, 0),
      scores.length,
    ),
    median: toTenths(scores[Math.floor(middle)] + scores[Math.ceil(middle)], 2),
    full: counts[BANDS],
    ungraded: rows.length - scores.length,
    bands: counts.map((count, band) => ({
      count,
      tag: `b${band}`,
      from: (100 * band) / BANDS,
      label: band === BANDS ? "Full marks" : `${(100 * band) / BANDS}% to under ${(100 * (band + 1)) / BANDS}%`,
      height: Math.ceil((100 * count) / Math.max(...counts)),
      full: band === BANDS,
    })),
  };
}
