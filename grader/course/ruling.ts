// What staff have decided for one student, from all the rows of overrides that name them.
import type { Adjusted } from "../common/result.js";
import { plainLine } from "../common/text.js";
import { rounded } from "./scale.js";
import type { Override, OverrideColumn } from "./sheets/overrides.js";

const SINGLE = ["extension", "score", "file", "attempt", "commit"] as const satisfies OverrideColumn[];

/** Adjustments add up. Anything else can be decided only once. */
export function refuseConflicts(id: string, overrides: Override[]): void {
  for (const column of SINGLE) {
    const [first, ...others] = overrides.filter((override) => override[column] !== undefined);
    const other = others.find((override) => JSON.stringify(override[column]) !== JSON.stringify(first[column]));
    if (other) throw other.errorAt(column, `${id} is given another ${column} at ${first.place}. Keep one.`);
  }
}

export function rowWith(overrides: Override[], column: OverrideColumn): Override | undefined {
  return overrides.find((override) => override[column] !== undefined);
}

export function movesScore(overrides: Override[]): boolean {
  return overrides.some(({ score, adjustment, excused }) => (score ?? adjustment ?? excused) !== undefined);
}

/** A score replaces what late rules and scaling gave, adjustments are added to it, and an excusal ends it all. */
export function applyOverrides(adjusted: Adjusted, overrides: Override[]): Adjusted {
  const reasons = [...adjusted.reasons];
  const say = (what: string, { reason }: Override): void => {
    reasons.push(reason === undefined ? `${what}.` : `${what}: ${plainLine(reason, 500).replace(/(?<![.!?…])$/, ".")}`);
  };
  for (const column of ["file", "commit", "attempt"] as const) {
    const row = rowWith(overrides, column);
    if (row) say(`Staff chose ${column} ${plainLine(String(row[column]), 200)}`, row);
  }
  const extended = rowWith(overrides, "extension");
  if (extended && Object.keys(extended.extension ?? {}).length > 0) say("The deadline was extended", extended);

  let { score } = adjusted;
  const set = rowWith(overrides, "score");
  if (set) {
    score = rounded(Number(set.score));
    say(`Staff set the score to ${score}`, set);
  }
  for (const row of overrides) {
    if (row.adjustment === undefined || score === null) continue;
    score += row.adjustment;
    say(`Staff ${row.adjustment > 0 ? "added" : "took off"} ${rounded(Math.abs(row.adjustment))}`, row);
  }
  const excusal = rowWith(overrides, "excused");
  if (excusal) say("Excused", excusal);
  const { maxScore } = adjusted;
  if (excusal) return { score: null, maxScore, excused: true, reasons };
  return { score: score === null || score === adjusted.score ? score : Math.max(0, rounded(score)), maxScore, reasons };
}
