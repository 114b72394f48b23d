// The sentences that every format uses for a result, so that they all tell the same story.
import { presenterOf } from "../../exercises/presenters.js";
import { type Adjusted, type CheckResult, type FailureBase, type Result, visibleFailure } from "../common/result.js";
import { hasMessage } from "../messages/catalogue.js";
import { type Code, listOf, paragraph, say, sentence } from "../messages/index.js";
import type { Values } from "../messages/message.js";
import { type Problem, problemsOf } from "./problems.js";
import { exerciseOf } from "./translate.js";

export { picturesOf } from "../../exercises/2048/drawing/draw.js";
export { placeOf } from "./place.js";

/** An exercise's own way to say one of the engine's sentences, which can name its kind of case; or else the engine's. */
export function sayFor(exercise: string, code: Code, values?: Values): string {
  const own = `${exercise}.${code}`;
  return sentence({ code: hasMessage(own) ? own : code, values });
}

/** What the problem that a check shows is called. */
export function headlineOf(check: CheckResult): string {
  const failure = visibleFailure(check);
  return (failure && presenterOf(failure).headline?.(failure)) ?? check.title;
}

/** What was called, and how the outcome was wrong. */
export function describeFailure(task: string, failure: FailureBase): string[] {
  const presenter = presenterOf(failure);
  const alone = failure.afterOtherCases ? [sayFor(presenter.id, "failure.after-other-cases")] : [];
  return [...alone, ...presenter.describe(task, failure)];
}

export function statusWords(status: string): string {
  const code = `status.${status}`;
  return hasMessage(code) ? sentence({ code }) : status;
}

/** The sign beside a status, so that colour is never the only cue. `tone` names the colour. */
export function signOf(status: string): { sign: string; tone: "good" | "open" | "bad" } {
  if (status === "passed") return { sign: "✓", tone: "good" };
  return status === "not-started" || status === "grader-error"
    ? { sign: "-", tone: "open" }
    : { sign: "✗", tone: "bad" };
}

export function points({ score, maxScore, excused }: Pick<Adjusted, "score" | "maxScore" | "excused">): string {
  return excused ? say("score.excused") : `${score ?? "-"}/${maxScore}`;
}

export function describeAdjusted(adjusted: Adjusted): string {
  return paragraph(say("score.adjusted", { points: points(adjusted) }), ...adjusted.reasons);
}

export function nothingGraded(reason: string): string {
  return paragraph(say("score.nothing-graded"), reason);
}

/** An id as a heading: `merges-twice` becomes "Merges twice". */
export function headingOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

/** The most basic problem that there is something to say about. */
export function firstProblem(result: Result): Problem | undefined {
  return problemsOf(result)[0];
}

/** The tasks that a problem is about. */
export function tasksOf({ task, alsoStops }: Problem): string {
  return say("list.alone", { list: listOf([task, ...alsoStops].map(({ id }) => id)) });
}

/** The points that a problem costs. */
export function costOf({ task, check, alike, alsoStops }: Problem): number {
  const parts = check ? [check, ...alike] : [task, ...alsoStops];
  return parts.reduce((sum, { score, maxScore }) => sum + maxScore - (score ?? maxScore), 0);
}

/** What to do when there is no problem to show. */
export function nextStep(result: Result): string | undefined {
  const { tasks, score, maxScore, reason } = result;
  if (score === null || reason !== undefined) return undefined;
  if (score === maxScore) return say("next.all-passed");
  const next = tasks.find(({ status }) => status === "not-started");
  if (next) return say("next.write", { task: next.id });
  const lost = tasks.flatMap(({ checks }) => checks).filter(({ status }) => status !== "passed");
  if (!lost.some(({ hidden }) => hidden)) return undefined;
  const mistakes = [...new Set(lost.flatMap(({ failure }) => failure?.mistake?.id ?? []))];
  return paragraph(
    say("next.lost-on-hidden"),
    mistakes.length > 0 && say("next.grader-saw", { mistakes: listOf(mistakes) }),
    sayFor(exerciseOf(result), "next.try-your-own"),
  );
}

/** So that nobody takes the visible checks for all of them. */
export function hiddenNotice(result: Result): string | undefined {
  const hidden = result.tasks.flatMap(({ checks }) => checks.filter((check) => check.hidden));
  if (hidden.length === 0) return undefined;
  const all = { count: hidden.length, worth: hidden.reduce((sum, { maxScore }) => sum + maxScore, 0) };
  const passed = hidden.filter(({ status }) => status === "passed").length;
  return paragraph(
    result.score === null ? say("hidden.worth", all) : say("hidden.worth-and-passed", { ...all, passed }),
    sayFor(exerciseOf(result), "hidden.not-shown"),
  );
}
