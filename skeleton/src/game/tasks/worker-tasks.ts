// Puts the game's questions to a worker that runs your code. If the worker hangs or ends, a new one takes its place.
import type { Side } from "../../side.js";
import type { Rows } from "../state.js";
import { explain } from "./explain.js";
import type { Program, Question, Reply, StartWorker, Worker } from "./messages.js";
import { type Predicate, TaskError, type TaskName, type Tasks, type Tilted } from "./tasks.js";

const SECONDS_TO_ANSWER = 3;
const SECONDS_TO_LOAD = 10;

export class WorkerTasks implements Tasks {
  private worker?: Worker;
  private onReply?: (reply: Reply) => void;

  constructor(
    private readonly program: Program,
    private readonly startWorker: StartWorker,
  ) {}

  ask(task: Predicate, rows: Rows): Promise<boolean> {
    return this.put({ kind: "ask", task, rows });
  }

  tilt(rows: Rows, score: number, side: Side): Promise<Tilted> {
    return this.put({ kind: "tilt", task: "tilt", rows, score, side });
  }

  bestSide(rows: Rows, chanceOfFour: number): Promise<Side | null> {
    return this.put({ kind: "best-side", task: "tilt", rows, chanceOfFour });
  }

  warmUp(task: TaskName): Promise<void> {
    return this.put({ kind: "warm-up", task });
  }

  stop(): void {
    this.worker?.stop();
    this.worker = undefined;
  }

  private async put<Answer>(question: Question): Promise<Answer> {
    if ("error" in this.program) throw new TaskError(this.program.error);
    if (this.worker === undefined) await this.start(this.program.code);

    const reply = await this.replyTo(question);
    if (reply.kind === "answered") return reply.answer as Answer;
    if (reply.kind === "too-slow" || question.kind === "load") this.stop();
    throw new TaskError(explain(question, reply, this.program.places));
  }

  private start(code: string): Promise<void> {
    const worker = this.startWorker(code, (reply) => {
      // A worker that has been stopped may still have a last word.
      if (worker !== this.worker) return;
      if (reply.kind === "ended") this.stop();
      this.onReply?.(reply);
    });
    this.worker = worker;
    return this.put({ kind: "load", task: "src/model.ts" });
  }

  private replyTo(question: Question): Promise<Reply> {
    return new Promise((resolve) => {
      // Counting ticks, unlike reading a clock, does not blame your code for the time that a laptop slept.
      let secondsLeft = question.kind === "load" ? SECONDS_TO_LOAD : SECONDS_TO_ANSWER;
      const ticks = setInterval(() => {
        if (--secondsLeft === 0) this.onReply?.({ kind: "too-slow" });
      }, 1000);
      this.onReply = (reply) => {
        clearInterval(ticks);
        resolve(reply);
      };
      this.worker?.send(question);
    });
  }
}
