import { posix } from "node:path";
import { type CheckResult, type Result, type TaskResult, visibleFailure } from "../contracts/result.js";
import { say } from "../messages/index.js";
import { explainCheck } from "./check-text.js";
import { type Annotation, annotate } from "./github-commands.js";
import type { RenderOptions } from "./render-options.js";
import { describeAdjusted, points, statusWords } from "./wording.js";

/** GitHub shows ten of each level for a step, and silently drops the rest. One is left for the action's verdict. */
const MAX_OF_A_LEVEL = 9;

/** An error for each distinct problem, a warning for each warning, and a notice with the score. */
export function renderGithub(result: Result, { folder = "" }: RenderOptions = {}): string {
  const warnings = result.warnings.map(
    ({ kind, message, file, line }): Annotation => ({
      level: "warning",
      title: say("github.warning", { kind }),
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
  if (result.reason) return [{ level: "error", title: say("github.nothing-graded"), lines: [result.reason] }];
  const byTask = result.tasks.map((task) => problemsOf(task).map((check) => errorFor(result, task, check)));
  const all = [...byTask.flatMap((errors) => errors.slice(0, 1)), ...byTask.flatMap((errors) => errors.slice(1))];
  // One syntax error can stop every task.
  const keys = all.map(({ file, line, lines }) => JSON.stringify([file, line, lines]));
  return all.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function problemsOf({ checks, error }: TaskResult): CheckResult[] {
  const lost = checks.filter(({ status }) => status !== "passed" && status !== "not-started");
  return error ? lost.slice(0, 1) : lost.filter(({ blockedBy, sameAs }) => !blockedBy && !sameAs);
}

function errorFor(result: Result, task: TaskResult, check: CheckResult): Annotation {
  const failure = visibleFailure(check);
  const place = task.error ?? failure?.suspects?.[0] ?? failure?.error;
  const { file, line } = place?.file ? place : (task.definedAt ?? { file: result.files[0]?.path, line: undefined });
  const title = `${task.id}: ${task.error ? statusWords(task.status) : check.title}`;
  return { level: "error", title, lines: explainCheck(result, task, check), file, line };
}

function unstarted({ tasks }: Result): Annotation[] {
  return tasks
    .filter(({ status }) => status === "not-started")
    .map(({ id, definedAt }) => ({
      level: "notice",
      title: `${id}: ${statusWords("not-started")}`,
      lines: [say("check.not-written", { task: id })],
      ...definedAt,
    }));
}

function scoreOf(result: Result, leftOut: number): Annotation {
  const { adjusted } = result;
  const lines = [
    say("github.score", { points: points(result) }),
    ...result.tasks.map((task) =>
      say("github.task", { task: task.id, points: points(task), status: statusWords(task.status) }),
    ),
    ...(adjusted ? [describeAdjusted(adjusted)] : []),
    ...(leftOut > 0 ? [say("github.more-problems", { count: leftOut })] : []),
  ];
  return { level: "notice", title: "tiltgrade", lines };
}
