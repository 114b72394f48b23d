import pLimit, { type LimitFunction } from "p-limit";
import { GraderError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import type { NotRun, Observed, Run, RunOrder } from "../contracts/run.js";
import type { CodeSubmission, Language, Warning } from "../contracts/submission.js";
import { findJdk } from "./java/jdk.js";
import type { Wall } from "./java/wall.js";
import { cleanWarnings } from "./observations.js";
import { Pool } from "./pool.js";
import type { Launch } from "./process.js";
import { BRIEF, type FileText, type Setup } from "./protocol.js";
import { Screening, type Ticket } from "./screening.js";
import { Session } from "./session.js";

/** What reading the code showed, beside running it. */
export interface Inspection {
  stubs: string[];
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
  /** By the worker that has a binding's driver. */
  private readonly typescript = new Map<string, Pool>();
  private readonly jvms = new Pool(async () => (await this.prepareJava()).launch);
  private java?: Promise<{ launch: Launch; wall: Wall }>;
  private jdk?: string;
  /** The type check has processes of its own: it runs beside the cases, and if it dies only warnings are lost. */
  private readonly checkers = new Pool(async () => this.nodeChild("typescript-checker.cjs"));
  private readonly running: LimitFunction;
  private readonly checking: LimitFunction;
  private readonly aside = pLimit(1);
  private readonly screenings = new Map<Setup, Screening>();
  private readonly brief: boolean;

  /** `brief` says that there is only one submission, which makes for a quicker start and a slower run. */
  constructor(jobs: number, { brief = false } = {}) {
    this.brief = brief;
    this.running = pLimit(jobs);
    this.checking = pLimit(Math.ceil(jobs / 2));
  }

  /**
   * Starts the runner for one submission in this language, so that it boots while other work is done. The type check is
   * started later, while the cases run: it takes less time than they do, and would now only take a core from the rest.
   */
  async warmUp(language: Language, setup: Setup): Promise<void> {
    const pool = language === "typescript" ? this.workers(setup) : this.jvms;
    // Whatever goes wrong is met again, and reported, when a submission needs the process.
    await Promise.allSettled([pool.take().then((runner) => pool.giveBack(runner))]);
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
    setup: Setup,
    work: (run: Run) => Promise<T>,
    { signal, inspect = true, requireBubblewrap = false }: UseOptions = {},
  ): Promise<[T, Inspection]> {
    const files = filesOf(submission);
    const isJava = submission.language === "java";
    const pool = isJava ? await this.javaPool(requireBubblewrap) : this.workers(setup);
    const running = new Session(pool, files, setup);
    const checking = new Session(this.checkers, files, setup);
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
    const check = async ({ stubs }: Ticket): Promise<string[]> => {
      const screened = await stubs;
      if (screened === undefined) await inTurn(this.checking, checking, () => checking.inspect());
      return screened ?? [...checking.stubs];
    };
    const ticket = inspect && submission.language === "typescript" ? this.screening(setup).enter(files) : undefined;
    const [value, read = []] = await Promise.all([
      inTurn(this.running, running, () => {
        ticket?.call();
        return work(runIn(running));
      }),
      ticket && check(ticket),
    ]).finally(() => signal?.removeEventListener("abort", stop));
    signal?.throwIfAborted();

    const stubs = [...running.stubs, ...read];
    return [value, { stubs, warnings: cleanWarnings([...running.warnings, ...checking.warnings]) }];
  }

  /** Runs an exercise's own code, such as its reference. It waits for no job, since one that is at work may need it. */
  runAside<C extends object, O extends object>(
    code: CodeSubmission,
    setup: Setup,
    order: RunOrder<C, O>,
  ): Promise<Observed<O> | NotRun> {
    return this.aside(() => {
      const session = new Session(code.language === "java" ? this.jvms : this.workers(setup), filesOf(code), setup);
      return runIn(session)(order).finally(() => session.close());
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.typescript.values(), this.jvms, this.checkers].map((pool) => pool.close()));
  }

  private workers({ driver }: Setup): Pool {
    const pool = this.typescript.get(driver) ?? new Pool(async () => this.nodeChild(driver));
    this.typescript.set(driver, pool);
    return pool;
  }

  private screening(setup: Setup): Screening {
    const screening = this.screenings.get(setup) ?? new Screening(this.checkers, this.checking, setup);
    this.screenings.set(setup, screening);
    return screening;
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
    return this.jvms;
  }

  private nodeChild(worker: string): Launch {
    const args = [packagePath("dist", "child.cjs"), packagePath("dist", worker)];
    return { command: process.execPath, args: this.brief ? [...args, BRIEF] : args };
  }
}

function filesOf({ files }: CodeSubmission): FileText[] {
  return files.map(({ path, text }) => ({ path, text }));
}

/** The outcomes have passed the order's own rules, and so are of its type. */
function runIn(session: Session): Run {
  return ((order: RunOrder) => session.run(order)) as Run;
}
