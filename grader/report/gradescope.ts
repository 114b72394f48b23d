import { type CheckResult, type Result, type TaskResult, visibleFailure } from "../contracts/result.js";
import { toJson } from "../files/schema.js";
import { say } from "../messages/index.js";
import { describeWarning, explainCheck } from "./check-text.js";
import { inert } from "./lines.js";
import type { RenderOptions, Visibility } from "./render-options.js";
import { totalNotice } from "./total.js";
import { firstProblem, nothingGraded, points } from "./wording.js";

const MAX_WARNINGS = 20;

/** Gradescope's `results.json`. Its default format renders HTML, so every text is marked as plain. */
export function renderGradescope(result: Result, { hiddenVisibility = "after_published" }: RenderOptions = {}): string {
  const worth = scaledPoints(result);
  const tests = result.tasks.flatMap((task, taskIndex) =>
    task.checks.map((check, checkIndex) => ({
      number: `${taskIndex + 1}.${String(checkIndex + 1).padStart(String(task.checks.length).length, "0")}`,
      ...testOf(result, task, check, worth.get(check) ?? 0),
      visibility: visibilityOf(check, hiddenVisibility),
    })),
  );
  const withheld = tests.filter(({ visibility }) => visibility !== "visible").length;
  return toJson("gradescope", {
    score: (result.adjusted ?? result).score ?? 0,
    output: overview(result, withheld).map(inert).join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests,
    extra_data: { tiltgrade: { ...result.grader, score: result.score, maxScore: result.maxScore } },
  });
}

/** The results when there is no result at all. Gradescope needs a number, so the words say that this 0 is no grade. */
export function renderGradescopeFault(): string {
  return toJson("gradescope", {
    score: 0,
    output: say("gradescope.not-graded"),
    output_format: "text",
    stdout_visibility: "hidden",
    tests: [],
    extra_data: { tiltgrade: { score: null } },
  });
}

/** What each check is worth after scaling. The running total is what is rounded, so that they add up to the whole. */
function scaledPoints(result: Result): Map<CheckResult, number> {
  const factor = (result.adjusted ?? result).maxScore / result.maxScore;
  const worth = new Map<CheckResult, number>();
  let sum = 0;
  for (const check of result.tasks.flatMap(({ checks }) => checks)) {
    const before = toFourPlaces(sum * factor);
    sum += check.maxScore;
    worth.set(check, toFourPlaces(toFourPlaces(sum * factor) - before));
  }
  return worth;
}

function toFourPlaces(value: number): number {
  return Number(value.toFixed(4));
}

function testOf(result: Result, task: TaskResult, check: CheckResult, worth: number): object {
  return {
    name: inert(`${task.id}: ${check.title}`),
    score: check.score ? toFourPlaces((worth * check.score) / check.maxScore) : 0,
    max_score: worth,
    status: check.status === "passed" ? "passed" : "failed",
    output: explainCheck(result, task, check).join("\n"),
    tags: [task.id, `${task.id}/${check.id}`],
  };
}

/** In a result for staff a hidden check has its case, which no date may then reveal. */
function visibilityOf(check: CheckResult, ofHidden: Visibility): Visibility {
  if (!check.hidden) return "visible";
  return visibleFailure(check) ? "hidden" : ofHidden;
}

/** Gradescope keeps the total back while a test is withheld, so this must not give it away. */
function overview(result: Result, withheld: number): string[] {
  const { adjusted, reason, warnings } = result;
  if (result.score === null) return [say("gradescope.not-graded"), ...(reason ? ["", reason] : [])];
  const problem = firstProblem(result);
  const first = problem?.check && !problem.check.hidden ? `${problem.task.id}: ${problem.check.title}` : undefined;
  return [
    withheld > 0
      ? say("gradescope.withheld", { count: withheld })
      : say("gradescope.earned", { points: points(result) }),
    ...(adjusted?.reasons ?? []),
    ...[totalNotice(result)].filter(Boolean),
    ...(reason ? [nothingGraded(reason)] : []),
    ...(result.files.length > 0 ? [say("gradescope.graded", { files: result.files.map(({ path }) => path) })] : []),
    ...(first ? [say("gradescope.start-with", { title: first })] : []),
    ...(warnings.length > 0 ? ["", say("text.warnings", { count: warnings.length })] : []),
    ...warnings.slice(0, MAX_WARNINGS).map((warning) => `- ${describeWarning(warning)}`),
  ];
}
