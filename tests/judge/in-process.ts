// Runs our own sources in this process, many times faster than the sandbox does. It is for tests of the judge alone.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import type { TaskId } from "../../exercises/2048/cases/case.js";
import { type Failure, visibleFailure } from "../../exercises/2048/cases/failure.js";
import { linesOf } from "../../exercises/2048/cases/geometry.js";
import { packagePath } from "../../grader/common/package.js";
import type { TaskResult } from "../../grader/contracts/result.js";
import type { Run } from "../../grader/contracts/run.js";
import { judgeTask } from "../../grader/judge/judge.js";
import type { Suite } from "../../grader/suite/suite.js";
import { Board } from "../../skeleton/src/board.js";
import { Side } from "../../skeleton/src/side.js";
import { Tile } from "../../skeleton/src/tile.js";
import { suiteOf } from "../support/exercise.js";
import { runModule } from "./run-module.js";

export const SUITE = await suiteOf(undefined, "tiltgrade");

export function runInProcess(source: string): Run {
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  const factory = new Function("module", "require", "console", code);
  return runModule((log) => {
    const module = { exports: {} };
    factory(module, () => ({ Board, Side, Tile }), { log });
    return module.exports;
  });
}

export function judgeSource(source: string, task: TaskId, suite: Suite = SUITE): Promise<TaskResult> {
  return judgeTask(taskIn(suite, task), { run: runInProcess(source) });
}

export function taskIn(suite: Suite, id: TaskId) {
  return suite.tasks.filter((task) => task.id === id)[0];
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
