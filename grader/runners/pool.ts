import { GraderError } from "../common/errors.js";
import { takeHeadStart } from "./head-start.js";
import type { Launch } from "./launch.js";
import { RunnerProcess } from "./process.js";

/** Keeps the processes of one kind warm between submissions. Its users limit how many they take at a time. */
export class Pool {
  private readonly all = new Set<RunnerProcess>();
  private readonly idle: RunnerProcess[] = [];
  private launch?: Promise<Launch>;
  private closed = false;

  /** `prepare` is called once, when the first process is needed. It throws a `GraderError` if none can be run. */
  constructor(private readonly prepare: () => Promise<Launch>) {}

  /** `alone` asks for a new process that nobody else will get, if submissions can damage this kind. */
  async take({ alone = false } = {}): Promise<RunnerProcess> {
    this.launch ??= this.prepare();
    const launch = await this.launch;
    if (this.closed) throw new GraderError("Grading was stopped.");
    if (alone && launch.argsAlone) return this.start(launch, true);
    for (let waiting = this.idle.pop(); waiting; waiting = this.idle.pop()) {
      if (waiting.alive) return waiting;
    }
    return this.start(launch);
  }

  /** Starts processes until there are so many, so that they boot while other work is done. */
  async fillTo(count: number): Promise<void> {
    this.launch ??= this.prepare();
    try {
      const launch = await this.launch;
      while (!this.closed && this.all.size < count) this.idle.push(this.start(launch));
    } catch {
      // Whatever goes wrong is met again, and reported, when a submission needs the process.
    }
  }

  giveBack(runner: RunnerProcess): void {
    if (runner.busy || runner.retiring || runner.isAlone) runner.end("it was stopped");
    if (runner.alive) this.idle.push(runner);
  }

  /** Resolves when every process has gone. */
  async close(): Promise<void> {
    this.closed = true;
    for (const runner of this.all) runner.end("it was stopped");
    await Promise.all([...this.all].map((runner) => runner.exited));
  }

  private start(launch: Launch, alone = false): RunnerProcess {
    const runner = takeHeadStart(launch) ?? new RunnerProcess(launch, alone);
    this.all.add(runner);
    void runner.exited.then(() => this.all.delete(runner));
    return runner;
  }
}
