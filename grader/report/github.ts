import { posix } from "node:path";
import { visibleFailure } from "../../exercises/2048/cases/failure.js";
import type { CheckResult, Result, TaskResult } from "../common/result.js";
import { count } from "../common/text.js";
import { explainCheck } from "./check-text.js";
import { type Annotation, annotate } from "./github-commands.js";
import type { RenderOptions } from "./render-options.js";
import { points, statusWords } from "./wording.js";

/** GitHub shows ten of each level for a step, and silently drops the rest. One is left for the action's verdict. */
const MAX_OF_A_LEVEL = 9;

/** An error for each distinct problem, a warning for each warning, and a notice with the score. */
export function renderGithub(result: Result, { folder = "" }: RenderOptions = {}): string {
  const warnings = result.warnings.map(
    ({ kind, message, file, line }): Annotation => ({
      level: "warning",
      title: `${kind} (no points are lost)`,
      lines: [message],
      file,
      line,
    }),
  );
  const levels = [errorsOf(result), warnings];
  const leftOut = levels.flatMap((all) => all.slice(MAX_OF_A_LEVEL)).length;
  return [...levels.flatMap((all) => all.slice(0, MAX_OF_A_LEVEL)), ...unstarted(result), scoreOf(result, leftOut)]
    .map((annotation) => annotate({ ...annotation, file: annotation.file && posix.join(folder, annotation.file) }))
    .join("");
}

/** Every task's first problem comes before any task's second, so that the limit never hides a task. */
function errorsOf(result: Result): Annotation[] {
  if (result.reason) return [{ level: "error", title: "Nothing was graded", lines: [result.reason] }];
  const byTask = result.tasks.map((task) => problemsOf(task).map((check) => errorFor(result, task, check)));
  const all = [...byTask.flatMap((errors) => errors.slice(0, 1)), ...byTask.flatMap((errors) => errors.slice(1))];
  // One syntax error can stop all four tasks.
  const keys = all.map(({ file, line, lines }) => JSON.stringify([file, line, lines]));
  return all.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function problemsOf({ checks, error }: TaskResult): CheckResult[] {
  const lost = checks.filter(({ status }) => status !== "passed" && status !== "not-started");
  return error ? lost.slice(0, 1) : lost.filter(({ blockedBy, sameAs }) => !blockedBy && !sameAs);
}

function errorFor(result: Result, task: TaskResult, check: CheckResult): Annotation {
  const error = task.error ?? visibleFailure(check)?.error;
  const { file, line } = error?.file ? error : (task.definedAt ?? { file: result.files[0]?.path, line: undefined });
  const title = `${task.id}: ${task.error ? statusWords(task.status) : check.title}`;
  return { level: "error", title, lines: explainCheck(result, task, check), file, line };
}

function unstarted({ tasks }: Result): Annotation[] {
  return tasks
    .filter(({ status }) => status === "not-started")
    .map(({ id, definedAt }) => ({
      level: "notice",
      title: `${id}: not started`,
      lines: [`${id} is not written yet.`],
      ...definedAt,
    }));
}

function scoreOf(result: Result, leftOut: number): Annotation {
  const { adjusted } = result;
  const lines = [
    `Score: ${points(result)}`,
    ...result.tasks.map((task) => `${task.id}: ${points(task)}, ${statusWords(task.status)}`),
    ...(adjusted ? [`Adjusted: ${points(adjusted)}. ${adjusted.reasons.join(" ")}`] : []),
    ...(leftOut > 0 ? [`The report has ${count(leftOut, "more problem")}.`] : []),
  ];
  return { level: "notice", title: "tiltgrade", lines };
}
