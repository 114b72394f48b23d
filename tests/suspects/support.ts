import { withGrader } from "../../grader/assemble.js";
import { submissionOf } from "../../grader/exercise/examples.js";

/** The results of some sources by their names, from one grader. */
export function gradeEach(sources: Record<string, string>, { file = "model.ts", hint = false, ...options } = {}) {
  return withGrader({ jobs: 1, ...options }, async (grader) => {
    const results = {};
    for (const [id, text] of Object.entries(sources))
      results[id] = await grader.grade(submissionOf(id, text, file), { hint, staff: true });
    return results;
  });
}

export const failuresIn = (result) =>
  result.tasks.flatMap(({ checks }) => checks.flatMap(({ failure }) => failure ?? []));

export const firstSuspects = (result) => failuresIn(result)[0].suspects;

/** The line that a test's source marks with this comment. */
export const markedLine = (source: string) => source.split("\n").findIndex((line) => line.includes("/*!*/")) + 1;
