export const EXIT = {
  /** Graded, whatever the score. */
  ok: 0,
  /** Below `--min-score`, or `check` failed. */
  failed: 1,
  /** The caller's mistake. */
  usage: 2,
  /** The grader's own fault. */
  fault: 3,
} as const;

/** `--min-score` is held against the points that the code earned, before scaling or penalties. */
export function exitCodeFor(scores: (number | null)[], minScore: number | undefined): number {
  if (scores.includes(null)) return EXIT.fault;
  return scores.some((score) => Number(score) < (minScore ?? 0)) ? EXIT.failed : EXIT.ok;
}
