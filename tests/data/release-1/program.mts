import { gradeClass, GraderError, gradeSubmission, renderResult, UsageError } from "tiltgrade";
import type { CheckResult, ClassOptions, ClassResults, Failure, Format, HiddenFailure } from "tiltgrade";
import type { Result, ResultRow, Status, SubmissionOptions, TaskResult } from "tiltgrade";

const signal = AbortSignal.timeout(1000);
const one: SubmissionOptions = { config: "c.json", seed: "s", signal, staff: true };
const onProgress = (done: number, total: number) => done / total;
const all: ClassOptions = { config: "c.json", seed: "s", signal, out: "o", jobs: 2, roster: "r", overrides: "v", onProgress };
const formats: Format[] = ["text", "html", "json", "junit", "github", "gradescope"];
const statuses: Status[] = ["passed", "failed", "crashed", "timeout", "not-started", "compile-error", "missing", "grader-error"];
const errors: Error[] = [new UsageError("u"), new GraderError("g")];

const result: Result = await gradeSubmission("model.ts", one);
const task: TaskResult = result.tasks[0];
const check: CheckResult = task.checks[0];
const failure: Failure | HiddenFailure | undefined = check.failure;
const results: ClassResults = await gradeClass("class", all);
const row: ResultRow = results.submissions[0];

const texts: (string | undefined)[] = [
  renderResult(await gradeSubmission("model.ts")), renderResult(result, formats[0]),
  result.id, result.name, result.language, result.reason, result.adjusted?.reasons[0], result.grader.version, result.grader.suite,
  result.files[0].path, result.files[0].sha256, result.warnings[0].kind, result.warnings[0].message, result.warnings[0].file,
  task.id, task.status, task.error?.message, task.error?.file, task.error?.frame, task.definedAt?.file,
  check.id, check.title, check.status, check.blockedBy, check.sameAs, failure?.mistake?.id, failure?.mistake?.message,
  row.id, row.name, row.rosterId, row.language, row.reason, row.result, row.tasks[0].status,
  results.attention?.[0].id, results.attention?.[0].kind, results.attention?.[0].message,
];
const numbers: (number | null | undefined)[] = [
  result.schemaVersion, result.score, result.maxScore, result.adjusted?.score, result.adjusted?.maxScore, result.warnings[0].line,
  task.score, task.maxScore, task.error?.line, task.definedAt?.line, check.score, check.maxScore,
  results.schemaVersion, row.score, row.maxScore, row.adjusted?.score, row.tasks[0].score,
];
const flags: (boolean | undefined)[] = [check.hidden, check.credited, result.adjusted?.excused];

if (failure && "board" in failure) {
  const move = failure.replay?.moves[0];
  numbers.push(failure.board[0][0], failure.startScore, failure.before?.[0][0], failure.expected.board[0][0], failure.actual?.board[0][0]);
  numbers.push(failure.error?.line, move?.value, move?.from[0], move?.to[1], move?.board[0][0], move?.line);
  texts.push(failure.sides[0], failure.expected.perspective, failure.output, move?.perspective, move?.effect, move?.file, move?.code);
  flags.push(failure.afterOtherCases, failure.replay?.truncated);
  console.log(failure.expected.gained, failure.expected.changed, failure.expected.answer);
}
console.log(statuses, errors, texts, numbers, flags);
