import type { SourceError } from "../../../grader/contracts/result.js";
import type { SourceFile } from "../../../grader/contracts/submission.js";
import type { CaseError } from "../../../grader/exercise/case.js";
import type { Explainer, Explanation, FailedCheck, Inquiry } from "../../../grader/judge/diagnosis/explainer.js";
import { lineAt } from "../../../grader/judge/diagnosis/frames.js";
import { isTimeout } from "../../../grader/judge/scoring/verdict.js";
import { lightest } from "../../../grader/judge/shrinking/weight.js";
import { boardBeforeLast, lastSide } from "../cases/boards.js";
import type { Case, Outcome, TaskId } from "../cases/case.js";
import type { Check, FailedCase } from "../cases/engine-types.js";
import type { Failure } from "../cases/failure.js";
import { hasHistory, questionOf } from "../cases/history.js";
import { weigh } from "../cases/size.js";
import { movesOf } from "../cases/trace.js";
import { gatherEvidence } from "./evidence.js";
import { type Finding, type Investigation, investigate } from "./investigate.js";
import { describeMistake } from "./mistakes.js";
import { accountsFor, escapes, mayBeSymptom, reconcile } from "./root-cause.js";
import { boardClues } from "./suspects.js";
import { failureLike } from "./symptoms.js";

interface Known {
  check: Check;
  finding: Finding;
}

/** Explains the failed checks of one task in their order. A cause is found once, and then recognised. */
export class BoardExplainer implements Explainer<Case, Outcome> {
  private readonly known: Known[] = [];
  private readonly investigations = new WeakMap<object, Investigation>();

  constructor(private readonly task: TaskId) {}

  async explain(
    { check, failed, others }: FailedCheck<Case, Outcome>,
    inquiry: Inquiry<Case, Outcome>,
  ): Promise<Explanation> {
    const explanation = (finding: Finding, same?: Known): Explanation => ({
      failure: toFailure(this.task, finding, inquiry.files),
      fault: finding.failed.fault,
      case: finding.failed.case,
      clues: (scene) =>
        boardClues(this.task, toFailure(this.task, finding, inquiry.files), finding.failed.fault, scene),
      // A hidden check is not folded under a public one, so that staff are shown its own board.
      sameAs: same?.check.hidden === check.hidden ? same.check.id : undefined,
    });
    const asKnown = async (known: Known): Promise<Explanation> => {
      if (known.check.hidden === check.hidden) return explanation(known.finding, known);
      const own = [failed, ...others()].find((each) => accountsFor(known.finding, each)) ?? failed;
      const { mistake, cause, wrongSides } = known.finding;
      const traced = await inquiry.prober.trace(own.case);
      const afterOtherCases = (traced && !failureLike(own, traced)) || undefined;
      return explanation({
        failed: own,
        mistake,
        cause,
        wrongSides,
        afterOtherCases,
        trace: afterOtherCases ? undefined : traced?.trace,
      });
    };
    const recognised = this.recognise([failed]);
    const northern = recognised && this.newFaultGoingNorth(recognised, others);
    if (recognised && !northern) return asKnown(recognised);

    const earlier = this.known.map((known) => known.finding);
    const found = await investigate(northern ?? failed, this.investigationFor(inquiry));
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

  /** Code that is wrong on some sides fails most checks for that reason, which must not hide what else they find. */
  private newFaultGoingNorth({ finding }: Known, failures: () => FailedCase[]): FailedCase | undefined {
    if (finding.wrongSides === undefined) return undefined;
    const unknown = failures().filter((failed) => escapes(finding, failed) && !this.recognise([failed]));
    return lightest(unknown, (failed) => weigh(failed.case));
  }

  private investigationFor(inquiry: Inquiry<Case, Outcome>): Investigation {
    const { prober, checks, observed } = inquiry;
    const investigation = this.investigations.get(inquiry) ?? {
      prober,
      evidence: gatherEvidence(checks, observed),
      longCases: checks.flatMap(({ cases }) => cases.filter(hasHistory)),
    };
    this.investigations.set(inquiry, investigation);
    return investigation;
  }

  /** A cause that is folded under an earlier check leads to that check, so that folds never form a chain. */
  private recognise(failures: FailedCase[]): Known | undefined {
    const match = this.known.find(({ finding }) => failures.some((failed) => accountsFor(finding, failed)));
    const first = match?.finding.mistake && this.known.find(({ finding }) => finding.mistake === match.finding.mistake);
    return match && { check: (first ?? match).check, finding: match.finding };
  }
}

function toFailure(
  task: TaskId,
  { failed, mistake, cause, wrongSides, trace, afterOtherCases }: Finding,
  files: SourceFile[],
): Failure {
  const { expected } = failed.case;
  const board = boardBeforeLast(failed.case);
  const { fault } = failed;
  const moves = movesOf(trace);
  return {
    ...questionOf(failed.case),
    before: expected.length > 1 || board !== failed.case.board ? board : undefined,
    expected: expected[fault.step],
    actual: fault.kind === "wrong" ? fault.actual : undefined,
    error: fault.kind === "error" ? withoutKind(fault.error) : undefined,
    mistake:
      mistake && describeMistake(mistake, { task, board, side: lastSide(failed.case), trace, wrongSides, cause }),
    replay:
      trace && (task === "tilt" || moves.length > 0)
        ? {
            moves: moves.map((move) => ({ ...move, code: lineAt(move, files) })),
            truncated: trace.truncated,
          }
        : undefined,
    output: trace?.output || undefined,
    afterOtherCases,
  };
}

/** An error as a result stores it. */
function withoutKind({ kind: _, ...error }: CaseError): SourceError {
  return error;
}
