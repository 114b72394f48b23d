import { messageOf } from "../../common/errors.js";
import type { Case, CaseError } from "../../exercise/case.js";
import { word, worded } from "../../messages/index.js";
import type { Message, Worded } from "../../messages/message.js";
import type { SentObservation, SentTrace, Subject } from "../protocol.js";
import { Budget, IgnoredInterrupt } from "./budget.js";
import type { Driver } from "./driver.js";
import { CALLS_DONE, FIRST_RECORD, LACKS_MARK, MISSING_MARK, PROBLEM_MARK } from "./guest/log.js";
import { type Completion, type Machine, MEMORY_CAP_MIB, type Value } from "./machine.js";
import { fileNameOf, locate, type Program } from "./program.js";
import { asFactory, PROGRESS_LENGTH } from "./top-level.js";

/** The engine's own words for running out of stack or memory. */
const EXHAUSTED: [string, RegExp][] = [
  ["recursion", /^(stack overflow|Maximum call stack size exceeded)/],
  ["memory", /^(out of memory|string too long)/],
];
const TICKS_TO_REPORT = 50;

/** One fresh copy of a submission's state, in a machine whose cases are prepared. */
export class Execution {
  /** The machine was left in the middle of a call, or without free memory, and cannot be used again. */
  ruined = false;
  /** The task turned out not to be there. */
  missing = false;
  /** The file and the line of the top-level statement that was begun last, and the notes of a `TrailedProgram`. */
  readonly progress: ReturnType<Machine["sharedNumbers"]>;
  readonly budget: Budget;
  private readonly log: ReturnType<Machine["sharedNumbers"]>;

  constructor(
    private readonly machine: Machine,
    private readonly driver: Driver,
    private readonly program: Program,
    private readonly sets: Case[][],
    hasReserve: boolean,
    progressLength = PROGRESS_LENGTH,
  ) {
    this.log = machine.sharedNumbers(
      FIRST_RECORD + driver.recordLength * Math.max(0, ...sets.map((cases) => this.callsIn(cases))),
    );
    this.log.view().fill(0, 0, FIRST_RECORD);
    this.budget = new Budget(this.log.view, hasReserve);
    this.progress = machine.sharedNumbers(progressLength);
    this.progress.view().fill(-1);
  }

  /** Runs the submission's top level. */
  start(subject: Subject, trace: boolean): CaseError | undefined {
    const { machine } = this;
    return this.guard(() => {
      for (const [index, { code, links }] of this.program.files.entries()) {
        const factory = machine.evaluate(asFactory(code, index), fileNameOf(index));
        if (!factory.ok) return factory;
        machine.call("define", factory.value, machine.string(JSON.stringify(links)), this.progress.buffer);
      }
      return machine.call(
        "start",
        machine.string(JSON.stringify(subject)),
        this.log.buffer,
        machine.number(trace ? 1 : 0),
      );
    });
  }

  runSet(index: number): SentObservation[] {
    const cases = this.sets[index];
    if (cases.length === 0) return [];
    this.budget.beginSet();
    const error = this.guard(() => this.machine.call("runSet", this.machine.number(index)));
    this.budget.endSet();

    const done = this.budget.spentAfter ?? this.log.view()[CALLS_DONE];
    // An error that comes after the last record, in the driver's own steps, is put down to the last call.
    const returned = error ? Math.min(done, this.callsIn(cases) - 1) : done;
    const outcomes = this.driver.readOutcomes(cases, returned, {
      log: this.log.view(),
      ask: (name) => this.ask(name),
      locate: (stack) => locate(this.program, stack),
    });

    const observations: SentObservation[] = [];
    let first = 0;
    for (const question of cases) {
      const end = first + this.driver.countCalls(question);
      observations.push({ outcomes: outcomes.slice(first, end), error: end > returned ? error : undefined });
      if (end > returned) break;
      first = end;
    }
    return observations;
  }

  trace(): SentTrace {
    const report = this.ask<{ entries: { stack?: string }[]; output: string }>("report");
    const entries = (Array.isArray(report?.entries) ? report.entries : []).map((noted) => {
      const { stack, ...entry } = { ...noted };
      return { ...entry, ...locate(this.program, String(stack)) };
    });
    return { entries, output: typeof report?.output === "string" ? report.output : "" };
  }

  private callsIn(cases: Case[]): number {
    return cases.reduce((sum, question) => sum + this.driver.countCalls(question), 0);
  }

  private guard(work: () => Completion): CaseError | undefined {
    this.machine.onTick = () => this.budget.tick();
    try {
      const completion = work();
      if (!completion.ok) return this.explain(completion.thrown);
      return this.budget.spentAfter === undefined ? undefined : errorOf("timeout");
    } catch (error) {
      this.ruined = true;
      if (error instanceof IgnoredInterrupt) return errorOf("timeout");
      // The host's stack overflowed inside a built-in, or the engine gave up for want of memory.
      if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
        return errorOf(this.machine.nearlyFull ? "memory" : (exhaustionIn(error.message) ?? "other"), {
          message: messageOf(error),
        });
      }
      throw error;
    }
  }

  private explain(thrown: Value): CaseError {
    const described = this.ask<unknown[]>("describe", thrown);
    const parts = Array.isArray(described) ? described : [];
    const [name, message, stack, code] = [0, 1, 2, 3].map((at) => String(parts[at] ?? ""));
    const values = Object.fromEntries(Object.entries(parts[4] ?? {}).map(([key, value]) => [key, String(value)]));
    const place = locate(this.program, stack);
    if (this.budget.spentAfter !== undefined) return { ...errorOf("timeout"), ...place };

    this.missing ||= message === MISSING_MARK;
    const problem =
      message.startsWith(PROBLEM_MARK) && this.program.problems[Number(message.slice(PROBLEM_MARK.length))];
    if (problem) return { kind: "compile", ...problem };

    if (message.startsWith(LACKS_MARK)) {
      return { kind: "other", ...worded("run.no-method", { method: message.slice(LACKS_MARK.length) }) };
    }

    // With no memory left, QuickJS cannot even make the error that says so.
    const known = this.driver.errorKind?.({ code, message });
    const kind = this.machine.nearlyFull && name === "" ? "memory" : (known?.kind ?? exhaustionIn(message) ?? "other");
    this.ruined ||= kind === "memory";
    const ownWords = name === "" || name === "Error" ? message : `${name}: ${message}`;
    const said = wordedIfKnown({ code: known?.code ?? code, values }, known !== undefined);
    return { ...errorOf(kind, said ?? (ownWords ? { message: ownWords } : worded("thrown.no-message"))), ...place };
  }

  /** Asks the driver for JSON. That can run the submission's getters, so it has a small budget and may fail. */
  private ask<T>(name: string, ...args: Value[]): T | undefined {
    if (this.ruined) return undefined;
    let ticks = 0;
    this.machine.onTick = () => {
      if (++ticks > TICKS_TO_REPORT) throw new IgnoredInterrupt();
      return false;
    };
    let answer: string;
    try {
      const completion = this.machine.call(name, ...args);
      answer = completion.ok ? this.machine.readString(completion.value) : "";
    } catch {
      this.ruined = true;
      return undefined;
    }
    return /^[[{]/.test(answer) ? JSON.parse(answer) : undefined;
  }
}

function errorOf(kind: CaseError["kind"], said: Worded = { message: "" }): CaseError {
  if (kind === "memory") return { kind, ...worded("run.memory", { mebibytes: MEMORY_CAP_MIB }) };
  return { kind, ...(kind === "timeout" || kind === "recursion" ? worded(`run.${kind}`) : said) };
}

/** The sentence of an error from the given code or from the sandbox. A student's own error may carry any code and values. */
function wordedIfKnown(thrown: Message, isGiven: boolean): Worded | undefined {
  try {
    return isGiven || thrown.code.startsWith("thrown.") ? word(thrown) : undefined;
  } catch {
    return undefined;
  }
}

function exhaustionIn(message: string): string | undefined {
  return EXHAUSTED.find(([, pattern]) => pattern.test(message))?.[0];
}
