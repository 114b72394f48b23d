// Cases, failures and wrong solutions, in a form that is short enough for a table.
//
// A board is written as its lanes, with a space between two. Each is written from the wall that it is tilted towards,
// or from the top: "2,2,4,_" is a 4x4 board with three tiles in its first lane, and "_,2" is a 2x2 board.
import type { SideName, TaskId } from "../../exercises/2048/cases/case.js";
import { fromLines } from "../../exercises/2048/cases/geometry.js";
import { rulesOf } from "../../exercises/2048/cases/rules.js";
import { movesOf } from "../../exercises/2048/cases/trace.js";
import { BoardExplainer } from "../../exercises/2048/diagnosis/explain.js";
import { answer, expected } from "../../exercises/2048/suite/answer.js";
import { failedCase } from "../../grader/judge/scoring/verdict.js";
import { Prober } from "../../grader/judge/shrinking/prober.js";
import { atLeastOneMoveExists, emptySpaceExists, Model, maxTileExists } from "../../reference/model.js";
import { runModule } from "../judge/run-module.js";

/** Full boards: with no move, with one pair of neighbours, and with equal tiles that touch only at a corner. */
export const STUCK = "2,4,8,16 32,64,128,256 2,4,8,16 32,64,128,256";
export const ONE_PAIR = "2,2,8,16 32,64,128,256 2,4,8,16 32,64,128,256";
export const DIAGONAL = "2,4,8,16 32,2,128,256 8,4,8,16 32,64,128,256";

export function rowsOf(lanes: string, side: SideName = "NORTH") {
  const lines = lanes.split(" ").map((line) => line.split(",").map((cell) => Number(cell) || 0));
  return fromLines(lines, side, lines[0].length);
}

// Cases

export function tilt(lanes: string, first: SideName = "NORTH", ...later: SideName[]) {
  return answer("tilt", { board: rowsOf(lanes, first), startScore: 0, sides: [first, ...later] });
}

export function ask(task: TaskId, lanes: string) {
  return answer(task, { board: rowsOf(lanes), startScore: 0, sides: [] });
}

/** The same tilt, after a second model was used. */
export function besideAnotherModel(question) {
  return { ...question, events: [[{ kind: "other-model", board: rowsOf("_,_,_,_"), side: "NORTH" }]] };
}

// Failures

/** The last call was right but for one field. */
export function gave(question, wrong: object) {
  const step = question.expected.length - 1;
  const actual = { ...question.expected[step], ...wrong };
  return { case: question, fault: { kind: "wrong", step, field: Object.keys(wrong)[0], actual } };
}

export function became(given: string, actual: string, side: SideName = "NORTH") {
  return gave(tilt(given, side), { board: rowsOf(actual, side) });
}

export function threw(question, kind: string, more = {}) {
  const error = { kind, message: "", ...more };
  return { case: question, fault: { kind: "error", step: question.expected.length - 1, error } };
}

// Solutions. Each is a function of `{ board, side, model, shared, rightly }`, where `shared` is an object that lasts
// as long as that copy of the code, and `rightly()` does what the reference would.

export const RIGHT = ({ rightly }) => rightly();

/** A solution that is right except where `when` holds. */
export const wrongIf = (when, wrong) => (call) => (when(call) ? wrong(call) : call.rightly());

export const tilesOn = (board) => board.toRows().flat().filter(Boolean);

export function neverEnds({ board }) {
  while (true) board.tile(0, 0);
}

/**
 * A tilt that makes these moves in the first lane. "2>0" moves the tile that is two cells from the wall to the wall.
 * "old2>0" moves the tile that was in that cell when the tilt began.
 */
export function moving(steps: string) {
  return ({ board, side }) => {
    board.setViewingPerspective(side);
    const rowAt = (depth) => board.size - 1 - Number(depth);
    const atFirst = Array.from({ length: board.size }, (_, row) => board.tile(0, row));
    for (const [, old, from, to] of steps.matchAll(/(old)?(\d)>(\d)/g)) {
      board.move(0, rowAt(to), old ? atFirst[rowAt(from)] : board.tile(0, rowAt(from)));
    }
    board.setViewingPerspective("NORTH");
    return true;
  };
}

// Running them

const PREDICATES = { emptySpaceExists, maxTileExists, atLeastOneMoveExists };

export function logicOf(task: TaskId) {
  return {
    id: task,
    rules: rulesOf(task),
    answer: async (cases) => cases.map((question) => expected(task, question)),
    explainer: () => new BoardExplainer(task),
  };
}

/** After `runs` runs, the code can no longer be run. */
export function runOf(task: TaskId, solution, runs = Infinity) {
  const run = runModule(() => {
    const shared = {};
    class Submitted extends Model {
      tilt(side) {
        return solution({ board: this.board, side, model: this, shared, rightly: () => super.tilt(side) });
      }
    }
    return { Model: Submitted, [task]: (board) => solution({ board, shared, rightly: () => PREDICATES[task](board) }) };
  });
  let left = runs;
  return async (order) => (left-- > 0 ? run(order) : { kind: "not-run", status: "timeout", error: { message: "" } });
}

export function proberOf(task: TaskId, solution, runs?: number) {
  return new Prober(logicOf(task), runOf(task, solution, runs));
}

/** What a solution does with one case. */
export async function play(task: TaskId, solution, question) {
  const prober = proberOf(task, solution);
  const traced = await prober.trace(question);
  const failed = failedCase(prober.rules, question, traced.observation, prober.rules.fields);
  return { prober, traced, failed, moves: movesOf(traced.trace) };
}

/** Evidence of code that mostly works, but for these differences. */
export function evidenceOf(differences = {}) {
  const workingSides = new Set(["NORTH", "EAST", "SOUTH", "WEST"]);
  return { movesTiles: true, workingSides, findsSome: true, raisesFalseAlarms: false, ...differences };
}
