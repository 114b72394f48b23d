// One fault can look different on every board. These rules keep its looks from being told as so many mistakes.

import { isSameError } from "../../../grader/judge/scoring/verdict.js";
import { lastSide } from "../cases/boards.js";
import type { FailedCase } from "../cases/engine-types.js";
import { tilesOf } from "../cases/geometry.js";
import { hasHistory } from "../cases/history.js";
import { USUAL_SIZE } from "../cases/size.js";
import type { Finding } from "./investigate.js";
import type { MistakeId } from "./mistakes.js";
import { failsAlike, isLeftAsGiven, movesWrongly, sharedSymptoms, symptomsOf, tilesGoAstray } from "./symptoms.js";

type Name = MistakeId | undefined;

/** A merge that the rules forbid was made. That stays true whatever else is wrong. */
const FORBIDDEN_MERGES: Name[] = ["merges-twice", "merges-across-tile", "merges-wrong-pair"];

/** Tiles went astray, and any way in which they do can bring the others with it. */
const STRAY_TILES: Name[] = [
  ...FORBIDDEN_MERGES,
  "leaves-gap",
  "misses-merge",
  "moves-onto-different-tile",
  "moves-stale-tile",
  undefined,
];

/** These make tiles go astray on most boards, so that no other fault in moving them can be told apart. */
const PERVASIVE: Name[] = ["moves-wrong-way", "swaps-column-and-row", "moves-stale-tile"];

/** Whether this failure is what the finding would lead one to expect. */
export function accountsFor(finding: Finding, failed: FailedCase): boolean {
  if (PERVASIVE.includes(finding.mistake)) return tilesGoAstray(failed);
  // A tile that is sent towards a far partner lands on whatever is in the way.
  if (finding.cause === "far-partner" && failed.fault.kind === "error") return tilesGoAstray(failed);
  if (!failsAlike(finding.failed, failed)) return false;
  if (finding.mistake === "keeps-state") return finding.sharesState === true || hasHistory(failed.case);
  if (finding.mistake === "fixed-size") return !isUsual(failed);
  if (finding.wrongSides) return finding.wrongSides.includes(lastSide(failed.case));

  const [a, b] = [finding.failed.fault, failed.fault];
  // They fail alike, so both are errors or neither is. Only the compiler needs to be told twice.
  if (a.kind === "error" && b.kind === "error") return isSameError(a.error, b.error);
  if (doesNothing(finding) && isLeftAsGiven(failed)) return true;
  const symptoms = symptomsOf(finding.failed).flat();
  const named = symptoms.filter((symptom) => symptom === finding.mistake);
  return sharedSymptoms(named.length > 0 ? named : symptoms, failed).length > 0;
}

/** Whether a failure goes north, where a fault that is known for its sides does not show. It then has a cause of its own. */
export function escapes({ wrongSides }: Finding, failed: FailedCase): boolean {
  return wrongSides?.includes("NORTH") === false && lastSide(failed.case) === "NORTH" && !hasHistory(failed.case);
}

/** Whether a new finding could come from a fault that is already known. */
export function mayBeSymptom(finding: Finding, earlier: Finding[]): boolean {
  if (finding.mistake === "fixed-size") return suspects(finding, earlier).length > 0;
  return STRAY_TILES.includes(finding.mistake) && earlier.some(({ mistake }) => STRAY_TILES.includes(mistake));
}

/** The finding, without any name that the earlier ones cast doubt on. */
export function reconcile(finding: Finding, earlier: Finding[]): Finding {
  if (!mayBeSymptom(finding, earlier)) return finding;
  const names = earlier.map(({ mistake }) => mistake);
  if (finding.mistake === "fixed-size") {
    return { ...finding, mistake: names.includes(finding.apartFromSize) ? finding.apartFromSize : undefined };
  }
  // A missed merge can leave the wrong pair to merge, but it cannot bring about a merge too many.
  const harmless: Name[] =
    finding.mistake === "merges-wrong-pair" ? FORBIDDEN_MERGES : [...FORBIDDEN_MERGES, "misses-merge"];
  const isUndoubted = names.every((name) => !STRAY_TILES.includes(name) || harmless.includes(name));
  const stands = names.includes(finding.mistake) || (FORBIDDEN_MERGES.includes(finding.mistake) && isUndoubted);
  return stands ? finding : { ...finding, mistake: undefined };
}

/** The findings on 4x4 that could also be behind a failure on another size. */
function suspects(finding: Finding, earlier: Finding[]): Finding[] {
  const { failed, apartFromSize } = finding;
  return earlier
    .filter((other) => isUsual(other.failed))
    .filter((other) => {
      if (other.mistake !== undefined && other.mistake === apartFromSize) return true;
      // A crash on 4x4 hides the cases after it, so nothing shows that the size is to blame.
      if (other.failed.fault.kind === "error") return true;
      // Tiles that go astray on 4x4 can go off a smaller board.
      const isAlike = failsAlike(other.failed, failed) || (failed.fault.kind === "error" && movesWrongly(other.failed));
      // A fault that takes several tiles to show cannot be what goes wrong with a single one.
      return isAlike && (failed.case.sides.length === 0 || tilesIn(failed) >= Math.min(2, tilesIn(other.failed)));
    });
}

/** It leaves a lone tile where it is, or says no to everything. That it also misses a pair is no news. */
function doesNothing({ failed, mistake }: Finding): boolean {
  return isLeftAsGiven(failed) && (failed.case.sides.length === 0 ? mistake === undefined : tilesIn(failed) === 1);
}

function isUsual(failed: FailedCase): boolean {
  return failed.case.board.length === USUAL_SIZE;
}

function tilesIn(failed: FailedCase): number {
  return tilesOf(failed.case.board.flat()).length;
}
