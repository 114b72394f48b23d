// Holds a student's score against the one that the last finished batch gave.
import type { Adjusted } from "../common/result.js";
import { scale } from "./scale.js";

/** A student's score when a batch finished, and what it rested on. */
export interface Standing {
  id: string;
  earned: number | null;
  /** After late rules and scaling, but before overrides. */
  base: number | null;
  /** Null for a student who is excused. */
  score: number | null;
  maxScore: number;
  reasons: string[];
  /** Fingerprints of the graded files, the suite and the grader. */
  work: string;
  suite: string;
  grader: string;
  /** The last batch had no such student. */
  absent?: boolean;
}

export interface Change {
  id: string;
  name?: string;
  before?: Standing;
  after?: Standing;
  why: string;
}

/** `now` is before overrides. Where there are some, they go on top, so the earlier ones are not counted as well. */
export function keepHigher(now: Adjusted, before: Standing | undefined, { isOverridden = false } = {}): Adjusted {
  if (now.score === null || before === undefined) return now;
  const best = Math.max(before.base ?? 0, isOverridden ? 0 : (before.score ?? 0));
  const earlier = before.maxScore === now.maxScore ? best : scale(best, before.maxScore, now.maxScore);
  if (earlier <= now.score) return now;
  return {
    ...now,
    score: earlier,
    reasons: [...now.reasons, `The earlier score of ${earlier} is kept in place of ${now.score}.`],
  };
}

/** Undefined where neither the earned score nor the final one changed. */
export function explainChange(before: Standing | undefined, after: Standing | undefined): string | undefined {
  if (after === undefined) return before && !before.absent ? "The submission is no longer in the class." : undefined;
  if (before === undefined) return "It had no score before.";
  if (before.score === after.score && before.maxScore === after.maxScore && before.earned === after.earned)
    return undefined;

  const causes: string[] = [];
  if (before.earned !== after.earned) {
    if (before.work !== after.work) causes.push("The graded files changed.");
    if (before.suite !== after.suite) causes.push("The checks, their points or the seed changed.");
    if (before.grader !== after.grader) causes.push("The grader changed.");
    causes.push(`The code earned ${before.earned ?? "no score"} before, and ${after.earned ?? "no score"} now.`);
  }
  const only = (some: Standing, other: Standing): string[] =>
    some.reasons.filter((reason) => !other.reasons.includes(reason));
  causes.push(
    ...only(after, before).map((reason) => `Now: ${reason}`),
    ...only(before, after).map((reason) => `No longer: ${reason}`),
  );
  return causes.join(" ") || "The checks' points changed.";
}

export function showStanding(standing: Standing | undefined): string {
  if (standing === undefined) return "no score";
  return standing.score === null ? "excused" : `${standing.score}/${standing.maxScore}`;
}
