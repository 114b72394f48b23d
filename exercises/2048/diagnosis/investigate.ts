import type { Trace } from "../../../grader/contracts/run.js";
import { isTimeout } from "../../../grader/judge/scoring/verdict.js";
import { lastSide } from "../cases/boards.js";
import type { AnsweredCase, SideName } from "../cases/case.js";
import type { FailedCase, Prober, Trial } from "../cases/engine-types.js";
import { USUAL_SIZE } from "../cases/size.js";
import { movesOf } from "../cases/trace.js";
import { shrink } from "../shrinking/shrink.js";
import { needsHistory, seeksFarPartner, sidesAtFault } from "./causes.js";
import { findConfusion } from "./directions.js";
import type { Evidence } from "./evidence.js";
import type { Cause, MistakeId } from "./mistakes.js";
import { nameSymptom } from "./naming.js";
import { failureLike, tilesGoAstray } from "./symptoms.js";

const MAX_TRIED_FOR_STATE = 12;

/** One failure, shrunk and named. */
export interface Finding {
  failed: FailedCase;
  mistake?: MistakeId;
  cause?: Cause;
  /** What the case would be named for if its size were not to blame. */
  apartFromSize?: MistakeId;
  wrongSides?: SideName[];
  trace?: Trace;
  /** What one case leaves behind changes the next. */
  sharesState?: boolean;
  /** No case was found that fails on its own. */
  afterOtherCases?: boolean;
}

export interface Investigation {
  prober: Prober;
  evidence: Evidence;
  /** Cases with a history that may be shown, on which state that is kept can show within one case. */
  longCases: AnsweredCase[];
}

export async function investigate(start: FailedCase, investigation: Investigation): Promise<Finding> {
  const { prober, evidence } = investigation;
  let shrunk = await shrink(start, prober);
  let wrongSides = await sidesAtFault(shrunk, prober, evidence);
  if (wrongSides || shrunk.case.board.length !== USUAL_SIZE) {
    shrunk = await shrink(shrunk, prober, { anySymptom: true });
    wrongSides = await sidesAtFault(shrunk, prober, evidence);
  }

  // The shrinker ran its cases side by side, so what is shown is first confirmed on its own.
  const traced = await prober.trace(shrunk.case);
  const failed = failureLike(start, traced);
  if (traced === undefined) return { failed: start };
  if (failed === undefined) return investigateState(start, investigation);
  return { failed, wrongSides, trace: traced.trace, ...(await name(failed, traced, wrongSides, investigation)) };
}

async function name(
  failed: FailedCase,
  traced: Trial & { trace?: Trace },
  wrongSides: SideName[] | undefined,
  { prober, evidence }: Investigation,
): Promise<Pick<Finding, "mistake" | "cause" | "apartFromSize">> {
  if (await needsHistory(failed, traced, prober)) return { mistake: "keeps-state" };
  const moves = movesOf(traced.trace);
  const isUsual = failed.case.board.length === USUAL_SIZE;
  const mayBeConfused = isUsual && tilesGoAstray(failed) && lastSide(failed.case) === "NORTH";
  const cause = mayBeConfused ? await findConfusion(prober) : undefined;
  if (cause) return { mistake: cause === "south" ? "moves-wrong-way" : "swaps-column-and-row", cause };

  const mistake = wrongSides ? "wrong-on-some-sides" : await nameSymptom(failed, moves, evidence, prober);
  if (!isUsual) return { mistake: "fixed-size", apartFromSize: mistake };
  const hasFarPartner = mistake === "merges-twice" && (await seeksFarPartner(failed, prober));
  return hasFarPartner ? { mistake: "merges-across-tile", cause: "far-partner" } : { mistake };
}

/** The failure came only after other cases. This looks for one that shows it alone. */
async function investigateState(start: FailedCase, investigation: Investigation): Promise<Finding> {
  const { prober, longCases } = investigation;
  // Code that is merely slow also runs out of steps only after other cases.
  if (isTimeout(start)) return { failed: start, afterOtherCases: true };

  for (const question of [start.case, ...longCases.slice(0, MAX_TRIED_FOR_STATE)]) {
    const alone = failureLike(start, await prober.alone(question));
    if (alone === undefined) continue;
    const traced = await prober.trace((await shrink(alone, prober, { alone: true, anySymptom: true })).case);
    const failed = failureLike(start, traced);
    if (traced && failed)
      return {
        failed,
        trace: traced.trace,
        sharesState: true,
        ...(await name(failed, traced, undefined, investigation)),
      };
  }
  return prober.interrupted
    ? { failed: start }
    : { failed: start, mistake: "keeps-state", sharesState: true, afterOtherCases: true };
}
