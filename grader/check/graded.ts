import { GraderError } from "../common/errors.js";
import type { TaskResult } from "../contracts/result.js";

/** A fault of the grader proves nothing either way, so it ends the check. */
export function requireGraded(task: TaskResult, submission: string): TaskResult {
  if (task.score !== null) return task;
  throw new GraderError(`${submission} could not be graded. ${task.error?.message ?? "Run the check again."}`);
}
