// The submissions to 2048 whose grades are known beforehand.
import { packagePath } from "../../../grader/common/package.js";
import type { CodeSubmission } from "../../../grader/contracts/submission.js";
import { readExamples, readSolution, submissionOf } from "../../../grader/exercise/examples.js";
import type { Examples } from "../../../grader/exercise/exercise.js";
import { TASK_IDS } from "../cases/case.js";
import { MODEL_FILE } from "../typescript/binding.js";

export function examples2048(folder = packagePath("fixtures", "examples")): Examples {
  const { right, wrong } = readExamples(folder, TASK_IDS, { typescript: MODEL_FILE });
  const skeleton = readSolution("The skeleton", packagePath("skeleton", "src", MODEL_FILE), MODEL_FILE);
  const reference = readSolution("The reference", packagePath("reference", MODEL_FILE), MODEL_FILE);
  const idle = [skeleton, always(true), always(false)];
  return { idle, right, wrong, reference, toMutate: right, tasksAreIndependent: true };
}

/** What little it takes to give one answer to everything. */
function always(answer: boolean): CodeSubmission {
  const predicates = TASK_IDS.filter((id) => id !== "tilt").map((id) => `export const ${id} = () => ${answer};`);
  const model = `export class Model { score = 0; constructor(readonly board: unknown) {} tilt() { return ${answer}; } }`;
  return submissionOf(`Code that always returns ${answer}`, [...predicates, model].join("\n"), MODEL_FILE);
}
