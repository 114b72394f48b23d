import { count } from "../../common/text.js";
import { addUp } from "../../judge/scoring.js";
import type { Fixture } from "../../suite/fixtures.js";
import type { RubricTask } from "../../suite/rubric.js";
import type { Suite } from "../../suite/suite.js";
import type { Proof } from "./proof.js";
import type { Graded } from "./prove-examples.js";

/** A fixture that contradicts the reference is refused as it is read, with exit code 2, so these agree. */
export function proveFixtures(fixtures: Fixture[]): Proof {
  return { claim: `The ${count(fixtures.length, "fixture")} agree with the reference`, problems: [] };
}

/** The kit's rubric comes to the totals that it states, and every result to the total of the suite. */
export function provePoints(rubric: RubricTask[], suite: Suite, graded: Graded[]): Proof {
  const totals = suite.tasks.map(({ checks }) => pointsOf(checks));
  const misstated = rubric
    .filter(({ points, checks }) => points !== pointsOf(checks))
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
