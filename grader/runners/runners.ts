import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { GraderError } from "../common/errors.js";
import type { NotRun, Observed, Run, RunOrder } from "../contracts/run.js";
import type { CodeSubmission, Language, Warning } from "../contracts/submission.js";
import { findJdk } from "./java/jdk.js";
import type { Java } from "./java/launch.js";
import type { Wall } from "./java/wall.js";
import { nodeChild } from "./launch.js";
import { cleanWarnings } from "./observations.js";
import { Pool } from "./pool.js";
import type { FileText, Setup } from "./protocol.js";
import { Screening, type Ticket } from "./screening.js";
import { Session } from "./session.js";

/** What reading the code showed, beside running it. */
export interface Inspection {
  stubs: string[];
  warnings: Warning[];
}

/** The ways to run cases on one submission. Where there are two, each has a runner, and can work on a task of its own. */
export type Lanes = [first: Run, second?: Run];

export interface RunnersOptions {
  /** There is only one submission, which makes for a quicker start and a slower run. */
  brief?: boolean;
  /** A TypeScript submission gets two lanes. They take longer to start, and then give each result sooner. */
  twoRunners?: boolean;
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
  /** By the worker that has a binding's driver. A lane has its own pool, so it meets the runner that knows its cases. */
  private readonly typescript = new Map<string, Pool[]>();
  private readonly jvms = new Pool(async () => (await this.prepareJava()).runner);
  /** Most of a Java compiler's work is warming up, so jobs share them. They work ahead, while others' cases run. */
  private readonly compilers = new Pool(async () => (await this.prepareJava()).compiler);
  private java?: Promise<Java>;
  private jdk?: string;
  /** The type check has processes of its own: it runs beside the cases, and if it dies only warnings are lost. */
  private readonly checkers = new Pool(async () => nodeChild("typescript-checker.cjs", this.options.brief));
  private readonly running: LimitFunction;
  private readonly checking: LimitFunction;
  private readonly compiling: LimitFunction;
  /** A compiler that is far ahead ends early, and then has no work left for the moments in which the runners wait. */
  private readonly javaInHand: LimitFunction;
  /** On two cores, a new runner and the grader need both until the last task runs, so one submission's type check waits. */
  private readonly checksLate: boolean;
  private readonly aside = pLimit(1);
  private readonly screenings = new Map<Setup, Screening>();

  constructor(
    jobs: number,
    private readonly options: RunnersOptions = {},
  ) {
    this.checksLate = Boolean(options.brief) && availableParallelism() <= 2;
    this.running = pLimit(jobs);
    this.javaInHand = pLimit(3 * jobs);
    this.checking = pLimit(Math.ceil(jobs / 2));
    this.compiling = pLimit(Math.ceil(jobs / 2));
  }

  /** Starts the runners for one submission in this language, so that they boot while other work is done. */
  async warmUp(language: Language, setup: Pick<Setup, "driver">): Promise<void> {
    const pools = language === "typescript" ? this.workers(setup) : [this.compilers, this.jvms];
    await Promise.all(pools.map((pool) => pool.fillTo(1)));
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
    work: (...lanes: Lanes) => Promise<T>,
    { signal, inspect = true, requireBubblewrap = false }: UseOptions = {},
  ): Promise<[T, Inspection]> {
    const files = filesOf(submission);
    const isJava = submission.language === "java";
    const pools = isJava ? await this.javaPools(requireBubblewrap) : [this.checkers, ...this.workers(setup)];
    const sessions = pools.map((pool) => new Session(pool, files, setup));
    const [checking, ...lanes] = sessions;
    const [running, ...beside] = lanes;
    const stop = (): void => closeAll(sessions);
    signal?.addEventListener("abort", stop);

    const inTurn = <R>(limit: LimitFunction, used: Session[], job: () => Promise<R>): Promise<R> =>
      limit(() => {
        signal?.throwIfAborted();
        return job().finally(() => closeAll(used));
      });
    const check = async ({ stubs }: Ticket): Promise<string[]> => {
      const screened = await stubs;
      if (screened === undefined) await inTurn(this.checking, [checking], () => checking.inspect());
      return screened ?? [...checking.stubs];
    };
    const ticket = inspect && submission.language === "typescript" ? this.screening(setup).enter(files) : undefined;
    const run = (): Promise<T> =>
      inTurn(this.running, lanes, async () => {
        if (!this.checksLate) ticket?.call();
        const first: Run = (order) => {
          const observed = runIn(running)(order);
          if (order.task === setup.subjects.at(-1)?.task) ticket?.call();
          return observed;
        };
        return work(first, ...beside.map(runIn)).finally(ticket?.call);
      });
    const compileAndRun = async (): Promise<T> => {
      // The compiler takes half a second over its first submission, in which the runners can boot.
      const booting = pools[1].fillTo(Math.min(this.javaInHand.activeCount, this.running.concurrency));
      await Promise.all([booting, inTurn(this.compiling, [checking], () => checking.compileFor(running))]);
      return run();
    };
    const ran = isJava ? this.javaInHand(compileAndRun) : run();
    const [value, read = []] = await Promise.all([ran, ticket && check(ticket)]).finally(() =>
      signal?.removeEventListener("abort", stop),
    );
    signal?.throwIfAborted();

    const stubs = [...running.stubs, ...read];
    return [value, { stubs, warnings: cleanWarnings([...lanes, checking].flatMap(({ warnings }) => warnings)) }];
  }

  /** Runs an exercise's own code, such as its reference. It waits for no job, since one that is at work may need it. */
  runAside<C extends object, O extends object>(
    code: CodeSubmission,
    setup: Setup,
    order: RunOrder<C, O>,
  ): Promise<Observed<O> | NotRun> {
    return this.aside(async () => {
      const session = new Session(code.language === "java" ? this.jvms : this.workers(setup)[0], filesOf(code), setup);
      if (code.language === "java") {
        const compiler = new Session(this.compilers, filesOf(code), setup);
        await this.compiling(() => compiler.compileFor(session).finally(() => compiler.close()));
      }
      return runIn(session)(order).finally(() => session.close());
    });
  }

  async close(): Promise<void> {
    const pools = [...[...this.typescript.values()].flat(), this.checkers, this.jvms, this.compilers];
    await Promise.all(pools.map((pool) => pool.close()));
  }

  private workers({ driver }: Pick<Setup, "driver">): Pool[] {
    const { brief, twoRunners } = this.options;
    const newPool = (): Pool => new Pool(async () => nodeChild(driver, brief));
    const pools = this.typescript.get(driver) ?? (twoRunners ? [newPool(), newPool()] : [newPool()]);
    this.typescript.set(driver, pools);
    return pools;
  }

  private screening(setup: Setup): Screening {
    const screening = this.screenings.get(setup) ?? new Screening(this.checkers, this.checking, setup);
    this.screenings.set(setup, screening);
    return screening;
  }

  private prepareJava(): Promise<Java> {
    this.java ??= import("./java/launch.js").then(({ prepareJava }) => prepareJava());
    return this.java;
  }

  /** Where a wall is required and missing, these are pools that start nothing and say why. */
  private async javaPools(requireBubblewrap: boolean): Promise<[compilers: Pool, runners: Pool]> {
    // A failure to prepare is met again, and reported, when the pool is asked for a process.
    const wall = (await this.prepareJava().catch(() => undefined))?.wall;
    const isRequired =
      requireBubblewrap || !["", "0", "false"].includes(process.env.TILTGRADE_REQUIRE_BUBBLEWRAP ?? "");
    if (wall?.isUp === false && isRequired) {
      const setting = requireBubblewrap ? 'The setting "requireBubblewrap"' : "TILTGRADE_REQUIRE_BUBBLEWRAP";
      const message = `${setting} allows Java to run only inside bubblewrap, but ${wall.why}. Grade on Linux with a working bubblewrap ("apt install bubblewrap"), or remove the setting.`;
      const refusing = new Pool(() => Promise.reject(new GraderError(message)));
      return [refusing, refusing];
    }
    this.javaWall = wall;
    return [this.compilers, this.jvms];
  }
}

function closeAll(sessions: Session[]): void {
  for (const session of sessions) session.close();
}

function filesOf({ files }: CodeSubmission): FileText[] {
  return files.map(({ path, text }) => ({ path, text }));
}

/** The outcomes have passed the order's own rules, and so are of its type. */
function runIn(session: Session): Run {
  return ((order: RunOrder) => session.run(order)) as Run;
}
