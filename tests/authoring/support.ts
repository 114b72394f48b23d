import { withGrader } from "../../grader/assemble.js";
import { submissionOf } from "../../grader/exercise/examples.js";
import { tempFolder } from "../support/cli.js";

/** The folder of an exercise whose file is `code.ts`. `tasks` starts on line 3 of its exercise.ts. */
export function exerciseFolder(tasks: string, reference: string, files: Record<string, string> = {}, rest = "") {
  return tempFolder({
    "exercise.ts": [
      'import { calls, defineExercise, fc } from "tiltgrade/exercise";',
      `export default defineExercise({ id: "own", title: "Own", file: "code.ts", ${rest} tasks: {`,
      tasks,
      "} });",
    ].join("\n"),
    "reference/code.ts": reference,
    "skeleton/src/code.ts": "export {};",
    "skeleton/README.md": "# Own",
    ...files,
  });
}

/** The results of some sources, from one grader. */
export function gradeAll(exercise: string, sources: string[], options = {}, fileName = "code.ts") {
  return withGrader({ exercise, jobs: 1, ...options }, (grader) =>
    Promise.all(sources.map((text, index) => grader.grade(submissionOf(`s${index}`, text, fileName)))),
  );
}

export const lostTasks = ({ tasks }) => tasks.filter(({ status }) => status !== "passed").map(({ id }) => id);

export const failureIn = ({ tasks }, id: string) =>
  tasks.find((task) => task.id === id).checks.find(({ failure }) => failure)?.failure;
