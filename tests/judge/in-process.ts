// Runs our own sources in this process, many times faster than the sandbox does. It is for tests of the judge alone.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import type { Case, TaskId } from "../../exercises/2048/cases/case.js";
import type { Observation } from "../../exercises/2048/cases/engine-types.js";
import { type Failure, visibleFailure } from "../../exercises/2048/cases/failure.js";
import { linesOf } from "../../exercises/2048/cases/geometry.js";
import { countCalls } from "../../exercises/2048/cases/history.js";
import { errorKind } from "../../exercises/2048/typescript/errors.js";
import { packagePath } from "../../grader/common/package.js";
import type { TaskResult } from "../../grader/contracts/result.js";
import type { Run } from "../../grader/contracts/run.js";
import { judgeTask } from "../../grader/judge/judge.js";
import type { Suite } from "../../grader/suite/suite.js";
import { Board } from "../../skeleton/src/board.js";
import { Side } from "../../skeleton/src/side.js";
import { Tile } from "../../skeleton/src/tile.js";
import { suiteOf } from "../support/exercise.js";
import { callTask } from "./call.js";

export const SUITE = await suiteOf(undefined, "tiltgrade");

/** A loop that never ends is noticed only if it reads the board. */
const MAX_READS = 20_000;
const TOO_LONG = "It did not finish.";

export function runInProcess(source: string): Run {
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  const factory = new Function("module", "require", "console", code);
  return async ({ task, sets, trace }) => {
    const module = { exports: {} };
    const watch = { moves: [], truncated: false, output: "" };
    const log = (...values) => trace && (watch.output += `${values.join(" ")}\n`);
    factory(module, () => ({ Board, Side, Tile }), { log });

    let timedOut = false;
    const observed = sets.map((cases) => {
      const observations: Observation[] = [];
      for (const question of timedOut ? [] : cases) {
        const observation = observe(module.exports, task, question, trace ? watch : undefined);
        observations.push(observation);
        timedOut = observation.error?.kind === "timeout";
        if (observation.error) break;
      }
      return observations;
    });
    return { kind: "observed", sets: observed, trace: trace ? { ...watch, entries: watch.moves } : undefined };
  };
}

export function judgeSource(source: string, task: TaskId, suite: Suite = SUITE): Promise<TaskResult> {
  return judgeTask(taskIn(suite, task), { run: runInProcess(source) });
}

export function taskIn(suite: Suite, id: TaskId) {
  return suite.tasks.filter((task) => task.id === id)[0];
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

export function example(name: string) {
  return readFileSync(packagePath("fixtures", "examples", `${name}.ts`), "utf8");
}

/** The failures that a report leads with: those that are not folded under an earlier one. */
export function problemsIn({ checks }: TaskResult) {
  return checks.flatMap((check) => (check.sameAs ? [] : (visibleFailure(check) ?? [])));
}

export function namesIn(task: TaskResult) {
  return problemsIn(task).map(({ mistake }) => mistake?.id ?? "none");
}

/** The lines of a failure that hold tiles, each written from the wall, such as "2,2,4,_". */
export function linesIn({ board, sides }: Failure) {
  const lines = linesOf(board, sides.at(-1) ?? "NORTH").filter((line) => line.some(Boolean));
  return lines.map((line) => line.map((value) => value || "_").join(",")).join(" ");
}
