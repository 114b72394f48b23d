// Mistakes by example: a submission gets the name of a wrong example if it goes wrong where that does, and as that does.
// Only behaviour is compared, so a TypeScript example names a Java submission too. In doubt, there is no name.
import type { AnsweredCase, FailedCase, Fault, Observation } from "../exercise/case.js";
import type { Inquiry } from "../judge/diagnosis/explainer.js";
import { type CallOutcome, type CallsCase, callsOf } from "./case.js";
import { sameOutcome } from "./compare.js";
import type { TaskOutline } from "./outline.js";
import type { CallRules } from "./rules.js";

/** The share of the evidence that has to agree. The rest may be the work of a second fault. */
const AGREEMENT = 0.9;
/** A crash ends the cases of its check, so some of those after it are run here. */
const MAX_FURTHER_CASES = 100;

type Question = AnsweredCase<CallsCase, CallOutcome>;
type CallFault = Fault<CallOutcome>;

/** What a solution does with each case; undefined where that is not known. */
export type Behaviour = (task: string, cases: CallsCase[]) => Promise<(Observation<CallOutcome> | undefined)[]>;

export interface WrongExample {
  mistake: string;
  behaviour: Behaviour;
}

/** One case: how the submission fails it, and how each example does. Null is a pass, and undefined is not known. */
interface Evidence {
  question: Question;
  own: CallFault | null;
  examples: (CallFault | null | undefined)[];
}

export class MistakeNamer {
  private readonly evidence = new WeakMap<object, Promise<Evidence[]>>();

  constructor(
    private readonly task: TaskOutline,
    private readonly rules: CallRules,
    private readonly examples: WrongExample[],
  ) {}

  /** The id of the one mistake whose example fails this case in the same way, and agrees on the other cases too. */
  async name(
    failed: FailedCase<CallsCase, CallOutcome>,
    inquiry: Inquiry<CallsCase, CallOutcome>,
  ): Promise<string | undefined> {
    if (this.examples.length === 0) return undefined;
    const gathering = this.evidence.get(inquiry) ?? this.gather(inquiry);
    this.evidence.set(inquiry, gathering);
    const evidence = await gathering;

    const shared = [...this.examples.keys()].filter((example) => this.sharesFault(example, evidence));
    const names = new Set<string>();
    for (const example of shared.filter((each) => this.accountsFor(each, shared, failed, evidence))) {
      const [fault] = await this.faultsOf(this.examples[example], [failed.case]);
      // A case whose behaviour is not stored, as in a handout, leaves it to the other cases.
      if (fault === undefined || this.alike(failed.case, failed.fault, fault))
        names.add(this.examples[example].mistake);
    }
    return names.size === 1 ? [...names][0] : undefined;
  }

  /** Wherever the example goes wrong, the submission does too, and nearly always in the same way. */
  private sharesFault(example: number, evidence: Evidence[]): boolean {
    let [same, different] = [0, 0];
    for (const { question, own, examples } of evidence) {
      const fault = examples[example];
      // After an earlier fault of its own, the submission was in another state than the example.
      if (!fault || (own && own.step < fault.step)) continue;
      if (own === null || own.step > fault.step) return false;
      if (this.alike(question, own, fault)) same++;
      else different++;
    }
    return same > 0 && same >= AGREEMENT * (same + different);
  }

  /** The failures that look like this one are nearly all the example's, leaving aside those of other known mistakes. */
  private accountsFor(
    example: number,
    shared: number[],
    failed: FailedCase<CallsCase, CallOutcome>,
    evidence: Evidence[],
  ): boolean {
    const method = callsOf(failed.case)[failed.fault.step].method;
    let [explained, unexplained] = [0, 0];
    for (const { question, own, examples } of evidence) {
      if (own?.kind !== failed.fault.kind || callsOf(question)[own.step].method !== method) continue;
      if (this.alike(question, own, examples[example])) explained++;
      else if (!shared.some((other) => this.alike(question, own, examples[other]))) unexplained++;
    }
    return explained > 0 && explained >= AGREEMENT * (explained + unexplained);
  }

  /** Languages word their errors differently, so one crash is like any other. */
  private alike(question: CallsCase, own: CallFault, other: CallFault | null | undefined): boolean {
    if (own.step !== other?.step) return false;
    if (own.kind === "wrong" && other.kind === "wrong") {
      return sameOutcome(this.task, callsOf(question)[own.step].method, other.actual, own.actual);
    }
    return own.kind === "error" && other.kind === "error" && isEndless(own.error) === isEndless(other.error);
  }

  private async gather({ checks, observed, prober }: Inquiry<CallsCase, CallOutcome>): Promise<Evidence[]> {
    const all = checks.flatMap(({ id, cases }) =>
      cases.map((question, at) => ({ case: question, observation: observed.get(id)?.[at] })),
    );
    const unseen = all.filter(({ observation }) => observation === undefined).map((each) => each.case);
    const stride = Math.ceil(unseen.length / MAX_FURTHER_CASES);
    const trials = [
      ...all.flatMap(({ case: question, observation }) => (observation ? { case: question, observation } : [])),
      ...(await prober.together(unseen.filter((_, at) => at % stride === 0))),
    ];
    const faults: (CallFault | null | undefined)[][] = [];
    for (const example of this.examples)
      faults.push(
        await this.faultsOf(
          example,
          trials.map((trial) => trial.case),
        ),
      );
    return trials.map(({ case: question, observation }, at) => ({
      question,
      own: this.faultIn(question, observation),
      examples: faults.map((each) => each[at]),
    }));
  }

  private async faultsOf({ behaviour }: WrongExample, cases: Question[]): Promise<(CallFault | null | undefined)[]> {
    const observations = await behaviour(this.task.id, cases);
    return observations.map((observation, at) => observation && this.faultIn(cases[at], observation));
  }

  private faultIn(question: Question, observation: Observation<CallOutcome>): CallFault | null {
    return this.rules.findFault(question, observation, this.rules.fields) ?? null;
  }
}

function isEndless({ kind }: { kind: string }): boolean {
  return kind === "timeout" || kind === "memory" || kind === "recursion";
}
