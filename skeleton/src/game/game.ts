// The model: the state of a game. It knows no screen and no keys, and asks your four tasks for every rule.

import type { Side } from "../side.js";
import { chanceOfFour, openingPosition, withNewTile } from "./new-tile.js";
import { breachesOf, CONTRADICTIONS } from "./rules/laws.js";
import { DRILLS, describeFailedDrill, USUAL_SIZE } from "./rules/practice.js";
import { RULES, type Rules } from "./rules/rules.js";
import { inTurn, say } from "./say.js";
import type { GameState, Happening, Position, Settings, View } from "./state.js";
import { seeTests, TaskError, type Tasks } from "./tasks/tasks.js";

export class Game {
  private readonly views: View[] = [];
  /** The positions before this one, oldest first. */
  private history: Position[] = [];
  private position: Position;
  private happening: Happening = { kind: "started" };
  private best = 0;
  private autoplay = false;
  private problem?: string;
  private warning?: string;

  constructor(
    private readonly tasks: Tasks,
    private readonly settings: Settings,
    private readonly rules: Rules = RULES,
  ) {
    this.position = openingPosition(settings);
  }

  get state(): GameState {
    const { position, best, autoplay, happening, problem, warning } = this;
    const { winningTile } = this.rules;
    return { position, best, winningTile, autoplay, happening, problem, warning, canUndo: this.history.length > 0 };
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
  resume(positions: Position[]): void {
    this.history = positions.slice(0, -1);
    this.position = positions[positions.length - 1];
    this.best = Math.max(this.best, this.position.score);
    this.tell({ kind: "resumed" });
  }

  /** Takes a score from another game as the best, if it is. */
  offerBest(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.tell(this.happening);
  }

  /** Tries the tasks in order, so that you hear of the first that is unfinished or wrong before your first move. */
  async warmUp(): Promise<void> {
    try {
      await this.practise();
    } catch (error) {
      this.warning = messageOf(error);
      return this.tell(this.happening);
    }
    // Your code may have changed since the earlier game, and with it the answer to whether that game is over.
    if (this.happening.kind === "resumed") await this.attempt(() => this.checkForEnd());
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
      const side = await this.bestSide();
      if (side) this.happening = { kind: "hint", side };
    });
  }

  /** Makes the move that a hint would give. */
  moveAsHinted(): Promise<void> {
    return this.whilePlaying(async () => {
      const side = await this.bestSide();
      if (side) await this.tilt(side);
    });
  }

  setAutoplay(on: boolean): void {
    this.autoplay = on;
    if (on) this.problem = undefined;
    this.tell({ kind: "autoplay-switched" });
  }

  /** Tells every view what has happened. */
  tell(happening: Happening): void {
    this.happening = happening;
    const isStuck = happening.kind === "blocked" || happening.kind === "stuck" || this.problem !== undefined;
    if (isStuck || this.position.status !== "playing") this.autoplay = false;
    for (const view of this.views) view.show(this.state);
  }

  private async practise(): Promise<void> {
    const { winningTile, fingerprints } = this.rules;
    for (const drill of DRILLS) {
      for (const size of new Set([USUAL_SIZE, this.settings.size])) {
        const fingerprint = await this.tasks.practise(drill, { size, winningTile });
        if (fingerprint !== fingerprints[size][drill]) throw new TaskError(describeFailedDrill(drill, size));
      }
    }
  }

  private async tilt(side: Side): Promise<void> {
    const before = this.position;
    const after = await this.tasks.tilt(before.rows, before.score, side);
    const { rows, score, slides } = after;
    const breach = breachesOf(before.rows, before.score, after).find(({ law }) => this.rules.laws[law]);
    this.problem = breach && inTurn(say(breach.code, { side, ...breach.values }), seeTests("tilt"));
    if (!after.changed) {
      this.happening = { kind: "blocked", side };
      // One blocked side is normal. Four, in a game that is not over, are not: `bestSide` would say so.
      if (!breach) await this.bestSide();
      return;
    }
    // The whole move is made before any other task is asked, so one that fails cannot leave it half done.
    const { position, cell } = withNewTile({ ...before, rows, score }, this.settings);
    this.history.push(before);
    this.position = position;
    this.best = Math.max(this.best, score);
    this.happening = { kind: "moved", side, slides, gained: score - before.score, newTile: cell };

    const hasRoom = await this.tasks.ask("emptySpaceExists", rows);
    if (hasRoom !== (cell !== undefined)) throw new TaskError(CONTRADICTIONS.room(hasRoom));
    await this.checkForEnd();
  }

  private async checkForEnd(): Promise<void> {
    const { rows } = this.position;
    let status: Position["status"] = "playing";
    if (await this.tasks.ask("maxTileExists", rows)) status = "won";
    else if (!(await this.tasks.ask("atLeastOneMoveExists", rows))) status = "lost";

    const wayOut = status === "lost" && (await this.tasks.bestSide(rows, chanceOfFour(this.settings)));
    if (wayOut) this.disagreeOnMoves(CONTRADICTIONS.lostTooSoon(wayOut));
    this.position = { ...this.position, status };
  }

  /** The side that a hint gives, or null if no tilt changes the board. */
  private async bestSide(): Promise<Side | null> {
    const side = await this.tasks.bestSide(this.position.rows, chanceOfFour(this.settings));
    if (side !== null) return side;
    // A task that failed after the last move may have kept the game from seeing that it is over.
    await this.checkForEnd();
    if (this.position.status === "playing") this.disagreeOnMoves(CONTRADICTIONS.notLostYet);
    this.happening = { kind: "stuck" };
    return null;
  }

  /** `tilt` and `atLeastOneMoveExists` contradict each other. A warning, if there is one, knows which task to name. */
  private disagreeOnMoves(contradiction: string): void {
    if (this.rules.laws.agreesOnMoves) throw new TaskError(this.warning ?? contradiction);
  }

  private async whilePlaying(action: () => Promise<void>): Promise<void> {
    if (this.position.status === "playing") await this.attempt(action);
  }

  /** Does something that needs your tasks. If one of them fails, the views say so. */
  private async attempt(action: () => Promise<void>): Promise<void> {
    this.problem = undefined;
    const earlier = this.happening;
    try {
      await action();
    } catch (error) {
      this.problem ??= messageOf(error);
      if (this.happening === earlier) this.happening = { kind: "failed" };
    }
    this.tell(this.happening);
  }
}

/** Any error but a `TaskError` is a fault in the game itself, and is not to be blamed on your code. */
function messageOf(error: unknown): string {
  if (error instanceof TaskError) return error.message;
  throw error;
}
