// Pairs a check's cases with their controls: cases of other checks that ask for a part of the same thing.
// Where a control goes wrong too, the case says nothing about its own check. `judge/scoring/verdict.ts` decides that.
import type { TaskDefinition } from "../exercise/exercise.js";
import type { Check, Excuser } from "../exercise/task.js";

/**
 * Only a check that costs points can excuse another, so that a wrong solution never gets full marks.
 * A hidden check excuses no public one, so that the local tests give the same points.
 */
export function excusersOf(task: TaskDefinition, check: Check, others: Check[]): Excuser[] {
  // On the other fields, a case whose main field is wrong is passed over anyway.
  const cases = check.fields.includes(task.rules.fields[0]) ? check.cases : [];
  const covered = cases.map((question) => new Set(task.partsOf?.(question, true)));
  return others
    .filter(({ points, credited, hidden }) => points > 0 && !credited && (check.hidden || !hidden))
    .map(({ id, cases: candidates }) => {
      const asked = covered.length > 0 ? candidates.map((candidate) => task.partsOf?.(candidate, false) ?? []) : [];
      const controls = covered.map((parts) =>
        asked.flatMap((own, at) => (own.length > 0 && own.every((part) => parts.has(part)) ? at : [])),
      );
      return { id, controls };
    });
}
