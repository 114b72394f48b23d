// The sentences that every format uses for a result, so that they all tell the same story.
import { presenterOf } from "../../exercises/presenters.js";
import {
  type Adjusted,
  type CheckResult,
  type FailureBase,
  type Result,
  type Status,
  type TaskResult,
  visibleFailure,
} from "../contracts/result.js";
import { hasMessage } from "../messages/catalogue.js";
import { type Code, listOf, paragraph, say, sentence } from "../messages/index.js";
import type { Values } from "../messages/message.js";
import { type Problem, problemsOf } from "./problems.js";
import { exerciseOf } from "./translate.js";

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

/**
 * The most that mending a problem can win back. It is 0, for unknown, where its task has another problem too:
 * a check that fails for both reasons is listed under one, and stays lost until both are mended.
 */
export function costOf({ task, check, alike, alsoStops }: Problem): number {
  const lostIn = (parts: Pick<CheckResult, "score" | "maxScore">[]): number =>
    parts.reduce((sum, { score, maxScore }) => sum + maxScore - (score ?? maxScore), 0);
  const lost = lostIn([task, ...alsoStops]);
  return check === undefined || lostIn([check, ...alike]) === lost ? lost : 0;
}

/** What to do when there is no problem to show. */
export function nextStep(result: Result): string | undefined {
  const { tasks, score, reason } = result;
  if (score === null || reason !== undefined) return undefined;
  const next = tasks.find(({ status }) => status === "not-started");
  const failed = tasks.filter(({ status }) => status !== "not-started" && status !== "passed");
  if (next || failed.length > 0) {
    return (
      paragraph(aboutHidden(failed, exerciseOf(result)), next && say("next.write", { task: next.id })) || undefined
    );
  }
  const credited = tasks.flatMap(({ checks }) => checks.filter((check) => check.credited)).length;
  return credited > 0 ? say("next.full-with-credit", { count: credited }) : say("next.all-passed");
}

/** What a student may know of the hidden checks that these tasks failed. */
function aboutHidden(tasks: TaskResult[], exercise: string): string | undefined {
  const hidden = tasks.flatMap(({ checks }) => checks.filter((check) => check.hidden && check.status !== "passed"));
  if (hidden.length === 0) return undefined;
  const mistakes = [...new Set(hidden.flatMap(({ failure }) => failure?.mistake?.id ?? []))];
  const ended = (status: Status): boolean => hidden.some((check) => check.status === status);
  return paragraph(
    say("next.lost-on-hidden", { count: hidden.length, tasks: listOf(tasks.map(({ id }) => id)) }),
    mistakes.length > 0 && say("next.grader-saw", { mistakes: listOf(mistakes) }),
    ended("crashed") && say("next.hidden-crashed"),
    ended("timeout") && say("next.hidden-never-ended"),
    sayFor(exercise, "next.try-your-own"),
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
