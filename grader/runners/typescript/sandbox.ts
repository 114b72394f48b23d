import type { Case, CaseError } from "../../exercise/case.js";
import { asValue, worded } from "../../messages/index.js";
import type { Ran, RunRequest, SentObservation, Subject, Unavailable } from "../protocol.js";
import type { Driver, Place } from "./driver.js";
import { Execution } from "./execution.js";
import { Machine } from "./machine.js";
import type { Program } from "./program.js";
import type { Snapshot } from "./snapshot.js";
import { TopLevel } from "./top-level.js";
import type { TrailedProgram } from "./trail.js";

interface CaseSets {
  sets: Case[][];
  /** Memory with these sets prepared. It is taken on their second use: one submission needs none. */
  snapshot?: Snapshot;
  used?: boolean;
  /** They are the cases of checks, which the build may have stored an image of. */
  isGraded?: boolean;
}

/** One request to run, with all that it refers to. */
interface Job {
  program: Program;
  subject: Subject;
  cases: CaseSets;
  trace: boolean;
  cover: boolean;
  hasReserve: boolean;
}

/** What the sets of a job have given so far. */
interface Done {
  sets: SentObservation[][];
  trails: number[][];
}

/** Runs one submission after another, each in memory that holds nothing of the last. */
export class Sandbox {
  private machine: Promise<Machine>;
  private readonly kept = new Map<string, CaseSets>();
  /** The top level does the same for every task, so once it has failed it is not run again. */
  private failedToStart?: Unavailable;
  private topLevel?: TopLevel;
  /** Explaining an endless loop takes many runs, so only the tasks that are known to need the reserve of steps have it in those. */
  private readonly needReserve = new Set<string>();
  private trailed?: TrailedProgram;
  /** The endless loops that have been found, by the place at which each was stopped. */
  private readonly endlessLoops = new Map<string, Place>();
  /** The ticks in which a case shows its endless loop. Notes keep memory from ever repeating, so a run with notes needs this. */
  private readonly ticksToRepeat = new Map<string, number>();

  constructor(private readonly driver: Driver) {
    this.machine = Machine.create(driver.script);
  }

  async forgetSubmission(): Promise<void> {
    this.failedToStart = undefined;
    this.topLevel = undefined;
    this.needReserve.clear();
    this.trailed = undefined;
    this.endlessLoops.clear();
    this.ticksToRepeat.clear();
    (await this.machine).wipe();
  }

  remember({ key, sets }: RunRequest): void {
    if (key !== undefined && sets !== undefined) this.kept.set(key, { sets, isGraded: true });
  }

  async run(program: Program, subject: Subject, request: RunRequest): Promise<Ran | Unavailable> {
    const { key, sets: sent, trace = false, cover = false } = request;
    const cases = key === undefined ? sent && { sets: sent } : this.kept.get(key);
    if (cases === undefined) throw new Error("it was asked to run cases that it was never sent");
    if (this.failedToStart) return this.failedToStart;

    const job = { program, subject, cases, trace, cover, hasReserve: key !== undefined };
    const reply = await this.runJob(job);
    if (reply.type === "ran" && !cover) await this.placeEndlessLoop(job, reply);
    return reply;
  }

  /**
   * Gives a timeout the line of the loop that does not end. The stack only shows where the code happened to be stopped,
   * so the case is run once more, with notes.
   */
  private async placeEndlessLoop(job: Job, { sets }: Ran): Promise<void> {
    const index = sets.findIndex((set) => set.at(-1)?.error?.kind === "timeout");
    const error = sets[index]?.at(-1)?.error;
    if (error === undefined) return;
    const stoppedAt = JSON.stringify([job.subject.task, error.file, error.line]);
    if (job.trace || !this.endlessLoops.has(stoppedAt)) {
      const cases = { sets: [[job.cases.sets[index][sets[index].length - 1]]] };
      const again = await this.runJob({ ...job, cases, trace: false, cover: true, hasReserve: false });
      const placed = again.type === "ran" ? again.sets[0][0].error : undefined;
      if (placed?.kind !== "timeout") return;
      this.endlessLoops.set(stoppedAt, { file: placed.file, line: placed.line });
    }
    Object.assign(error, this.endlessLoops.get(stoppedAt));
  }

  private async runJob(job: Job): Promise<Ran | Unavailable> {
    const done: Done = { sets: [], trails: [] };
    for (;;) {
      const machine = await this.prepare(job.cases);
      const trailed = job.cover ? await this.trailedCopyOf(job.program) : undefined;
      const execution = new Execution(
        machine,
        this.driver,
        trailed?.program ?? job.program,
        job.cases.sets,
        job.hasReserve || this.needReserve.has(job.subject.task),
        trailed?.length,
      );
      const reply = this.runSets(execution, job, done, trailed);
      if (execution.budget.reserveHelped) this.needReserve.add(job.subject.task);
      if (execution.ruined || machine.grown) this.machine = Machine.create(this.driver.script);
      if (reply) return reply;
    }
  }

  /** The copy that runs with notes use. The parser is loaded only now, since a right solution never needs it. */
  async trailedCopyOf(program: Program): Promise<TrailedProgram> {
    this.trailed ??= new (await import("./trail.js")).TrailedProgram(program);
    return this.trailed;
  }

  /** Adds to `done`. Gives no reply if the rest has to run afresh: the machine was ruined, or a statement was left out. */
  private runSets(
    execution: Execution,
    { program, subject, cases, trace }: Job,
    { sets, trails }: Done,
    trailed?: TrailedProgram,
  ): Ran | Unavailable | undefined {
    const failure = execution.start(subject, trace);
    if (execution.missing) return missing(subject, program);
    if (failure) {
      this.topLevel ??= new TopLevel(program);
      this.trailed = undefined;
      if (this.topLevel.leaveOut(execution.progress.view(), failure)) return undefined;
      this.failedToStart = notStarted(failure);
      return this.failedToStart;
    }

    const total = cases.sets.length;
    const notes = execution.progress.view;
    const { budget } = execution;
    while (sets.length < total) {
      const set = cases.sets[sets.length];
      const keyOf = (at: number): string => JSON.stringify([subject.task, set[at]]);
      trailed?.clear(notes());
      if (trailed) budget.ticksPerCall = this.ticksToRepeat.get(keyOf(0)) ?? Number.POSITIVE_INFINITY;
      const observations = execution.runSet(sets.length);
      if (budget.ticksToRepeat && !this.ticksToRepeat.has(keyOf(observations.length - 1)))
        this.ticksToRepeat.set(keyOf(observations.length - 1), budget.ticksToRepeat);
      const error = observations.at(-1)?.error;
      if (execution.missing) return missing(subject, program);
      if (error?.kind === "compile") return notStarted(error);
      sets.push(observations);
      if (trailed) trails.push(trailed.trail(notes()));
      if (error?.kind === "timeout") Object.assign(error, trailed?.endlessLoop(notes()));
      while (error?.kind === "timeout" && sets.length < total) sets.push([]);
      if (execution.ruined && sets.length < total) return undefined;
    }
    return {
      type: "ran",
      sets,
      trace: trace ? execution.trace() : undefined,
      trails: trailed && { files: program.files.map(({ path }) => path), sets: trails },
      warnings: this.topLevel?.warnings,
    };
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
    if (!(cases.isGraded && machine.loadPrepared(encoded))) machine.prepare(encoded);
    if (keep && !machine.grown) cases.snapshot = machine.snapshot();
    return machine;
  }
}

function notStarted({ kind, ...error }: CaseError): Unavailable {
  if (kind === "compile") return { type: "unavailable", status: "compile-error", error };
  const said = worded("load.failed", { cause: asValue(error) });
  return { type: "unavailable", status: kind === "timeout" ? "timeout" : "crashed", error: { ...error, ...said } };
}

function missing({ class: type, method, function: name }: Subject, { files: [{ path }] }: Program): Unavailable {
  const said =
    type === undefined
      ? worded("run.no-function", { name: String(name) })
      : method
        ? worded("run.no-class-with-method", { name: type, method })
        : worded("run.no-class", { name: type });
  return { type: "unavailable", status: "missing", error: { ...said, file: path } };
}
