// Takes the answers from a variant's reference, and refuses a reference that could not be graded against.
import { Board } from "../../../skeleton/src/board.js";
import type { Rules } from "../../../skeleton/src/game/rules/rules.js";
import { workOutRules } from "../../../skeleton/src/game/rules/work-out.js";
import type { YourCode } from "../../../skeleton/src/game/tasks/direct-tasks.js";
import { Side } from "../../../skeleton/src/side.js";
import { Tile } from "../../../skeleton/src/tile.js";
import {
  type AnsweredCase,
  type Case,
  type Outcome,
  type Rows,
  type SideName,
  TASK_IDS,
  type TaskId,
} from "../cases/case.js";
import { range, withLine } from "../cases/geometry.js";
import { boardAfter, boardBefore, countCalls, hasHistory } from "../cases/history.js";
import type { Program } from "./program.js";

/** Below 64, too few values are left for a tile to differ from its four neighbours. Fixtures hold no larger tile. */
const WINNING_TILES = range(11).map((index) => 64 << index);

type Code = Required<YourCode>;
type Model = InstanceType<Code["Model"]>;

export class Reference {
  readonly winningTile: number;
  private readonly code: Code;

  constructor(readonly program: Program) {
    for (const name of TASK_IDS.map((task) => (task === "tilt" ? "Model" : task))) {
      if (typeof program.code[name] !== "function") {
        throw program.errorAt(name, `The reference does not export ${name}. Export it, as the stubs do.`);
      }
    }
    this.code = program.code as Code;
    this.winningTile = this.findWinningTile();
  }

  /** Each call is made on a new board and a new model, so nothing but the board and the score can decide it. */
  readonly answer = (task: TaskId, question: Case): AnsweredCase => {
    const expected: Outcome[] = [];
    let score = question.startScore;
    for (let call = 0; call < countCalls(question); call++) {
      const rows = (question.events?.[call] ?? []).reduce(boardAfter, expected.at(-1)?.board ?? question.board);
      expected.push(task === "tilt" ? this.tilt(rows, question.sides[call], score) : this.ask(task, rows));
      score += Number(expected[call].gained ?? 0);
    }
    return { ...question, expected };
  };

  /** Asks each case again, in the other order, and with one model for all its tilts, as a student's code is asked. */
  requireOneAnswer(task: TaskId, cases: AnsweredCase[]): void {
    for (const answered of cases.toReversed()) {
      const again =
        task === "tilt" && hasHistory(answered) ? this.onOneModel(answered) : this.answer(task, answered).expected;
      const call = again.findIndex((outcome, at) => JSON.stringify(outcome) !== JSON.stringify(answered.expected[at]));
      if (call === -1) continue;
      const asked = describeCall(task, boardBefore(answered, call), answered.sides[call]);
      throw this.program.errorAt(
        task,
        `The reference gives two answers to ${asked}. Keep chance, the clock and what earlier calls left behind out of it.`,
      );
    }
  }

  /** What the game needs to know of the rules. It tries boards of its own, so each call is watched here too. */
  gameRules(): Promise<Rules> {
    const { code, program } = this;
    const watched = <T>(task: TaskId, board: Board, side: Side | undefined, call: () => T): T => {
      const rows = board.toRows();
      return program.attempt(task, () => `on ${describeCall(task, rows, side)}`, call);
    };
    const predicate = (task: Exclude<TaskId, "tilt">) => (board: Board) =>
      watched(task, board, undefined, () => code[task](board));
    return workOutRules({
      emptySpaceExists: predicate("emptySpaceExists"),
      maxTileExists: predicate("maxTileExists"),
      atLeastOneMoveExists: predicate("atLeastOneMoveExists"),
      Model: new Proxy(code.Model, {
        construct(Model, [board]) {
          const model = new Model(board);
          const tilt = model.tilt.bind(model);
          return Object.assign(model, { tilt: (side: Side) => watched("tilt", model.board, side, () => tilt(side)) });
        },
      }),
    });
  }

  private findWinningTile(): number {
    const wins = (value: number): unknown => this.ask("maxTileExists", withLine([value], 0, "NORTH", 4)).answer;
    const found = [2, 4, 8, 16, 32, ...WINNING_TILES].find(wins);
    if (found !== undefined && WINNING_TILES.includes(found)) return found;
    const seen = found === undefined ? "is false for a board with any one tile" : `is true for a lone ${found}`;
    const allowed = `${WINNING_TILES[0]} to ${WINNING_TILES.at(-1)}`;
    throw this.program.errorAt("maxTileExists", `maxTileExists ${seen}. Let a power of two from ${allowed} win.`);
  }

  private ask(task: Exclude<TaskId, "tilt">, rows: Rows): Outcome {
    const board = Board.fromRows(rows);
    const occasion = (): string => `on ${describeCall(task, rows)}`;
    const answer = this.program.attempt(task, occasion, () => this.code[task](board));
    const outcome = { board: rows, answer, perspective: board.perspective };
    const changesBoard = String(board.toRows()) !== String(rows);
    const fault = faultIn(outcome, answer) ?? (changesBoard ? ["changes the board", "Let it only look"] : undefined);
    if (fault) throw this.program.errorAt(task, `The reference ${fault[0]} ${occasion()}. ${fault[1]}.`);
    return outcome;
  }

  private tilt(rows: Rows, side: SideName, score: number, model = this.modelOf(rows, score)): Outcome {
    const occasion = (): string => `on ${describeCall("tilt", rows, side)}`;
    const outcome = this.program.attempt("tilt", occasion, (): Outcome => {
      const changed = model.tilt(Side[side]);
      return {
        board: model.board.toRows(),
        gained: model.score - score,
        changed,
        perspective: model.board.perspective,
      };
    });
    const fault = faultIn(outcome, outcome.changed);
    if (fault) throw this.program.errorAt("tilt", `The reference ${fault[0]} ${occasion()}. ${fault[1]}.`);
    return outcome;
  }

  private modelOf(rows: Rows, score: number): Model {
    const make = (): Model => new this.code.Model(Board.fromRows(rows));
    const model = this.program.attempt("Model", () => "in the constructor of Model", make);
    if (model.score !== 0) {
      throw this.program.errorAt("Model", `A new Model has a score of ${model.score}. Let it start at 0.`);
    }
    return Object.assign(model, { score });
  }

  private onOneModel(answered: AnsweredCase): Outcome[] {
    const model = this.modelOf(answered.board, answered.startScore);
    return answered.sides.map((side, call) => {
      for (const event of answered.events?.[call] ?? []) {
        if (event.kind === "add") model.board.addTile(new Tile(event.value, ...event.cell));
        if (event.kind === "other-model") this.tilt(event.board, event.side, 0);
      }
      return this.tilt(boardBefore(answered, call), side, model.score, model);
    });
  }
}

/** What no variant may change, since the game and the grader rest on it. */
function faultIn(
  { board, gained = 0, perspective }: Outcome,
  returned: unknown,
): [what: string, fix: string] | undefined {
  if (typeof returned !== "boolean") return [`returns ${String(returned)}`, "Return true or false"];
  if (perspective !== "NORTH") return [`leaves the perspective at ${perspective}`, "Set it back to Side.NORTH"];
  if (!Number.isSafeInteger(gained)) return [`adds ${gained} to the score`, "Keep the score a whole number"];
  const odd = board.flat().find((value) => value !== 0 && !(value >= 2 && Number.isInteger(Math.log2(value))));
  return odd === undefined ? undefined : [`makes a tile of ${odd}`, "Keep to 2, 4, 8 and so on"];
}

function describeCall(task: TaskId, rows: Rows, side?: SideName): string {
  return `${task}(${side ? `Side.${side}` : "board"}) with the board ${JSON.stringify(rows)}`;
}
