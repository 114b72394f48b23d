import type { ObservationsByCheck } from "../../../grader/judge/scoring/verdict.js";
import type { Outcome, SideName } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import type { Check } from "../cases/engine-types.js";
import { USUAL_SIZE } from "../cases/size.js";

/** What the graded run shows of a task as a whole. */
export interface Evidence {
  /** Some tilt changed its board. */
  movesTiles: boolean;
  /** The sides to which some board was rightly changed. */
  workingSides: Set<SideName>;
  /** A predicate rightly said yes to some 4x4 board. */
  findsSome: boolean;
  /** A predicate wrongly said yes to some 4x4 board. */
  raisesFalseAlarms: boolean;
}

export function gatherEvidence(checks: Check[], observed: ObservationsByCheck<Outcome>): Evidence {
  const evidence = { movesTiles: false, workingSides: new Set<SideName>(), findsSome: false, raisesFalseAlarms: false };
  for (const { id, cases } of checks) {
    observed.get(id)?.forEach(({ outcomes: [actual] }, index) => {
      const { board, sides, expected } = cases[index];
      if (actual === undefined) return;
      evidence.movesTiles ||= !sameRows(board, actual.board);
      const couldShowSide = expected[0].changed && !evidence.workingSides.has(sides[0]);
      if (couldShowSide && sameRows(expected[0].board, actual.board)) evidence.workingSides.add(sides[0]);
      if (actual.answer !== true || board.length !== USUAL_SIZE) return;
      if (expected[0].answer) evidence.findsSome = true;
      else evidence.raisesFalseAlarms = true;
    });
  }
  return evidence;
}
