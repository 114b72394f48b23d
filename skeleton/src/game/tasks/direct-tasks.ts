// The one place where your code is called.
import { Board } from "../../board.js";
import type * as yourFile from "../../model.js";
import { Side } from "../../side.js";
import { Expectimax } from "../search/expectimax.js";
import type { Rows } from "../state.js";
import { doubtAboutTilt } from "./doubts.js";
import { PRACTICE_TILTS, practiceFor } from "./practice.js";
import { type Predicate, seeTests, TaskError, type TaskName, type Tasks, type Tilted } from "./tasks.js";
import { TrackingBoard } from "./tracking-board.js";

/** What `src/model.ts` exports. While you work on it, any part may be absent. */
export type YourCode = Partial<typeof yourFile>;

export class DirectTasks implements Tasks {
  /** A search is kept from move to move, with all that it has learned from your Model. */
  private readonly searches = new Map<string, Expectimax>();

  constructor(private readonly code: YourCode) {}

  async ask(predicate: Predicate, rows: Rows): Promise<boolean> {
    const task = this.code[predicate];
    if (typeof task !== "function") throw new TaskError(`${predicate} is missing. Export it from src/model.ts.`);
    const board = Board.fromRows(rows);
    const answer = mustBeBoolean(predicate, task(board));
    if (String(board.toRows()) === String(rows) && board.perspective === Side.NORTH) return answer;
    throw new TaskError(`${predicate} changed the board, or left it turned. It may only look. ${seeTests(predicate)}`);
  }

  async tilt(rows: Rows, score: number, side: Side): Promise<Tilted> {
    const { board, ...tilted } = this.callTilt(rows, score, side);
    const doubt = doubtAboutTilt(rows, score, tilted, board.perspective);
    return { ...tilted, doubt: doubt && `tilt(Side.${side}) ${doubt} ${seeTests("tilt")}` };
  }

  async bestSide(rows: Rows, chanceOfFour: number): Promise<Side | null> {
    const key = `${rows.length} ${chanceOfFour}`;
    const tilt = (imagined: Rows, side: Side) => this.callTilt(imagined, 0, side);
    const search = this.searches.get(key) ?? new Expectimax(tilt, rows.length, chanceOfFour);
    this.searches.set(key, search);
    return search.bestSide(rows);
  }

  async warmUp(task: TaskName): Promise<void> {
    const wrong = new TaskError(`${task} gets a practice board wrong, so the game may go wrong too. ${seeTests(task)}`);
    if (task === "tilt") {
      for (const { rows, side, after, gained } of PRACTICE_TILTS) {
        const tilted = await this.tilt(rows, 0, side);
        if (String(tilted.rows) !== String(after) || tilted.score !== gained || tilted.doubt) throw wrong;
      }
    } else {
      for (const { rows, answer } of practiceFor(task)) {
        if ((await this.ask(task, rows)) !== answer) throw wrong;
      }
    }
  }

  private callTilt(rows: Rows, score: number, side: Side): Tilted & { board: Board } {
    const given = new TrackingBoard(rows);
    const model = typeof this.code.Model === "function" ? new this.code.Model(given) : undefined;
    if (typeof model?.tilt !== "function") {
      throw new TaskError("tilt is missing. Export a class Model that has this method from src/model.ts.");
    }
    // A Model may let others only read its score. It then counts from 0, and the earlier score is added afterwards.
    const carried = Reflect.set(model, "score", score) ? 0 : score;
    const changed = mustBeBoolean("tilt", model.tilt(side));
    if (!Number.isFinite(model.score)) throw new TaskError(`tilt left the score at ${model.score}. Keep it a number.`);

    // A Model may put a new board in place of the one that it was given. There is nothing to animate then.
    const board = model.board instanceof Board ? model.board : given;
    const after = board.toRows();
    if (board.size !== given.size) throw new TaskError("tilt changed the size of the board. Keep it as it is.");
    if (!after.every((values) => values.every(Number.isSafeInteger))) {
      throw new TaskError(`tilt made a tile whose value is not a whole number. ${seeTests("tilt")}`);
    }
    return { board, rows: after, score: carried + model.score, changed, slides: board === given ? given.slides : [] };
  }
}

function mustBeBoolean(task: TaskName, answer: unknown): boolean {
  if (typeof answer === "boolean") return answer;
  // The task is at fault already. If its promise fails as well, that must not end the worker.
  if (answer instanceof Promise) answer.catch(() => undefined);
  const description = answer === undefined || answer === null ? String(answer) : `a value of type ${typeof answer}`;
  throw new TaskError(`${task} returned ${description}. Make it return true or false.`);
}
