// A runner for code that the tests wrote themselves. It runs in this process, with no sandbox.
import type { Case, TaskId } from "../../exercises/2048/cases/case.js";
import type { Observation } from "../../exercises/2048/cases/engine-types.js";
import { countCalls } from "../../exercises/2048/cases/history.js";
import { errorKind } from "../../exercises/2048/typescript/errors.js";
import type { Run } from "../../grader/contracts/run.js";
import { Board } from "../../skeleton/src/board.js";
import { callTask } from "./call.js";

/** A loop that never ends is noticed only if it reads the board. */
const MAX_READS = 20_000;
const TOO_LONG = "It did not finish.";

/** `load` gives the exports of a fresh copy of the code, which prints with `log`. */
export function runModule(load: (log) => object): Run {
  return async ({ task, sets, trace }) => {
    const watch = { moves: [], truncated: false, output: "" };
    const log = (...values) => trace && (watch.output += `${values.join(" ")}\n`);
    const exported = load(log);

    let timedOut = false;
    const observed = sets.map((cases) => {
      const observations: Observation[] = [];
      for (const question of timedOut ? [] : cases) {
        const observation = observe(exported, task, question, trace ? watch : undefined);
        observations.push(observation);
        timedOut = observation.error?.kind === "timeout";
        if (observation.error) break;
      }
      return observations;
    });
    return { kind: "observed", sets: observed, trace: trace ? { ...watch, entries: watch.moves } : undefined };
  };
}

function observe(exported, task: TaskId, question: Case, watch): Observation {
  const board = Board.fromRows(question.board);
  let reads = 0;
  board.tile = (col, row) => {
    if (++reads > MAX_READS * (outcomes.length + 1)) throw new Error(TOO_LONG);
    return Board.prototype.tile.call(board, col, row);
  };
  const outcomes: Observation["outcomes"] = [];
  if (watch) traceMoves(board, watch, outcomes, countCalls(question));

  try {
    callTask(exported[task === "tilt" ? "Model" : task], board, question, outcomes);
    return { outcomes };
  } catch ({ message, code }) {
    return {
      outcomes,
      error: {
        kind:
          message === TOO_LONG
            ? "timeout"
            : (errorKind({ message, code })?.kind ?? (/call stack/.test(message) ? "recursion" : "other")),
        message,
      },
    };
  }
}

function traceMoves(board: Board, watch, outcomes, calls: number) {
  // The moves are those of the last call that was begun.
  const byCall = [];
  Object.defineProperty(watch, "moves", { get: () => byCall[Math.min(outcomes.length, calls - 1)] ?? [] });
  board.move = (col, row, tile) => {
    byCall[outcomes.length] ??= [];
    const { perspective } = board;
    const before = board.toRows();
    const move = { value: tile?.value, from: [tile?.col, tile?.row], to: [col, row], perspective, effect: "refused" };
    if (tile) watch.moves.push(Object.assign(move, { board: before }));
    const merged = Board.prototype.move.call(board, col, row, tile);
    const effect = merged ? "merged" : String(board.toRows()) === String(before) ? "stayed" : "moved";
    Object.assign(move, { effect, board: board.toRows() });
    return merged;
  };
}
