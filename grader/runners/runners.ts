import pLimit, { type LimitFunction } from "p-limit";
import type { TaskId } from "../../skeleton/checks/case.js";
import { GraderError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import type { Run } from "../common/run.js";
import type { CodeSubmission, Language, Warning } from "../common/submission.js";
import { findJdk } from "./java/jdk.js";
import type { Wall } from "./java/wall.js";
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
  /** Java is not graded where it would have to run without bubblewrap. */
  requireBubblewrap?: boolean;
}

/** All the child processes of one run of the grader. */
export class Runners {
  /** How Java was run. Absent if none was. */
  javaWall?: Wall;
  private readonly runners: Record<Language, Pool> = {
    typescript: new Pool(async () => this.nodeChild("typescript-runner.cjs")),
    java: new Pool(async () => (await this.prepareJava()).launch),
  };
  private java?: Promise<{ launch: Launch; wall: Wall }>;
  private jdk?: string;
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

  /** What a result in this language rests on beside the grader, as an ending for the grader's version. */
  runtimeOf(language: Language | "unknown"): string {
    if (language !== "java") return "";
    try {
      this.jdk ??= findJdk().version;
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      this.jdk = "-none";
    }
    return `+jdk${this.jdk}`;
  }

  /** Waits for a free job, then lets `work` run cases on the submission. */
  async use<T>(
    submission: CodeSubmission,
    work: (run: Run) => Promise<T>,
    { signal, inspect = true, requireBubblewrap = false }: UseOptions = {},
  ): Promise<[T, Inspection]> {
    const files = submission.files.map(({ path, text }) => ({ path, text }));
    const isJava = submission.language === "java";
    const pool = isJava ? await this.javaPool(requireBubblewrap) : this.runners[submission.language];
    const running = new Session(pool, files);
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

  private prepareJava(): Promise<{ launch: Launch; wall: Wall }> {
    this.java ??= import("./java/launch.js").then(({ prepareJava }) => prepareJava());
    return this.java;
  }

  /** Where a wall is required and missing, this is a pool that starts nothing and says why. */
  private async javaPool(requireBubblewrap: boolean): Promise<Pool> {
    // A failure to prepare is met again, and reported, when the pool is asked for a process.
    const wall = (await this.prepareJava().catch(() => undefined))?.wall;
    const isRequired =
      requireBubblewrap || !["", "0", "false"].includes(process.env.TILTGRADE_REQUIRE_BUBBLEWRAP ?? "");
    if (wall?.isUp === false && isRequired) {
      const setting = requireBubblewrap ? 'The setting "requireBubblewrap"' : "TILTGRADE_REQUIRE_BUBBLEWRAP";
      const message = `${setting} allows Java to run only inside bubblewrap, but ${wall.why}. Grade on Linux with a working bubblewrap ("apt install bubblewrap"), or remove the setting.`;
      return new Pool(() => Promise.reject(new GraderError(message)));
    }
    this.javaWall = wall;
    return this.runners.java;
  }

  private nodeChild(worker: string): Launch {
    const args = [packagePath("dist", "child.cjs"), packagePath("dist", worker)];
    return { command: process.execPath, args: this.brief ? [...args, BRIEF] : args };
  }
}
