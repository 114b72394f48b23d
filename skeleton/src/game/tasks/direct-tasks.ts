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
import { inTurn, say } from "../say.js";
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
    if (typeof task !== "function") throw new TaskError(say("predicate-missing", { task: predicate }));
    const rows = board.toRows();
    const answer = mustBeBoolean(predicate, task(board));
    if (String(board.toRows()) === String(rows) && board.perspective === Side.NORTH) return answer;
    throw new TaskError(inTurn(say("predicate-changed-board", { task: predicate }), seeTests(predicate)));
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
      throw new TaskError(say("tilt-missing"));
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
  if (!Number.isFinite(score)) throw new TaskError(say("odd-score", { score }));

  const board = boardIn(model, given);
  const rows = board.toRows();
  if (board.size !== given.size) throw new TaskError(say("changed-size"));
  if (!rows.every((values) => values.every(Number.isSafeInteger))) {
    throw new TaskError(inTurn(say("odd-tile"), seeTests("tilt")));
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
  if (answer === undefined || answer === null) throw new TaskError(say("returned-nothing", { task, answer }));
  throw new TaskError(say("returned-other-type", { task, type: typeof answer }));
}
