// The one place where your code is called.
import { Board } from "../../board.js";
import type * as yourFile from "../../model.js";
import { Side } from "../../side.js";
import { Tile } from "../../tile.js";
import {
  changingBoard,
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
    return this.callPredicate(predicate, Board.fromRows(rows));
  }

  private callPredicate(predicate: Predicate, board: Board): boolean {
    const task = this.code[predicate];
    if (typeof task !== "function") throw new TaskError(`${predicate} is missing. Export it from src/model.ts.`);
    const rows = board.toRows();
    const answer = mustBeBoolean(predicate, task(board));
    if (String(board.toRows()) === String(rows) && board.perspective === Side.NORTH) return answer;
    throw new TaskError(`${predicate} changed the board, or left it turned. It may only look. ${seeTests(predicate)}`);
  }

  async tilt(rows: Rows, score: number, side: Side): Promise<Tilted> {
    return this.newModel(rows, score).tilt(side);
  }

  async bestSide(rows: Rows, chanceOfFour: number): Promise<Side | null> {
    const key = `${rows.length} ${chanceOfFour}`;
    const tilt = (imagined: Rows, side: Side) => this.newModel(imagined, 0).tilt(side);
    const search = this.searches.get(key) ?? new Expectimax(tilt, rows.length, chanceOfFour);
    this.searches.set(key, search);
    return search.bestSide(rows);
  }

  async practise(drill: Drill, practice: Practice): Promise<string> {
    if (drill === "tilt" || drill === "tiltAgain")
      return fingerprintOf(this.practiseTilts(practice, drill === "tiltAgain"));
    const answers = practiceBoards(practice).map((rows) => this.callPredicate(drill, Board.fromRows(rows)));
    for (const board of changingBoard(practice)) answers.push(this.callPredicate(drill, board));
    return fingerprintOf(answers);
  }

  /** Plays a few moves on each practice board. Models that are kept are all made first, so they exist side by side. */
  private practiseTilts(practice: Practice, keepModels: boolean): unknown[] {
    const games = practiceTilts(practice);
    const kept = keepModels ? games.map(({ rows }) => this.newModel(rows, PRACTICE_SCORE)) : [];
    return games.map(({ rows, sides }, index) => {
      let before = { rows, score: PRACTICE_SCORE };
      return sides.map((side) => {
        const model = kept.at(index) ?? this.newModel(before.rows, before.score);
        const after = model.tilt(side);
        const board = model.board();
        const place = after.rows.flat().lastIndexOf(0);
        if (place >= 0) board.addTile(new Tile(2, place % board.size, board.size - 1 - Math.floor(place / board.size)));
        before = { rows: board.toRows(), score: after.score };
        return [after.rows, after.score, after.changed, after.perspective];
      });
    });
  }

  /** Makes one of your Models, and gives the means to tilt it and to reach its board. */
  private newModel(rows: Rows, score: number): { tilt(side: Side): Tilted; board(): Board } {
    const given = new TrackingBoard(rows);
    const model = typeof this.code.Model === "function" ? new this.code.Model(given) : undefined;
    if (typeof model?.tilt !== "function") {
      throw new TaskError("tilt is missing. Export a class Model that has this method from src/model.ts.");
    }
    // A Model may let others only read its score. It then counts from 0, and the earlier score is added afterwards.
    const carried = Reflect.set(model, "score", score) ? 0 : score;
    return {
      tilt(side) {
        const tilted = callTilt(model, given, side);
        return { ...tilted, score: carried + tilted.score };
      },
      board: () => boardIn(model, given),
    };
  }
}

function callTilt(model: yourFile.Model, given: TrackingBoard, side: Side): Tilted {
  const changed = mustBeBoolean("tilt", model.tilt(side));
  const { score } = model;
  if (!Number.isFinite(score)) throw new TaskError(`tilt left the score at ${score}. Keep it a number.`);

  const board = boardIn(model, given);
  const rows = board.toRows();
  if (board.size !== given.size) throw new TaskError("tilt changed the size of the board. Keep it as it is.");
  if (!rows.every((values) => values.every(Number.isSafeInteger))) {
    throw new TaskError(`tilt made a tile whose value is not a whole number. ${seeTests("tilt")}`);
  }
  return { rows, score, changed, perspective: board.perspective, slides: board === given ? given.slides : [] };
}

/** A Model may put a new board in place of the one that it was given. There is nothing to animate then. */
function boardIn(model: yourFile.Model, given: Board): Board {
  return model.board instanceof Board ? model.board : given;
}

function mustBeBoolean(task: TaskName, answer: unknown): boolean {
  if (typeof answer === "boolean") return answer;
  // The task is at fault already. If its promise fails as well, that must not end the worker.
  if (answer instanceof Promise) answer.catch(() => undefined);
  const description = answer === undefined || answer === null ? String(answer) : `a value of type ${typeof answer}`;
  throw new TaskError(`${task} returned ${description}. Make it return true or false.`);
}
