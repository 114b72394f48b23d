import type { TaskId } from "../../skeleton/checks/case.js";
import { USUAL_SIZE } from "../../skeleton/checks/size.js";
import type { FailedCase } from "../../skeleton/checks/verdict.js";
import type { Failure } from "../common/result.js";
import { boardBeforeLast, lastSide } from "./boards.js";
import { type Finding, type Inquiry, investigate } from "./investigate.js";
import { describeMistake } from "./mistakes.js";
import { failsAlike, sharedSymptoms, symptomsOf } from "./symptoms.js";

export interface Explanation {
  failure: Failure;
  sameAs?: string;
}

/** Explains the failed checks of one task in their order. A cause is found once, and then recognised. */
export class Explainer {
  private readonly findings: { check: string; finding: Finding }[] = [];

  async explain(check: string, failed: FailedCase, inquiry: Inquiry): Promise<Explanation> {
    const known = this.findings.find(({ finding }) => accountsFor(finding, failed));
    const finding = known?.finding ?? this.reconcile(await investigate(failed, inquiry));
    const first =
      known ?? this.findings.find((earlier) => finding.mistake && earlier.finding.mistake === finding.mistake);
    if (!known) this.findings.push({ check, finding });
    return { failure: toFailure(inquiry.prober.task, finding), sameAs: first?.check };
  }

  /** A case on another size is no sign of a fixed size while the same thing goes wrong on 4x4. */
  private reconcile(finding: Finding): Finding {
    if (finding.mistake !== "fixed-size") return finding;
    const usual = this.findings
      .map((earlier) => earlier.finding)
      .filter(({ failed }) => failed.case.board.length === USUAL_SIZE);
    if (finding.wrongSides && usual.some(({ mistake }) => mistake === "wrong-on-some-sides")) {
      return { ...finding, mistake: "wrong-on-some-sides" };
    }
    // A crash on 4x4 hides the cases after it, so nothing shows that the size is to blame.
    return usual.some(({ failed }) => failed.fault.kind === "error") ? { ...finding, mistake: undefined } : finding;
  }
}

function accountsFor(finding: Finding, failed: FailedCase): boolean {
  if (!failsAlike(finding.failed, failed)) return false;
  if (finding.mistake === "keeps-state") return finding.sharesState === true || failed.case.sides.length > 1;
  if (finding.mistake === "fixed-size") return failed.case.board.length !== USUAL_SIZE;
  if (finding.wrongSides) return finding.wrongSides.includes(lastSide(failed.case));

  const [a, b] = [finding.failed.fault, failed.fault];
  if (a.kind === "error" && b.kind === "error") return a.error.line === b.error.line && a.error.file === b.error.file;
  const symptoms = symptomsOf(finding.failed).flat();
  const named = symptoms.filter((symptom) => symptom === finding.mistake);
  return sharedSymptoms(named.length > 0 ? named : symptoms, failed).length > 0;
}

function toFailure(task: TaskId, { failed, mistake, wrongSides, trace, afterOtherCases }: Finding): Failure {
  const { board, startScore, sides, expected } = failed.case;
  const { fault } = failed;
  return {
    board,
    startScore,
    sides,
    before: sides.length > 1 ? boardBeforeLast(failed.case) : undefined,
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
