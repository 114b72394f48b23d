import { plainLine } from "../common/text.js";
import { type Result, visibleFailure } from "../contracts/result.js";
import { paragraph, say } from "../messages/index.js";
import { problemsOf, warningsOf } from "./problems.js";
import { fillTemplate } from "./templates.js";
import { totalNotice } from "./total.js";
import { exerciseOf, forReader, type Reader } from "./translate.js";
import { commentsView } from "./views/comments.js";
import { MAX_MESSAGE, MAX_NAME, presentersOf, problemView } from "./views/problem.js";
import { namesOf } from "./views/student.js";
import { taskView } from "./views/task.js";
import { hiddenNotice, nextStep, placeOf, points, sayFor } from "./wording.js";

const MAX_BYTES = 1024 ** 2;
const MAX_COLUMNS = 4;
const LANGUAGES = { typescript: "TypeScript", java: "Java", unknown: "" };

/** How much a page holds: problems, problems with their trace and test, items in other lists, and lists of checks. */
interface Room {
  problems: number;
  inFull: number;
  listed: number;
  checks: boolean;
}

/** Every text is cut to a limit, so the last of these always fits. */
const ROOMS: Room[] = [
  { problems: 40, inFull: 40, listed: 40, checks: true },
  { problems: 6, inFull: 1, listed: 10, checks: true },
  { problems: 1, inFull: 1, listed: 10, checks: false },
];

/** One self-contained page, of at most 1 MiB. With `isReleased`, hidden cases do not make it a copy for staff. */
export function renderHtml(result: Result, { isReleased, ...reader }: Reader & { isReleased?: boolean } = {}): string {
  return forReader(result, reader, (shown) => pageThatFits(shown, isReleased));
}

function pageThatFits(result: Result, isReleased = false): string {
  let page = "";
  for (const room of ROOMS) {
    page = fillTemplate("report", { ...reportView(result, room), ...(isReleased && { staffOnly: false }) });
    if (Buffer.byteLength(page) <= MAX_BYTES) break;
  }
  return page;
}

function reportView(result: Result, room: Room): object {
  const { adjusted, reason, tasks, language } = result;
  const all = problemsOf(result);
  const problems = all.slice(0, room.problems);
  const [first, ...others] = problems.map((problem, index) => problemView(problem, language, index >= room.inFull));
  return {
    ...namesOf(result),
    exercise: plainLine(result.exerciseTitle ?? exerciseOf(result), MAX_NAME),
    language: LANGUAGES[language],
    points: points(result),
    score: result.score ?? "–",
    maxScore: result.maxScore,
    adjusted: adjusted && {
      points: points(adjusted),
      reasons: adjusted.reasons.slice(0, room.listed).map((text) => plainLine(text, MAX_NAME)),
    },
    noScore: result.score === null && say("score.none"),
    reason: reason && plainLine(reason, MAX_MESSAGE),
    hiddenNotice: paragraph(totalNotice(result), hiddenNotice(result)),
    staffOnly:
      tasks.some(({ checks }) => checks.some((check) => check.hidden && visibleFailure(check))) &&
      sayFor(exerciseOf(result), "page.shows-hidden"),
    comments: commentsView(result, room.checks ? Number.POSITIVE_INFINITY : room.listed),
    next: first ? undefined : nextStep(result),
    perfect: result.score === result.maxScore,
    tasks: tasks.map((task) => taskView(task, problems)),
    first,
    others,
    columns: Math.min(MAX_COLUMNS, tasks.length),
    presenters: presentersOf(problems.flatMap(({ check }) => (check && visibleFailure(check)) ?? [])),
    short: room !== ROOMS[0] || problems.length < all.length,
    listsChecks: room.checks,
    hasProblems: first !== undefined,
    ...recordView(result, room),
  };
}

function recordView(result: Result, { listed }: Room): object {
  const { files, grader } = result;
  const warnings = warningsOf(result);
  return {
    warningCount: warnings.length,
    warnings: warnings.slice(0, listed).map((warning) => ({
      place: plainLine(placeOf(warning), MAX_NAME),
      message: plainLine(warning.message, MAX_MESSAGE),
    })),
    moreWarnings: Math.max(0, warnings.length - listed),
    files: files.slice(0, listed).map(({ path, sha256 }) => ({ path: plainLine(path, MAX_NAME), sha256 })),
    moreFiles: Math.max(0, files.length - listed),
    grader,
  };
}
