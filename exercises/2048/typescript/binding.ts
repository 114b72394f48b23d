// How a submission to 2048 in TypeScript or JavaScript is found and called.
import { readFileSync } from "node:fs";
import { packagePath } from "../../../grader/common/package.js";
import type { Binding } from "../../../grader/exercise/exercise.js";
import { typescriptSources } from "../../../grader/intake/typescript.js";
import type { Setup } from "../../../grader/runners/protocol.js";
import { TASK_IDS } from "../cases/case.js";

export const MODEL_FILE = "model.ts";
/** The worker in `dist/` that has the driver. */
export const BOARD_RUNNER = "2048-runner.cjs";
export const GIVEN_FILES = ["board.ts", "tile.ts", "side.ts", "view.ts"];

export const TYPESCRIPT_SOURCES = typescriptSources({
  file: MODEL_FILE,
  given: GIVEN_FILES.slice(0, 3),
  holdsTasks: (text) =>
    /\b(class\s+Model|(function|const)\s+(emptySpaceExists|maxTileExists|atLeastOneMoveExists))\b/.test(text),
  definesTasks: (text) => /^[ \t]*export\s+class\s+Model\b/m.test(text),
  isUntouched: (text) => (text.match(/^\s*throw new Error\(.TODO/gm) ?? []).length === 4 && !/\.tile\(/.test(text),
});

function fromSkeleton(path: string): string {
  return readFileSync(packagePath("skeleton", "src", path), "utf8");
}

export function typescriptBindings(readGiven = fromSkeleton): Binding[] {
  const setup: Setup = {
    driver: BOARD_RUNNER,
    entry: MODEL_FILE,
    // Only the board uses view.ts, so a student may have a helper of that name.
    given: GIVEN_FILES.map((path) => ({
      path,
      text: readGiven(path),
      isInternal: path === "view.ts",
    })),
    subjects: TASK_IDS.map((task) =>
      task === "tilt" ? { task, class: "Model", method: task } : { task, function: task },
    ),
  };
  return TYPESCRIPT_SOURCES.map((source) => ({ source, setup }));
}
