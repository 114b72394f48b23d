// The model: the state of a game. It knows no screen and no keys, and asks your four tasks for every rule.
import type { Side } from "../side.js";
import { chanceOfFour, openingPosition, withNewTile } from "./new-tile.js";
import type { GameState, Happening, Position, Settings, View } from "./state.js";
import { DOUBTS } from "./tasks/doubts.js";
import { TASK_NAMES, TaskError, type Tasks } from "./tasks/tasks.js";

export class Game {
  private readonly views: View[] = [];
  /** The positions before this one, oldest first. */
  private history: Position[] = [];
  private position: Position;
  private happening: Happening = { kind: "started" };
  private autoplay = false;
  private problem?: string;
  private warning?: string;

  constructor(
    private readonly tasks: Tasks,
    private readonly settings: Settings,
    private best = 0,
  ) {
    this.position = openingPosition(settings);
  }

  get state(): GameState {
    const { position, best, autoplay, happening, problem, warning } = this;
    return { position, best, autoplay, happening, problem, warning, canUndo: this.history.length > 0 };
  }

  /** The game so far, oldest position first. */
  get positions(): Position[] {
    return [...this.history, this.position];
  }

  /** Shows the game in `view`, now and after every change. */
  addView(view: View): void {
    this.views.push(view);
    view.show(this.state);
  }

  /** Goes on with an earlier game, from its `positions`. */
  resume(positions: Position[]): Promise<void> {
    this.history = positions.slice(0, -1);
    this.position = positions[positions.length - 1];
    return this.attempt(async () => {
      this.happening = { kind: "resumed" };
      // Your code may have changed since then, and with it the answer to whether the game is over.
      await this.checkForEnd();
    });
  }

  /** Tries the tasks in order, so that you hear of an unfinished one before your first move. */
  async warmUp(): Promise<void> {
    try {
      for (const task of TASK_NAMES) await this.tasks.warmUp(task);
    } catch (error) {
      this.warning = messageOf(error);
      this.tell(this.happening);
    }
  }

  newGame(): void {
    this.history = [];
    this.position = openingPosition(this.settings);
    this.problem = undefined;
    this.autoplay = false;
    this.tell({ kind: "started" });
  }

  undo(): void {
    const previous = this.history.pop();
    this.position = previous ?? this.position;
    this.problem = undefined;
    this.tell({ kind: previous ? "undone" : "nothing-to-undo" });
  }

  move(side: Side): Promise<void> {
    return this.whilePlaying(() => this.tilt(side));
  }

  hint(): Promise<void> {
    return this.whilePlaying(async () => {
      this.happening = { kind: "hint", side: await this.bestSide() };
    });
  }

  /** Makes the move that a hint would give. */
  moveAsHinted(): Promise<void> {
    return this.whilePlaying(async () => this.tilt(await this.bestSide()));
  }

  setAutoplay(on: boolean): void {
    this.autoplay = on;
    if (on) this.problem = undefined;
    this.tell({ kind: "autoplay-switched" });
  }

  /** Tells every view what has happened. */
  tell(happening: Happening): void {
    this.happening = happening;
    const isStuck = happening.kind === "blocked" || this.problem !== undefined;
    if (isStuck || this.position.status !== "playing") this.autoplay = false;
    for (const view of this.views) view.show(this.state);
  }

  private async tilt(side: Side): Promise<void> {
    const before = this.position;
    const { rows, score, changed, slides, doubt } = await this.tasks.tilt(before.rows, before.score, side);
    this.problem = doubt;
    if (!changed) {
      this.happening = { kind: "blocked", side };
      // One blocked side is normal. Four, in a game that is not over, are not: `bestSide` would say so.
      if (doubt === undefined) await this.bestSide();
      return;
    }
    this.history.push(before);
    this.position = { ...before, rows, score };
    this.happening = { kind: "moved", side, slides, gained: score - before.score };

    const hasRoom = await this.tasks.ask("emptySpaceExists", rows);
    const { position, cell } = withNewTile(this.position, this.settings);
    if (hasRoom !== (cell !== undefined)) throw new TaskError(DOUBTS.room(hasRoom));
    this.position = position;
    this.happening.newTile = cell;
    await this.checkForEnd();
  }

  private async checkForEnd(): Promise<void> {
    const { rows, score } = this.position;
    let status: Position["status"] = "playing";
    if (await this.tasks.ask("maxTileExists", rows)) status = "won";
    else if (!(await this.tasks.ask("atLeastOneMoveExists", rows))) status = "lost";

    const wayOut = status === "lost" && (await this.tasks.bestSide(rows, chanceOfFour(this.settings)));
    if (wayOut) throw new TaskError(DOUBTS.lostTooSoon(wayOut));
    this.position = { ...this.position, status };
    if (status !== "playing") this.best = Math.max(this.best, score);
  }

  private async bestSide(): Promise<Side> {
    const side = await this.tasks.bestSide(this.position.rows, chanceOfFour(this.settings));
    if (side === null) throw new TaskError(DOUBTS.notLostYet);
    return side;
  }

  private async whilePlaying(action: () => Promise<void>): Promise<void> {
    if (this.position.status === "playing") await this.attempt(action);
  }

  /** Does something that needs your tasks. If one of them fails, the views show the board that it was given. */
  private async attempt(action: () => Promise<void>): Promise<void> {
    this.problem = undefined;
    this.happening = { kind: "failed" };
    try {
      await action();
    } catch (error) {
      this.problem ??= messageOf(error);
    }
    this.tell(this.happening);
  }
}

/** Any error but a `TaskError` is a fault in the game itself, and is not to be blamed on your code. */
function messageOf(error: unknown): string {
  if (error instanceof TaskError) return error.message;
  throw error;
}
