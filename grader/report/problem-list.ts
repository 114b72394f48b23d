import { plainLine } from "../common/text.js";
import { type Result, visibleFailure } from "../contracts/result.js";
import { problemsOf } from "./problems.js";
import { fillTemplate } from "./templates.js";
import { MAX_MESSAGE, presentersOf, problemView } from "./views/problem.js";

const MAX_PROBLEMS = 20;

/** A result's problems in brief, with their styles and no script: a piece of markup for the review page. */
export function renderProblems(result: Result): string {
  const problems = problemsOf(result).slice(0, MAX_PROBLEMS);
  return fillTemplate("problem-list", {
    reason: result.reason && plainLine(result.reason, MAX_MESSAGE),
    perfect: result.score === result.maxScore,
    problems: problems.map((problem) => problemView(problem, result.language, true)),
    presenters: presentersOf(problems.flatMap(({ check }) => (check && visibleFailure(check)) ?? [])),
  });
}
