// The one place where your code is called.
import { Board } from "../../board.js";
import type * as yourFile from "../../model.js";
import { Side } from "../../side.js";
import {
  type Drill,
  fingerprintOf,
  PRACTICE_SCORE,
  type Practice,
  practiceBoards,
  practiceTilts,
} from "../rules/practice.js";
import { Expectimax } from "../search/expectimax.js";
import type { Rows } from "../state.js";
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
    return this.newModel(rows, score)(side);
  }

  async bestSide(rows: Rows, chanceOfFour: number): Promise<Side | null> {
    const key = `${rows.length} ${chanceOfFour}`;
    const tilt = (imagined: Rows, side: Side) => this.newModel(imagined, 0)(side);
    const search = this.searches.get(key) ?? new Expectimax(tilt, rows.length, chanceOfFour);
    this.searches.set(key, search);
    return search.bestSide(rows);
  }

  async practise(drill: Drill, practice: Practice): Promise<string> {
    const answers: unknown[] = [];
    if (drill === "tilt" || drill === "tiltAgain") {
      for (const { rows, sides } of practiceTilts(practice)) {
        let tilt = this.newModel(rows, PRACTICE_SCORE);
        for (const side of sides) {
          const after = tilt(side);
          answers.push([after.rows, after.score, after.changed, after.perspective]);
          if (drill === "tilt") tilt = this.newModel(after.rows, after.score);
        }
      }
    } else {
      for (const rows of practiceBoards(practice)) answers.push(await this.ask(drill, rows));
    }
    return fingerprintOf(answers);
  }

  /** Makes one of your Models, and gives a function that tilts it. */
  private newModel(rows: Rows, score: number): (side: Side) => Tilted {
    const given = new TrackingBoard(rows);
    const model = typeof this.code.Model === "function" ? new this.code.Model(given) : undefined;
    if (typeof model?.tilt !== "function") {
      throw new TaskError("tilt is missing. Export a class Model that has this method from src/model.ts.");
    }
    // A Model may let others only read its score. It then counts from 0, and the earlier score is added afterwards.
    const carried = Reflect.set(model, "score", score) ? 0 : score;
    return (side) => {
      const tilted = callTilt(model, given, side);
      return { ...tilted, score: carried + tilted.score };
    };
  }
}

function callTilt(model: yourFile.Model, given: TrackingBoard, side: Side): Tilted {
  const changed = mustBeBoolean("tilt", model.tilt(side));
  const { score } = model;
  if (!Number.isFinite(score)) throw new TaskError(`tilt left the score at ${score}. Keep it a number.`);

  // A Model may put a new board in place of the one that it was given. There is nothing to animate then.
  const board = model.board instanceof Board ? model.board : given;
  const rows = board.toRows();
  if (board.size !== given.size) throw new TaskError("tilt changed the size of the board. Keep it as it is.");
  if (!rows.every((values) => values.every(Number.isSafeInteger))) {
    throw new TaskError(`tilt made a tile whose value is not a whole number. ${seeTests("tilt")}`);
  }
  return { rows, score, changed, perspective: board.perspective, slides: board === given ? given.slides : [] };
}

function mustBeBoolean(task: TaskName, answer: unknown): boolean {
  if (typeof answer === "boolean") return answer;
  // The task is at fault already. If its promise fails as well, that must not end the worker.
  if (answer instanceof Promise) answer.catch(() => undefined);
  const description = answer === undefined || answer === null ? String(answer) : `a value of type ${typeof answer}`;
  throw new TaskError(`${task} returned ${description}. Make it return true or false.`);
}
