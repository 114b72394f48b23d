import type { Case, CaseError, Observation, TaskId } from "../../checks/case.js";
import type { Board } from "../../src/board.js";
import { callTask, Missing } from "./call.js";
import type { SourceError, Work } from "./grader.js";
import { Realm, Stalled } from "./realm.js";
import { explainThrown } from "./thrown.js";

/** Right code needs a thousandth of this. With all four tasks endless, the run still ends within five seconds. */
const MS_FOR_A_CASE = 200;
/** Setting a time limit costs more than running a case, so the cases that start within this time share one. */
const MS_TO_START_CASES = 10;
const MS_TO_LOAD = 1000;
/** Time on the processor for all of a task's cases, so that code which is slow on every board is stopped too. */
const CPU_MS_FOR_A_TASK = 3000;
const MOST_PATIENCE = 16;
const TOO_SLOW: CaseError = {
  kind: "timeout",
  message: "All the boards together took too long. Look for a loop that runs far more often than it needs to.",
};

export type Run =
  /** A list for each set of cases. It ends at a case that did not return, and all are empty after a timeout. */
  | { kind: "observed"; sets: Observation[][]; printed: string }
  | { kind: "not-run"; status: "compile-error" | "missing" | "crashed" | "timeout"; error: SourceError };

export interface RunOptions {
  /** Keep what the code prints. */
  listen?: boolean;
  /** Stop at breakpoints. */
  debuggable?: boolean;
}

/** The top level does the same for every task, so an endless one is waited for only once. */
const failedToLoad = new WeakMap<Work, Run>();

/** Runs sets of cases, one after another, on one fresh copy of your code. */
export function observe(work: Work, task: TaskId, sets: Case[][], options: RunOptions = {}): Run {
  if (work.fatal) return { kind: "not-run", status: "compile-error", error: work.fatal };
  const known = options.debuggable ? undefined : failedToLoad.get(work);
  for (let patience = 1; known === undefined; patience *= 2) {
    try {
      return new Attempt(work, task, options, patience).run(sets);
    } catch (error) {
      if (error instanceof Missing) return missing(task, work);
      if (!(error instanceof Stalled)) throw error;
      if (patience === MOST_PATIENCE) throw new Error("The computer is too busy to run the tests. Try again.");
    }
  }
  return known;
}

class Attempt {
  private readonly realm: Realm;
  private readonly started = process.cpuUsage();
  private subject: unknown;

  constructor(
    private readonly work: Work,
    private readonly task: TaskId,
    private readonly options: RunOptions,
    private readonly patience: number,
  ) {
    this.realm = new Realm(work, options.debuggable);
  }

  run(sets: Case[][]): Run {
    const { guest } = this.realm;
    const boards = sets.map((cases) => cases.map(({ board }) => guest.Board.fromRows(board)));
    const failure = this.guard(MS_TO_LOAD, () => {
      this.subject = guest.load(0)[this.task === "tilt" ? "Model" : this.task];
    });
    if (failure) {
      if (this.work.leaveOut(this.realm.progress, failure)) return observe(this.work, this.task, sets, this.options);
      failedToLoad.set(this.work, notRun(failure));
      return notRun(failure);
    }
    if (typeof this.subject !== "function") throw new Missing();
    if (this.options.listen) guest.listen();

    const observed: Observation[][] = sets.map(() => []);
    for (const [index, cases] of sets.entries()) {
      observed[index] = this.runSet(cases, boards[index]);
      const error = observed[index].at(-1)?.error;
      if (error?.kind === "compile") return notRun(error);
      if (error?.kind === "timeout") break;
    }
    return { kind: "observed", sets: observed, printed: guest.printed() };
  }

  private runSet(cases: Case[], boards: Board[]): Observation[] {
    const observations: Observation[] = [];
    const runSome = (): void => {
      const end = performance.now() + MS_TO_START_CASES;
      do {
        const index = observations.push({ outcomes: [] }) - 1;
        callTask(this.subject, boards[index], cases[index], observations[index].outcomes);
      } while (observations.length < cases.length && performance.now() < end);
    };
    while (observations.length < cases.length) {
      const done = observations.length;
      const error = this.isOverdue() ? TOO_SLOW : this.guard(MS_TO_START_CASES + MS_FOR_A_CASE, runSome);
      if (error === undefined) continue;
      const last = observations.length > done ? observations.pop() : undefined;
      return [...observations, { outcomes: last?.outcomes ?? [], error }];
    }
    return observations;
  }

  private isOverdue(): boolean {
    return !this.options.debuggable && process.cpuUsage(this.started).user / 1000 > CPU_MS_FOR_A_TASK;
  }

  private guard(ms: number, call: () => void): CaseError | undefined {
    try {
      this.realm.within(ms * this.patience, call, this.patience === MOST_PATIENCE);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Stalled || thrown instanceof Missing) throw thrown;
      return explainThrown(thrown, this.work);
    }
  }
}

function notRun({ kind, ...error }: CaseError): Run {
  if (kind === "compile") return { kind: "not-run", status: "compile-error", error };
  const message = `Code outside the tasks failed while the file was being loaded. ${error.message}`;
  return { kind: "not-run", status: kind === "timeout" ? "timeout" : "crashed", error: { ...error, message } };
}

function missing(task: TaskId, { files: [{ path }] }: Work): Run {
  const wanted = task === "tilt" ? 'a class "Model" with a method "tilt"' : `a function "${task}"`;
  const message = `The file does not export ${wanted}. Check the spelling, and that "export" stands before it.`;
  return { kind: "not-run", status: "missing", error: { message, file: path } };
}
