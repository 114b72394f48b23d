import type { Case, CaseError, TaskId } from "../../../skeleton/checks/case.js";
import type { Ran, RunRequest, SentObservation, Unavailable } from "../protocol.js";
import { Execution } from "./execution.js";
import { pack } from "./guest/cases.js";
import { Machine } from "./machine.js";
import type { Program } from "./program.js";
import type { Snapshot } from "./snapshot.js";
import { TopLevel } from "./top-level.js";

interface Batch {
  sets: Case[][];
  /** Memory with the boards of these sets built. It is taken on their second use, since one submission needs none. */
  snapshot?: Snapshot;
  used?: boolean;
}

/** Runs one submission after another, each in memory that holds nothing of the last. */
export class Sandbox {
  private machine = Machine.create();
  private readonly batches = new Map<string, Batch>();
  /** The top level does the same for every task, so once it has failed it is not run again. */
  private failedToStart?: Unavailable;
  private topLevel?: TopLevel;
  /** Explaining an endless loop takes many runs, so only code that is known to need the reserve of steps has it in those. */
  private needsReserve = false;

  async forgetSubmission(): Promise<void> {
    this.failedToStart = undefined;
    this.topLevel = undefined;
    this.needsReserve = false;
    (await this.machine).wipe();
  }

  remember({ key, sets }: RunRequest): void {
    if (key !== undefined && sets) this.batches.set(key, { sets });
  }

  async run(program: Program, { task, key, sets: sent, trace = false }: RunRequest): Promise<Ran | Unavailable> {
    const batch = key === undefined ? sent && { sets: sent } : this.batches.get(key);
    if (batch === undefined) throw new Error("it was asked to run cases that it was never sent");
    if (this.failedToStart) return this.failedToStart;

    const sets: SentObservation[][] = [];
    for (;;) {
      const machine = await this.prepare(batch);
      const execution = new Execution(machine, program, batch.sets, key !== undefined || this.needsReserve);
      const reply = this.runSets(execution, program, { task, trace, total: batch.sets.length }, sets);
      this.needsReserve ||= execution.budget.reserveHelped;
      if (execution.ruined || machine.grown) this.machine = Machine.create();
      if (reply) return reply;
    }
  }

  /** Adds to `sets`. Gives no reply if the rest has to run afresh: the machine was ruined, or a statement was left out. */
  private runSets(
    execution: Execution,
    program: Program,
    { task, trace, total }: { task: TaskId; trace: boolean; total: number },
    sets: SentObservation[][],
  ): Ran | Unavailable | undefined {
    const failure = execution.start(task, trace);
    if (execution.missing) return missing(task, program);
    if (failure) {
      this.topLevel ??= new TopLevel(program);
      if (this.topLevel.leaveOut(execution.progress.view(), failure)) return undefined;
      this.failedToStart = notStarted(failure);
      return this.failedToStart;
    }

    while (sets.length < total) {
      const observations = execution.runSet(sets.length);
      const error = observations.at(-1)?.error;
      if (execution.missing) return missing(task, program);
      if (error?.kind === "compile") return notStarted(error);
      sets.push(observations);
      while (error?.kind === "timeout" && sets.length < total) sets.push([]);
      if (execution.ruined && sets.length < total) return undefined;
    }
    return { type: "ran", sets, trace: trace ? execution.trace() : undefined, warnings: this.topLevel?.warnings };
  }

  private async prepare(batch: Batch): Promise<Machine> {
    const machine = await this.machine;
    if (batch.snapshot) {
      machine.restore(batch.snapshot);
      return machine;
    }
    const keep = batch.used;
    batch.used = true;
    if (keep) machine.wipe();
    else machine.restore();
    const numbers = pack(batch.sets);
    const packed = machine.sharedNumbers(numbers.length);
    packed.view().set(numbers);
    if (!machine.call("prepare", packed.buffer).ok) throw new Error("it could not build the boards");
    if (keep && !machine.grown) batch.snapshot = machine.snapshot();
    return machine;
  }
}

function notStarted({ kind, ...error }: CaseError): Unavailable {
  if (kind === "compile") return { type: "unavailable", status: "compile-error", error };
  const message = `Code outside the tasks failed while the file was being loaded. ${error.message}`;
  return { type: "unavailable", status: kind === "timeout" ? "timeout" : "crashed", error: { ...error, message } };
}

function missing(task: TaskId, { files: [{ path }] }: Program): Unavailable {
  const wanted = task === "tilt" ? 'a class "Model" with a method "tilt"' : `a function "${task}"`;
  const message = `The file does not export ${wanted}. Check the spelling, and that "export" stands before it.`;
  return { type: "unavailable", status: "missing", error: { message, file: path } };
}
