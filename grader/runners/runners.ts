import pLimit, { type LimitFunction } from "p-limit";
import type { TaskId } from "../../skeleton/checks/case.js";
import { packagePath } from "../common/package.js";
import type { Run } from "../common/run.js";
import type { CodeSubmission, Language, Warning } from "../common/submission.js";
import { cleanWarnings } from "./observations.js";
import { Pool } from "./pool.js";
import type { Launch } from "./process.js";
import { BRIEF } from "./protocol.js";
import { Screening, type Ticket } from "./screening.js";
import { Session } from "./session.js";

/** What reading the code showed, beside running it. */
export interface Inspection {
  stubs: TaskId[];
  warnings: Warning[];
}

export interface UseOptions {
  signal?: AbortSignal;
  /** False leaves out the type check, where only the points matter. */
  inspect?: boolean;
}

/** All the child processes of one run of the grader. */
export class Runners {
  private readonly runners: Record<Language, Pool> = {
    typescript: new Pool(async () => this.nodeChild("typescript-runner.cjs")),
    java: new Pool(async () => (await import("./java/launch.js")).javaLaunch()),
  };
  /** The type check has processes of its own: it runs beside the cases, and if it dies only warnings are lost. */
  private readonly checkers = new Pool(async () => this.nodeChild("typescript-checker.cjs"));
  private readonly running: LimitFunction;
  private readonly checking: LimitFunction;
  private readonly screening: Screening;
  private readonly brief: boolean;

  /** `brief` says that there is only one submission, which makes for a quicker start and a slower run. */
  constructor(jobs: number, { brief = false } = {}) {
    this.brief = brief;
    this.running = pLimit(jobs);
    this.checking = pLimit(Math.ceil(jobs / 2));
    this.screening = new Screening(this.checkers, this.checking);
  }

  /** Starts the processes for one submission in this language, so that they boot while other work is done. */
  async warmUp(language: Language): Promise<void> {
    const pools = language === "typescript" ? [this.checkers, this.runners.typescript] : [this.runners[language]];
    // Whatever goes wrong is met again, and reported, when a submission needs the process.
    await Promise.allSettled(pools.map(async (pool) => pool.giveBack(await pool.take())));
  }

  /** Waits for a free job, then lets `work` run cases on the submission. */
  async use<T>(
    submission: CodeSubmission,
    work: (run: Run) => Promise<T>,
    { signal, inspect = true }: UseOptions = {},
  ): Promise<[T, Inspection]> {
    const files = submission.files.map(({ path, text }) => ({ path, text }));
    const running = new Session(this.runners[submission.language], files);
    const checking = new Session(this.checkers, files);
    const stop = (): void => {
      running.close();
      checking.close();
    };
    signal?.addEventListener("abort", stop);

    const inTurn = <R>(limit: LimitFunction, session: Session, job: () => Promise<R>): Promise<R> =>
      limit(() => {
        signal?.throwIfAborted();
        return job().finally(() => session.close());
      });
    const check = async ({ stubs }: Ticket): Promise<TaskId[]> => {
      const screened = await stubs;
      if (screened === undefined) await inTurn(this.checking, checking, () => checking.inspect());
      return screened ?? [...checking.stubs];
    };
    const ticket = inspect && submission.language === "typescript" ? this.screening.enter(files) : undefined;
    const [value, read = []] = await Promise.all([
      inTurn(this.running, running, () => {
        ticket?.call();
        return work((batch) => running.run(batch));
      }),
      ticket && check(ticket),
    ]).finally(() => signal?.removeEventListener("abort", stop));
    signal?.throwIfAborted();

    const stubs = [...running.stubs, ...read];
    return [value, { stubs, warnings: cleanWarnings([...running.warnings, ...checking.warnings]) }];
  }

  async close(): Promise<void> {
    await Promise.all([...Object.values(this.runners), this.checkers].map((pool) => pool.close()));
  }

  private nodeChild(worker: string): Launch {
    const args = [packagePath("dist", "child.cjs"), packagePath("dist", worker)];
    return { command: process.execPath, args: this.brief ? [...args, BRIEF] : args };
  }
}
