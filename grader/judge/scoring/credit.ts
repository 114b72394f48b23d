import type { Check } from "../../exercise/task.js";
import type { Verdict } from "./verdict.js";

/**
 * A credited check reads as passed, so the checks that it blocks would be lost with no reason in sight.
 * The first of them takes over its failure, and blocks the rest. No points change hands.
 */
export function passOnFailures(checks: Check[], decided: Map<string, Verdict>): Map<string, Verdict> {
  const verdicts = new Map(decided);
  for (const blocker of checks.filter(({ credited }) => credited)) {
    const verdict = verdicts.get(blocker.id);
    // The case of a hidden check may only go to another hidden one.
    const blocked = checks.filter(({ id, credited, hidden }) => {
      const own = verdicts.get(id);
      return own?.kind === "blocked" && own.blockedBy === blocker.id && !credited && (hidden || !blocker.hidden);
    });
    const heir = blocked.find(({ hidden }) => !hidden) ?? blocked[0];
    if (verdict?.kind !== "failed" || heir === undefined) continue;
    for (const { id } of blocked) verdicts.set(id, id === heir.id ? verdict : { kind: "blocked", blockedBy: heir.id });
  }
  return verdicts;
}
