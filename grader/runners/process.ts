import { fileProblem } from "../common/errors.js";
import { validatorOf } from "../files/schema.js";
import { type Child, type Launch, startChild } from "./launch.js";
import { onEachLine } from "./lines.js";
import type { Helper, Reply, Request, Retiring, RunnerFault } from "./protocol.js";
import { RecentReplies } from "./recent-replies.js";
import { addSentence, messagesIn } from "./sentences.js";
import { type Allowance, watch } from "./watchdog.js";

/** The watchdog ended the process, because the submission used up its CPU time or memory. */
export interface Exhausted {
  type: "exhausted";
}

/** A child process that speaks the protocol, one request at a time. Every way in which it can fail is a reply. */
export class RunnerProcess {
  /** The keys of the sets that it has been sent. */
  readonly keys = new Set<string>();
  /** The submission may have damaged it, so nothing that it says from now on may decide points. */
  retiring = false;
  readonly exited: Promise<void>;
  private readonly pids: number[] = [];
  private readonly recent = new RecentReplies();
  /** Of the sets that it is being asked about. */
  private key?: string;
  private settle?: (reply: Reply | Exhausted) => void;
  private ended?: RunnerFault;
  private loads = 0;

  constructor(
    private readonly launch: Launch,
    readonly isAlone = false,
    private readonly child: Child = startChild(launch, isAlone),
  ) {
    if (this.child.pid !== undefined) this.pids.push(this.child.pid);

    this.exited = new Promise((resolve) => this.child.on("exit", () => resolve()).on("error", () => resolve()));
    this.child.on("error", (error) => this.end(`it could not be started: ${fileProblem(error)}`));
    this.child.on("exit", (code, signal) => this.end(`it ended with ${signal ?? `code ${code}`}`));
    // A broken pipe is followed by the exit, which says more.
    this.child.stdin.on("error", () => undefined);
    if (process.env.TILTGRADE_DEBUG) this.child.stderr.pipe(process.stderr);
    else this.child.stderr.resume();
    onEachLine(this.child.stdout, (line) => this.receive(line));
  }

  get alive(): boolean {
    return this.ended === undefined;
  }

  get busy(): boolean {
    return this.settle !== undefined;
  }

  /** An earlier submission could have slowed it down. */
  get mayBeWorn(): boolean {
    return this.launch.argsAlone !== undefined && this.loads > 1;
  }

  ask(request: Request, allowance: Allowance): Promise<Reply | Exhausted> {
    if (this.ended) return Promise.resolve(this.ended);
    if (request.type === "load") this.loads++;
    this.key = request.type === "run" ? request.key : undefined;
    return new Promise((resolve) => {
      const stopWatching = watch(this.pids, allowance, (alarm) => {
        if (alarm === "exhausted") this.settle?.({ type: "exhausted" });
        this.end("it stopped answering");
      });
      this.settle = (reply) => {
        this.settle = undefined;
        stopWatching();
        resolve(reply);
      };
      this.child.stdin.write(`${JSON.stringify(request)}\n`);
    });
  }

  /** Kills the process. A request that is waiting gets a fault with this reason. */
  end(reason: string): void {
    if (this.ended) return;
    this.ended = { type: "fault", message: reason };
    this.settle?.(this.ended);
    const { pid } = this.child;
    try {
      if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }

  private receive(line: Buffer): void {
    const { key, recent } = this;
    const message = (key === undefined ? undefined : recent.find(key, line)) ?? parseReply(line.toString());
    if (key !== undefined && message?.type === "ran") recent.keep(key, line, message);

    if (message === undefined) this.end("it sent something that is no reply");
    else if (message.type === "helper") this.watchToo(message.pid);
    else if (message.type === "retiring") this.retiring = true;
    else if (message.type === "fault") this.end(message.message);
    else if (this.settle) this.settle(message);
    else this.end("it spoke out of turn");
  }

  private watchToo(pid: number): void {
    const workers = this.launch.findWorkers?.(this.pids[0]) ?? [pid];
    this.pids.push(...workers.filter((worker) => !this.pids.includes(worker)));
  }
}

export function parseReply(line: string): Reply | Helper | Retiring | undefined {
  try {
    const message: unknown = JSON.parse(line);
    if (!validatorOf<Reply | Helper | Retiring>("reply")(message)) return undefined;
    for (const said of messagesIn(message)) addSentence(said);
    return message;
  } catch {
    return undefined;
  }
}
