import type { Case, CaseError } from "../../exercise/case.js";
import type { Ran, RunRequest, SentObservation, Subject, Unavailable } from "../protocol.js";
import type { Driver } from "./driver.js";
import { Execution } from "./execution.js";
import { Machine, type Value } from "./machine.js";
import type { Program } from "./program.js";
import type { Snapshot } from "./snapshot.js";
import { TopLevel } from "./top-level.js";

interface CaseSets {
  sets: Case[][];
  /** Memory with these sets prepared. It is taken on their second use, since one submission needs none. */
  snapshot?: Snapshot;
  used?: boolean;
}

/** Runs one submission after another, each in memory that holds nothing of the last. */
export class Sandbox {
  private machine: Promise<Machine>;
  private readonly kept = new Map<string, CaseSets>();
  /** The top level does the same for every task, so once it has failed it is not run again. */
  private failedToStart?: Unavailable;
  private topLevel?: TopLevel;
  /** Explaining an endless loop takes many runs, so only code that is known to need the reserve of steps has it in those. */
  private needsReserve = false;

  constructor(private readonly driver: Driver) {
    this.machine = Machine.create(driver.script);
  }

  async forgetSubmission(): Promise<void> {
    this.failedToStart = undefined;
    this.topLevel = undefined;
    this.needsReserve = false;
    (await this.machine).wipe();
  }

  remember({ key, sets }: RunRequest): void {
    if (key !== undefined && sets) this.kept.set(key, { sets });
  }

  async run(
    program: Program,
    subject: Subject,
    { key, sets: sent, trace = false }: RunRequest,
  ): Promise<Ran | Unavailable> {
    const cases = key === undefined ? sent && { sets: sent } : this.kept.get(key);
    if (cases === undefined) throw new Error("it was asked to run cases that it was never sent");
    if (this.failedToStart) return this.failedToStart;

    const sets: SentObservation[][] = [];
    for (;;) {
      const machine = await this.prepare(cases);
      const execution = new Execution(
        machine,
        this.driver,
        program,
        cases.sets,
        key !== undefined || this.needsReserve,
      );
      const reply = this.runSets(execution, program, { subject, trace, total: cases.sets.length }, sets);
      this.needsReserve ||= execution.budget.reserveHelped;
      if (execution.ruined || machine.grown) this.machine = Machine.create(this.driver.script);
      if (reply) return reply;
    }
  }

  /** Adds to `sets`. Gives no reply if the rest has to run afresh: the machine was ruined, or a statement was left out. */
  private runSets(
    execution: Execution,
    program: Program,
    { subject, trace, total }: { subject: Subject; trace: boolean; total: number },
    sets: SentObservation[][],
  ): Ran | Unavailable | undefined {
    const failure = execution.start(subject, trace);
    if (execution.missing) return missing(subject, program);
    if (failure) {
      this.topLevel ??= new TopLevel(program);
      if (this.topLevel.leaveOut(execution.progress.view(), failure)) return undefined;
      this.failedToStart = notStarted(failure);
      return this.failedToStart;
    }

    while (sets.length < total) {
      const observations = execution.runSet(sets.length);
      const error = observations.at(-1)?.error;
      if (execution.missing) return missing(subject, program);
      if (error?.kind === "compile") return notStarted(error);
      sets.push(observations);
      while (error?.kind === "timeout" && sets.length < total) sets.push([]);
      if (execution.ruined && sets.length < total) return undefined;
    }
    return { type: "ran", sets, trace: trace ? execution.trace() : undefined, warnings: this.topLevel?.warnings };
  }

  private async prepare(cases: CaseSets): Promise<Machine> {
    const machine = await this.machine;
    if (cases.snapshot) {
      machine.restore(cases.snapshot);
      return machine;
    }
    const keep = cases.used;
    cases.used = true;
    if (keep) machine.wipe();
    else machine.restore();
    const encoded = this.driver.encode(cases.sets);
    const given = typeof encoded === "string" ? machine.string(encoded) : numbersIn(machine, encoded);
    if (!machine.call("prepare", given).ok) throw new Error("it could not prepare the cases");
    if (keep && !machine.grown) cases.snapshot = machine.snapshot();
    return machine;
  }
}

function numbersIn(machine: Machine, numbers: number[]): Value {
  const shared = machine.sharedNumbers(numbers.length);
  shared.view().set(numbers);
  return shared.buffer;
}

function notStarted({ kind, ...error }: CaseError): Unavailable {
  if (kind === "compile") return { type: "unavailable", status: "compile-error", error };
  const message = `Code outside the tasks failed while the file was being loaded. ${error.message}`;
  return { type: "unavailable", status: kind === "timeout" ? "timeout" : "crashed", error: { ...error, message } };
}

function missing({ class: type, method, function: name }: Subject, { files: [{ path }] }: Program): Unavailable {
  const wanted =
    type === undefined ? `a function "${name}"` : `a class "${type}"${method ? ` with a method "${method}"` : ""}`;
  const message = `The file does not export ${wanted}. Check the spelling, and that "export" stands before it.`;
  return { type: "unavailable", status: "missing", error: { message, file: path } };
}
