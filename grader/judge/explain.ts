import { questionOf } from "../../skeleton/checks/calls.js";
import type { Check, TaskId } from "../../skeleton/checks/case.js";
import type { Fault } from "../../skeleton/checks/compare.js";
import { type FailedCase, isTimeout } from "../../skeleton/checks/verdict.js";
import type { Failure } from "../common/result.js";
import { boardBeforeLast } from "./boards.js";
import { type Finding, type Inquiry, investigate } from "./investigate.js";
import { describeMistake } from "./mistakes.js";
import { accountsFor, mayBeSymptom, reconcile } from "./root-cause.js";
import { failureLike } from "./symptoms.js";

export interface Explanation {
  failure: Failure;
  /** What goes wrong on the case that is shown. */
  fault: Fault;
  sameAs?: string;
}

export interface FailedCheck {
  check: Check;
  /** The smallest of its cases that went wrong. */
  failed: FailedCase;
  /** All of them. */
  others(): FailedCase[];
}

interface Known {
  check: Check;
  finding: Finding;
}

/** Explains the failed checks of one task in their order. A cause is found once, and then recognised. */
export class Explainer {
  private readonly known: Known[] = [];

  async explain({ check, failed, others }: FailedCheck, inquiry: Inquiry): Promise<Explanation> {
    const explanation = (finding: Finding, same?: Known): Explanation => ({
      failure: toFailure(inquiry.prober.task, finding),
      fault: finding.failed.fault,
      // A hidden check is not folded under a public one, so that staff are shown its own board.
      sameAs: same?.check.hidden === check.hidden ? same.check.id : undefined,
    });
    const asKnown = async (known: Known): Promise<Explanation> => {
      if (known.check.hidden === check.hidden) return explanation(known.finding, known);
      const own = [failed, ...others()].find((each) => accountsFor(known.finding, each)) ?? failed;
      const { mistake, wrongSides } = known.finding;
      const traced = await inquiry.prober.trace(own.case);
      const afterOtherCases = (traced && !failureLike(own, traced)) || undefined;
      return explanation({
        failed: own,
        mistake,
        wrongSides,
        afterOtherCases,
        trace: afterOtherCases ? undefined : traced?.trace,
      });
    };
    const recognised = this.recognise([failed]);
    if (recognised) return asKnown(recognised);

    const earlier = this.known.map((known) => known.finding);
    const found = await investigate(failed, inquiry);
    // If a known cause fails this check anyway, a new symptom may be gone once that cause is mended.
    // A timeout is always shown, since it is why the later checks were not run.
    const isDoubtful = mayBeSymptom(found, earlier) && !isTimeout(failed);
    const alsoKnown = isDoubtful ? this.recognise([found.failed, ...others()]) : undefined;
    if (alsoKnown) return asKnown(alsoKnown);

    const finding = reconcile(found, earlier);
    const namesake = finding.mistake && this.known.find((known) => known.finding.mistake === finding.mistake);
    this.known.push({ check, finding });
    return explanation(finding, namesake);
  }

  /** A cause that is folded under an earlier check leads to that check, so that folds never form a chain. */
  private recognise(failures: FailedCase[]): Known | undefined {
    const match = this.known.find(({ finding }) => failures.some((failed) => accountsFor(finding, failed)));
    const first = match?.finding.mistake && this.known.find(({ finding }) => finding.mistake === match.finding.mistake);
    return match && { check: (first ?? match).check, finding: match.finding };
  }
}

function toFailure(task: TaskId, { failed, mistake, wrongSides, trace, afterOtherCases }: Finding): Failure {
  const { expected } = failed.case;
  const board = boardBeforeLast(failed.case);
  const { fault } = failed;
  return {
    ...questionOf(failed.case),
    before: expected.length > 1 || board !== failed.case.board ? board : undefined,
    expected: expected[fault.step],
    actual: fault.kind === "wrong" ? fault.actual : undefined,
    error:
      fault.kind === "error"
        ? { message: fault.error.message, file: fault.error.file, line: fault.error.line }
        : undefined,
    mistake: mistake && describeMistake(mistake, { task, board, wrongSides }),
    replay:
      trace && (task === "tilt" || trace.moves.length > 0)
        ? { moves: trace.moves, truncated: trace.truncated }
        : undefined,
    output: trace?.output || undefined,
    afterOtherCases,
  };
}
