// Names a mistake from what the code did, never from its text. Where the evidence is mixed it gives no name.

import { boardBeforeLast } from "../cases/boards.js";
import type { FailedCase, Prober } from "../cases/engine-types.js";
import type { Move } from "../cases/failure.js";
import { holds, PIECES } from "../cases/pieces.js";
import { looksForEqualTiles, tripsOverGaps } from "./causes.js";
import type { Evidence } from "./evidence.js";
import { isMistakeId, type MistakeId } from "./mistakes.js";
import { firstStaleMove, jumpsToMerge } from "./moves.js";
import { isLeftAsGiven, movesWrongly, type Symptom, symptomsOf } from "./symptoms.js";

/** The mistake that a shrunk case shows by itself. */
export async function nameSymptom(
  failed: FailedCase,
  moves: Move[],
  evidence: Evidence,
  prober: Prober,
): Promise<MistakeId | undefined> {
  const likeliest = new Set(symptomsOf(failed).map((fitting) => choose(fitting, failed, moves)));
  const [symptom] = likeliest;
  if (movesWrongly(failed)) {
    const isIdle = !evidence.movesTiles && isLeftAsGiven(failed) && moves.every(({ effect }) => effect === "stayed");
    if (isIdle) return "moves-nothing";
    if (likeliest.has("unexplained") && firstStaleMove(moves)) return "moves-stale-tile";
  }
  if (likeliest.size !== 1) return undefined;
  if (symptom === "unexplained" && (await tripsOverGaps(failed, prober))) return "reads-empty-cell";
  if (symptom === "leaves-gap" || symptom === "misses-merge") return evidence.movesTiles ? symptom : undefined;
  return isMistakeId(symptom) ? symptom : nameWrongAnswer(failed, symptom, evidence, prober);
}

/** Some boards can come from a second merge or from a jump. The moves tell which it was. */
function choose(fitting: Symptom[], failed: FailedCase, moves: Move[]): Symptom {
  const isOpen = fitting.includes("merges-twice") && fitting.includes("merges-across-tile");
  if (!isOpen || !moves.some(({ effect }) => effect === "merged")) return fitting[0];
  return jumpsToMerge(moves, boardBeforeLast(failed.case)) ? "merges-across-tile" : "merges-twice";
}

async function nameWrongAnswer(
  failed: FailedCase,
  symptom: Symptom,
  { findsSome, raisesFalseAlarms }: Evidence,
  prober: Prober,
): Promise<MistakeId | undefined> {
  // A constant or an inverted answer overlooks nothing in particular.
  if (symptom === "unexplained" || !findsSome) return undefined;
  // On a full board every move is a pair. The symptom cannot tell, since a variant may play on with a 2048.
  const isAboutPairs = prober.task.id === "atLeastOneMoveExists" && !holds(boardBeforeLast(failed.case), PIECES.gap);
  if (!raisesFalseAlarms && symptom !== "false-alarm") return isAboutPairs ? "misses-pairs" : "misses-cells";
  // Code that compares the wrong cells also misses some right ones.
  return isAboutPairs && (await looksForEqualTiles(failed, prober)) ? "counts-non-neighbours" : undefined;
}
