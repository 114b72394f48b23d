import { GraderError } from "../common/errors.js";
import type { NotRun, Observed, RunOrder } from "../contracts/run.js";
import type { Warning } from "../contracts/submission.js";
import { worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import { acceptRun, cleanError } from "./observations.js";
import type { Pool } from "./pool.js";
import type { Exhausted, RunnerProcess } from "./process.js";
import type { FileText, Reply, Setup } from "./protocol.js";
import { type Allowance, CPU_LIMIT_MS, UNWATCHED_MS } from "./watchdog.js";

const ATTEMPTS = 2;
/**
 * The watchdog misses the start of each request, which adds up over the hundreds that explain a failure.
 * That time is charged by the clock, but at a share so small that a busy machine does not matter. No points depend on it.
 */
const UNWATCHED_SHARE = 0.25;
const tooSlow = (): NotRun => notRun("timeout", worded("run.too-slow", { seconds: CPU_LIMIT_MS / 1000 }));

const WORN = "it ran out of time after other submissions";

/**
 * One submission's use of a runner, which is replaced whenever it is lost. A shared runner ends when it may be damaged,
 * whoever did it. So after a loss the request is repeated, and the submission finished, in runners of its own.
 */
export class Session {
  readonly stubs = new Set<string>();
  readonly warnings: Warning[] = [];
  private runner?: RunnerProcess;
  private unloadable?: NotRun;
  private build?: object;
  private closed = false;
  private alone = false;
  private readonly allowances = new Map<string, Allowance>();

  constructor(
    private readonly pool: Pool,
    private readonly files: FileText[],
    private readonly setup: Setup,
  ) {}

  run(order: RunOrder): Promise<Observed | NotRun> {
    // What one task did to a runner must not cost the next its points.
    if (order.key !== undefined && this.runner?.retiring) this.runner.end("it was stopped");
    return this.attempt(async (runner) => {
      const allowance = this.allowances.get(order.task) ?? { cpuMs: CPU_LIMIT_MS };
      const { task, key, trace, cover } = order;
      const sets = key !== undefined && runner.keys.has(key) ? undefined : order.sets;
      if (key !== undefined) runner.keys.add(key);

      // A run that is graded starts with the whole allowance; the runs that explain its failures share what is left.
      if (key !== undefined) allowance.cpuMs = CPU_LIMIT_MS;
      this.allowances.set(task, allowance);
      if (allowance.cpuMs <= 0) return tooSlow();

      const started = process.uptime();
      const reply = await runner.ask({ type: "run", task, key, sets, trace, cover }, allowance);
      const waitedMs = 1000 * (process.uptime() - started);
      if (key === undefined) allowance.cpuMs -= Math.min(UNWATCHED_MS, waitedMs) * UNWATCHED_SHARE;
      return reply.type === "exhausted" && key !== undefined && runner.mayBeWorn ? WORN : this.read(order, reply);
    });
  }

  /** Has the submission read and nothing run, which fills `stubs` and `warnings`. */
  async inspect(): Promise<void> {
    await this.attempt(async () => ({ kind: "observed", sets: [] }));
  }

  /** Has the submission compiled, and leaves the build with the session that will run it, or else why there is none. */
  async compileFor(running: Session): Promise<void> {
    const answer = await this.attempt(async () => ({ kind: "observed", sets: [] }));
    if (answer.kind === "not-run") running.unloadable = answer;
    else running.build = this.build;
  }

  close(): void {
    this.closed = true;
    if (this.runner) this.pool.giveBack(this.runner);
    this.runner = undefined;
  }

  /** A string from `work` says how the runner failed. */
  private async attempt(
    work: (runner: RunnerProcess) => Promise<Observed | NotRun | string>,
  ): Promise<Observed | NotRun> {
    let problem = "";
    for (let attempt = 0; attempt < ATTEMPTS && !this.closed; attempt++) {
      const runner = await this.loadedRunner();
      if (this.unloadable) return this.unloadable;
      const answer = typeof runner === "string" ? runner : await work(runner);
      if (typeof answer !== "string") return answer;
      problem = answer;
      this.alone = true;
      this.runner?.end(problem);
    }
    return notRun("grader-error", worded("run.runner-failed", { problem }));
  }

  private async loadedRunner(): Promise<RunnerProcess | string> {
    if (this.runner?.alive) return this.runner;
    if (this.unloadable) return this.unloadable.error.message;
    try {
      this.runner = await this.pool.take({ alone: this.alone });
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      this.unloadable = notRun("grader-error", error.said);
      return error.message;
    }
    const runner = this.runner;
    if (this.closed) {
      this.close();
      return "it was stopped";
    }

    const { setup, files, build } = this;
    const reply = await runner.ask({ type: "load", setup, files, build }, { cpuMs: CPU_LIMIT_MS });
    if (reply.type === "exhausted" && runner.mayBeWorn) return WORN;
    if (reply.type === "exhausted") this.unloadable = notRun("compile-error", worded("run.compiler-gave-up"));
    if (reply.type === "compiled") {
      this.build = reply.build;
      return runner;
    }
    if (reply.type !== "loaded") return describe(reply);
    for (const task of reply.stubs) this.stubs.add(task);
    this.warnings.push(...reply.warnings);
    return runner;
  }

  private read(order: RunOrder, reply: Reply | Exhausted): Observed | NotRun | string {
    switch (reply.type) {
      case "ran":
        this.warnings.push(...((!order.hidden && reply.warnings) || []));
        return acceptRun(order, reply) ?? "its observations did not match the cases";
      case "unavailable":
        // It may have given up on code that is still running.
        if (this.runner?.retiring) this.runner.end("it was stopped");
        return { kind: "not-run", status: reply.status, error: cleanError(reply.error) };
      case "exhausted":
        this.allowances.set(order.task, { cpuMs: 0 });
        return tooSlow();
      default:
        return describe(reply);
    }
  }
}

function notRun(status: NotRun["status"], error: Worded): NotRun {
  return { kind: "not-run", status, error };
}

function describe(reply: Reply | Exhausted): string {
  return reply.type === "fault" ? reply.message : "it answered another question";
}
