import { addUp } from "../judge/scoring/points.js";
import type { Suite } from "../suite/suite.js";
import type { Proof } from "./proof.js";
import type { GradedExample } from "./prove-examples.js";

/** The exercise's rubric comes to the totals that it states, and every result to the total of the suite. */
export function provePoints(suite: Suite, graded: GradedExample[]): Proof {
  const totals = suite.tasks.map(({ checks }) => pointsOf(checks));
  const misstated = suite.exercise.tasks
    .filter(({ points, checks }) => points !== undefined && points !== pointsOf(checks))
    .map(
      ({ id, points, checks }) =>
        `The checks of ${id} come to ${pointsOf(checks)}, not ${points}. Correct fixtures/rubric.json.`,
    );
  const miscounted = graded
    .filter(({ tasks }) => addUp(tasks).maxScore !== suite.maxScore)
    .map(({ id, tasks }) => `${id} is graded out of ${addUp(tasks).maxScore}. Report this as a fault in tiltgrade.`);
  return {
    claim: `The points add up: ${totals.join(" + ")} = ${suite.maxScore}`,
    problems: [...misstated, ...miscounted],
  };
}

function pointsOf(checks: { points: number }[]): number {
  return checks.reduce((sum, { points }) => sum + points, 0);
}
