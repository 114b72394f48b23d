// How a failure of a function or a class is explained: it is shrunk, confirmed on its own, and named.
import type { Trace } from "../contracts/run.js";
import type { FailedCase } from "../exercise/case.js";
import type { Check } from "../exercise/task.js";
import { type Clue, keptState, onlyWhenFailing, skippedWhenFailing, wrongReturn } from "../judge/diagnosis/clues.js";
import type { Explainer, Explanation, FailedCheck, Inquiry } from "../judge/diagnosis/explainer.js";
import type { Scene } from "../judge/diagnosis/scene.js";
import { failedCase, isSameError, isTimeout } from "../judge/scoring/verdict.js";
import type { Trial } from "../judge/shrinking/prober.js";
import { shrink } from "../judge/shrinking/shrink.js";
import { type CallFailure, type CallOutcome, type CallsCase, callsOf, isSequence } from "./case.js";
import { comparedPart } from "./compare.js";
import type { MistakeNamer } from "./mistakes.js";
import { comparisonOf, type Outline, type TaskOutline } from "./outline.js";
import { pastedTest } from "./pasted-test.js";
import type { CallRules } from "./rules.js";

const MAX_ROUNDS = 80;
const CANDIDATES_PER_RUN = 40;
const MAX_RUNS_PER_ROUND = 12;
const MAX_TRIED_FOR_STATE = 12;

type Failed = FailedCase<CallsCase, CallOutcome>;
type CallInquiry = Inquiry<CallsCase, CallOutcome>;

export interface Explaining {
  outline: Outline;
  task: TaskOutline;
  rules: CallRules;
  namer: MistakeNamer;
  /** Fair cases that may be smaller than this one, the boldest first. It may draw on the given checks only. */
  smallerCases(question: CallsCase, checks: Check<CallsCase, CallOutcome>[]): Iterable<CallsCase>;
}

interface Finding {
  check: Check<CallsCase, CallOutcome>;
  failed: Failed;
  mistake?: string;
  trace?: Trace;
  /** No case was found that fails on its own. */
  afterOtherCases?: true;
}

export class CallExplainer implements Explainer<CallsCase, CallOutcome> {
  private readonly findings: Finding[] = [];

  constructor(private readonly explaining: Explaining) {}

  async explain(failedCheck: FailedCheck<CallsCase, CallOutcome>, inquiry: CallInquiry): Promise<Explanation> {
    const { check, failed } = failedCheck;
    // A hidden check is not folded under a public one, so that staff are shown its own case.
    const earlier = this.findings.filter((finding) => finding.check.hidden === check.hidden);
    const { namer } = this.explaining;
    const known = this.sameCause(earlier, failed, await namer.name(failed, inquiry));
    if (known) return this.explanation(known, inquiry, known.check.id);

    const found = await this.investigate(failedCheck, inquiry);
    const finding = { check, ...found, mistake: await namer.name(found.failed, inquiry) };
    const same = this.sameCause(earlier, finding.failed, finding.mistake);
    if (same === undefined) this.findings.push(finding);
    return this.explanation(finding, inquiry, same?.check.id);
  }

  private sameCause(
    earlier: Finding[],
    { case: question, fault }: Failed,
    mistake: string | undefined,
  ): Finding | undefined {
    const keyOf = (each: CallsCase): string => JSON.stringify(callsOf(each));
    return earlier.find(({ failed, mistake: named }) => {
      if (mistake !== undefined || named !== undefined) return mistake === named;
      if (fault.kind === "error" && failed.fault.kind === "error") return isSameError(fault.error, failed.fault.error);
      return keyOf(question) === keyOf(failed.case);
    });
  }

  private async investigate(
    { failed, others }: FailedCheck<CallsCase, CallOutcome>,
    inquiry: CallInquiry,
  ): Promise<Omit<Finding, "check">> {
    // The shrinker runs its cases side by side, so what is shown is first confirmed on its own.
    const confirmed = await this.confirm(await this.shrink(failed, inquiry, false), inquiry);
    if (confirmed) return confirmed;
    if (inquiry.prober.interrupted) return { failed };

    // Code that is merely slow also runs out of steps only after other cases.
    for (const { case: question } of isTimeout(failed) ? [] : [failed, ...others().slice(-MAX_TRIED_FOR_STATE)]) {
      const alone = this.failureIn(await inquiry.prober.alone(question), failed);
      const found = alone && (await this.confirm(await this.shrink(alone, inquiry, true), inquiry));
      if (found) return found;
    }
    return { failed, afterOtherCases: true };
  }

  private async confirm(shrunk: Failed, { prober }: CallInquiry): Promise<Omit<Finding, "check"> | undefined> {
    const traced = await prober.trace(shrunk.case);
    const failed = this.failureIn(traced, shrunk);
    return failed && { failed, trace: traced?.trace };
  }

  private shrink(start: Failed, { prober, checks }: CallInquiry, alone: boolean): Promise<Failed> {
    return shrink(start, prober, {
      rounds: MAX_ROUNDS,
      alone,
      keepsOrder: true,
      candidates: (current) => inLists(this.explaining.smallerCases(current.case, checks)),
      failureIn: (trial, current) => this.failureIn(trial, current),
    });
  }

  /** A wrong result stays a wrong result while it is shrunk, and an error stays the same error. */
  private failureIn(trial: Trial<CallsCase, CallOutcome> | undefined, { fault }: Failed): Failed | undefined {
    const { rules } = this.explaining;
    const failed = trial && failedCase(rules, trial.case, trial.observation, rules.fields);
    if (failed?.fault.kind !== "error") return fault.kind === "wrong" ? failed : undefined;
    return fault.kind === "error" && failed.fault.error.kind === fault.error.kind ? failed : undefined;
  }

  private explanation(finding: Finding, { files }: CallInquiry, sameAs: string | undefined): Explanation {
    const { outline, task } = this.explaining;
    const failure = failureOf(finding, this.explaining);
    const test = finding.afterOtherCases
      ? undefined
      : pastedTest(failure, { outline, task, files, trace: finding.trace });
    const withTest: CallFailure = { ...failure, test };
    const { case: question, fault } = finding.failed;
    const name = callsOf(question)[fault.step].method || task.id;
    const clues = (scene: Scene): Clue[] => [
      ...(finding.afterOtherCases ? keptState(scene) : []),
      ...onlyWhenFailing(scene),
      ...skippedWhenFailing(scene),
      ...(fault.kind === "wrong" && !finding.afterOtherCases ? wrongReturn(scene, name) : []),
    ];
    return { failure: withTest, fault, sameAs, case: question, clues };
  }
}

function failureOf({ failed, mistake, trace, afterOtherCases }: Finding, { outline, task }: Explaining): CallFailure {
  const { case: question, fault } = failed;
  const calls = callsOf(question);
  const { method } = calls[fault.step];
  const { tolerance, anyOrder, throws } = comparisonOf(task, method);
  // Where the reference threw is no business of a student's.
  const rightAt = (step: number): CallOutcome => {
    const { threw, ...outcome } = comparedPart(
      task,
      calls[step].method,
      question.expected[step],
      question.expected[step],
    );
    return { ...outcome, threw: threw && { name: threw.name, message: threw.message } };
  };
  const withOutcome = (step: number): CallOutcome => (step < fault.step ? { ...rightAt(step), args: undefined } : {});
  const { kind: _, ...error } = fault.kind === "error" ? fault.error : { kind: "", message: "" };
  return {
    ...(isSequence(question)
      ? { calls: calls.map((call, step) => ({ ...call, ...withOutcome(step), args: call.args })) }
      : { args: question.args }),
    subject: task.class ?? task.id,
    expected: rightAt(fault.step),
    actual:
      fault.kind === "wrong" ? comparedPart(task, method, fault.actual, question.expected[fault.step]) : undefined,
    tolerance,
    anyOrder: anyOrder || undefined,
    throws: throws || undefined,
    error: fault.kind === "error" ? error : undefined,
    mistake: mistake === undefined ? undefined : { id: mistake, message: outline.mistakes[mistake] },
    output: trace?.output || undefined,
    afterOtherCases,
  };
}

function* inLists(cases: Iterable<CallsCase>): Iterable<CallsCase[]> {
  let list: CallsCase[] = [];
  let lists = 0;
  for (const question of cases) {
    if (list.push(question) < CANDIDATES_PER_RUN) continue;
    yield list;
    if (++lists === MAX_RUNS_PER_ROUND) return;
    list = [];
  }
  yield list;
}
