// Puts the game's questions to a worker that runs your code. If the worker hangs or ends, a new one takes its place.
import type { Side } from "../../side.js";
import { type Drill, type Practice, taskOf } from "../rules/practice.js";
import type { Rows } from "../state.js";
import { explain, taskThatThrew } from "./explain.js";
import type { Failure, Program, Question, Reply, StartWorker, Worker } from "./messages.js";
import { PREDICATES, type Predicate, TaskError, type Tasks, type Tilted } from "./tasks.js";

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

  practise(drill: Drill, practice: Practice): Promise<string> {
    return this.put({ kind: "practise", task: taskOf(drill), drill, practice });
  }

  stop(): void {
    this.worker?.stop();
    this.worker = undefined;
  }

  private async put<Answer>(question: Question): Promise<Answer> {
    if ("error" in this.program) throw new TaskError(this.program.error);
    const { code, places } = this.program;
    const reply = await this.run(code, question);
    if (reply.kind === "answered") return reply.answer as Answer;

    const saysWhere = reply.kind === "refused" || taskThatThrew(reply, places) !== undefined;
    const earlier = saysWhere ? undefined : await this.findEarlierFailure(code, question, reply);
    throw new TaskError(explain(earlier?.question ?? question, earlier?.reply ?? reply, places));
  }

  /**
   * Finds an earlier task that fails in the same way on the same board. An endless loop does not say where it is, and
   * it may be in a task that this one calls.
   */
  private async findEarlierFailure(
    code: string,
    failed: Question,
    failure: Failure,
  ): Promise<{ question: Question; reply: Failure } | undefined> {
    if (!("rows" in failed)) return undefined;
    for (const task of PREDICATES) {
      if (task === failed.task) break;
      const question: Question = { kind: "ask", task, rows: failed.rows };
      const reply = await this.run(code, question);
      if (reply.kind !== "answered" && reply.kind === failure.kind) return { question, reply };
    }
    return undefined;
  }

  private async run(code: string, question: Question): Promise<Reply> {
    if (this.worker === undefined) await this.start(code);
    const reply = await this.replyTo(question);
    const failedToLoad = question.kind === "load" && reply.kind !== "answered";
    if (reply.kind === "too-slow" || failedToLoad) this.stop();
    return reply;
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
