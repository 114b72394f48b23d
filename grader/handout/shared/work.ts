import type { Work } from "../../../skeleton/tests/support/grader.js";
import { fileProblem } from "../../common/errors.js";
import { compile } from "../../runners/typescript/compile.js";
import { PROBLEM_MARK } from "../../runners/typescript/guest/log.js";
import { asFactory, TopLevel } from "../../runners/typescript/top-level.js";
import { gradedFiles, MODEL_PATH } from "./graded-files.js";
import { editedFiles, refusedImports, withPlace } from "./surprises.js";

const SETUP = { entry: "model.ts", given: ["board.ts", "tile.ts", "side.ts"].map((path) => ({ path, text: "" })) };

/** Reads and compiles a student's copy of the handout as the grader will. */
export async function readWork(root: string): Promise<Work> {
  const files = await gradedFiles(root).catch((error: unknown) => `Your code cannot be read: ${fileProblem(error)}`);
  if (typeof files === "string") return nothing(files);
  if (files.length === 0) return nothing(`${MODEL_PATH} is not there, or is only a link. Put your work in that file.`);

  const { program, warnings, fatal } = await compile(files, SETUP, { hasGivenFiles: true });
  const topLevel = new TopLevel(program);
  const surprises = [...[...warnings, ...refusedImports(files, program)].map(withPlace), ...editedFiles(root, files)];
  return {
    get files() {
      return program.files.map(({ path, code, map, links }, index) => ({
        path,
        text: files[index].text,
        code: asFactory(code, index),
        map,
        links: JSON.stringify(links),
      }));
    },
    fatal,
    get surprises() {
      return [...topLevel.warnings.map(withPlace), ...surprises];
    },
    leaveOut: (progress, error) => topLevel.leaveOut(progress, error),
    problemBehind: (message) =>
      message.startsWith(PROBLEM_MARK) ? program.problems[Number(message.slice(PROBLEM_MARK.length))] : undefined,
  };
}

function nothing(message: string): Work {
  return { files: [], fatal: { message }, surprises: [], leaveOut: () => false, problemBehind: () => undefined };
}
