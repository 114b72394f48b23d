import { type Result, visibleFailure } from "../common/result.js";
import { count, plainLine } from "../common/text.js";
import { problemsOf, warningsOf } from "./problems.js";
import { fillTemplate } from "./templates.js";
import { MAX_MESSAGE, MAX_NAME, problemView } from "./views/problem.js";
import { namesOf } from "./views/student.js";
import { taskView } from "./views/task.js";
import { hiddenNotice, NO_SCORE, nextStep, placeOf, points } from "./wording.js";

const MAX_BYTES = 1024 ** 2;
const MAX_LISTED = 40;
const LANGUAGES = { typescript: "TypeScript", java: "Java", unknown: "" };

/** One self-contained page. Every text in it is cut to a limit, so only the number of problems can make it too large. */
export function renderHtml(result: Result): string {
  const page = fillTemplate("report", reportView(result, false));
  return Buffer.byteLength(page) <= MAX_BYTES ? page : fillTemplate("report", reportView(result, true));
}

/** A `short` report has the first problem in full, and a few others in brief. */
function reportView(result: Result, short: boolean): object {
  const { adjusted, reason, tasks, language } = result;
  const problems = problemsOf(result).slice(0, short ? 6 : undefined);
  const [first, ...others] = problems.map((problem, index) => problemView(problem, language, short && index > 0));
  return {
    ...namesOf(result),
    language: LANGUAGES[language],
    points: points(result),
    score: result.score ?? "–",
    maxScore: result.maxScore,
    adjusted: adjusted && {
      points: points(adjusted),
      reasons: adjusted.reasons.slice(0, MAX_LISTED).map((text) => plainLine(text, MAX_NAME)),
    },
    noScore: result.score === null && NO_SCORE,
    reason: reason && plainLine(reason, MAX_MESSAGE),
    hiddenNotice: hiddenNotice(result),
    staffOnly: tasks.some(({ checks }) => checks.some((check) => check.hidden && visibleFailure(check))),
    next: first ? undefined : nextStep(result),
    perfect: result.score === result.maxScore,
    tasks: tasks.map((task) => taskView(task, problems)),
    first,
    others,
    othersCount: count(others.length, "other problem"),
    short,
    hasProblems: first !== undefined,
    ...recordView(result),
  };
}

function recordView(result: Result): object {
  const { files, grader } = result;
  const warnings = warningsOf(result);
  return {
    warningCount: count(warnings.length, "warning"),
    warnings: warnings.slice(0, MAX_LISTED).map((warning) => ({
      place: plainLine(placeOf(warning), MAX_NAME),
      message: plainLine(warning.message, MAX_MESSAGE),
    })),
    moreWarnings: Math.max(0, warnings.length - MAX_LISTED),
    files: files.slice(0, MAX_LISTED).map(({ path, sha256 }) => ({ path: plainLine(path, MAX_NAME), sha256 })),
    moreFiles: Math.max(0, files.length - MAX_LISTED),
    grader,
  };
}
