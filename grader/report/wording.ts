// The sentences that every format uses for a result, so that they all tell the same story.
import { type Field, NOT_A_TILE, type Outcome } from "../../exercises/2048/cases/case.js";
import { differs } from "../../exercises/2048/cases/compare.js";
import { type Failure, visibleFailure } from "../../exercises/2048/cases/failure.js";
import type { Picture } from "../../exercises/2048/drawing/draw.js";
import type { Adjusted, CheckResult, Result, SourceError } from "../common/result.js";
import { count } from "../common/text.js";
import { describeHistory, isOtherModel } from "./history.js";
import { type Problem, problemsOf } from "./problems.js";

const STATUS_WORDS: Record<string, string> = {
  passed: "passed",
  failed: "failed",
  crashed: "crashed",
  timeout: "did not finish",
  "not-started": "not started",
  "compile-error": "does not compile",
  missing: "missing",
  "grader-error": "not graded (the grader's fault)",
};

/** One check holds the lines for several merge rules, so its title may state a rule that the code keeps. */
const BROKEN_RULES = new Map([
  ["merges-twice", "A tile merges at most once in a tilt"],
  ["merges-across-tile", "A tile never passes another to merge"],
  ["merges-wrong-pair", "Of three equal tiles, the leading two merge"],
  ["misses-merge", "Equal tiles that meet merge"],
]);

/** What the problem that a check shows is called. */
export function headlineOf(check: CheckResult): string {
  return BROKEN_RULES.get(visibleFailure(check)?.mistake?.id ?? "") ?? check.title;
}

export function statusWords(status: string): string {
  return STATUS_WORDS[status] ?? status;
}

/** The sign beside a status, so that colour is never the only cue. `tone` names the colour. */
export function signOf(status: string): { sign: string; tone: "good" | "open" | "bad" } {
  if (status === "passed") return { sign: "✓", tone: "good" };
  return status === "not-started" || status === "grader-error"
    ? { sign: "-", tone: "open" }
    : { sign: "✗", tone: "bad" };
}

export function points({ score, maxScore, excused }: Pick<Adjusted, "score" | "maxScore" | "excused">): string {
  return excused ? "excused" : `${score ?? "-"}/${maxScore}`;
}

export function placeOf({ file, line }: Pick<SourceError, "file" | "line">): string {
  return file === undefined ? "" : line === undefined ? file : `${file}:${line}`;
}

/** An id as a heading: `merges-twice` becomes "Merges twice". */
export function headingOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

/** Such as "a, b and c". */
function listOf(words: string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}

export type { Problem };

/** The most basic problem that there is something to say about. */
export function firstProblem(result: Result): Problem | undefined {
  return problemsOf(result)[0];
}

/** The tasks that a problem is about. */
export function tasksOf({ task, alsoStops }: Problem): string {
  return listOf([task, ...alsoStops].map(({ id }) => id));
}

/** The points that a problem costs. */
export function costOf({ task, check, alike, alsoStops }: Problem): number {
  const parts = check ? [check, ...alike] : [task, ...alsoStops];
  return parts.reduce((sum, { score, maxScore }) => sum + maxScore - (score ?? maxScore), 0);
}

/** What to do when there is no problem to show. */
export function nextStep({ tasks, score, maxScore, reason }: Result): string | undefined {
  if (score === null || reason !== undefined) return undefined;
  if (score === maxScore) return "Every check passed. Well done!";
  const next = tasks.find(({ status }) => status === "not-started");
  if (next) return `Next: write ${next.id}.`;
  const lost = tasks.flatMap(({ checks }) => checks).filter(({ status }) => status !== "passed");
  if (!lost.some(({ hidden }) => hidden)) return undefined;
  const mistakes = [...new Set(lost.flatMap(({ failure }) => failure?.mistake?.id ?? []))];
  const hint = mistakes.length > 0 ? ` The grader saw: ${listOf(mistakes)}.` : "";
  return `The points were lost on hidden checks.${hint} Read the rules again, and try boards of your own.`;
}

export const NO_SCORE =
  "There is no score, because the grader itself failed. That is not a 0, and not the fault of this code. Grade it again, or tell the course staff.";

/** Such as `tilt(Side.NORTH)` or `maxTileExists(board)`. */
function callOf(task: string, { sides, events }: Failure): string {
  const receiver = events?.flat().some(isOtherModel) ? "the first model's " : "";
  return sides.length === 0 ? `${task}(board)` : `${receiver}${task}(Side.${sides.at(-1)})`;
}

/** What was called, and each way in which the outcome was wrong. */
export function describeFailure(task: string, failure: Failure): string[] {
  const { afterOtherCases, bestScore, actual } = failure;
  const history = describeHistory(task, failure);
  const call = `${history.length > 0 ? "Then " : ""}${callOf(task, failure)}`;
  const hasOddTile = actual?.board.flat().includes(NOT_A_TILE);
  return [
    ...(afterOtherCases ? ["This goes wrong only after other boards have been tried, not on its own."] : []),
    ...(bestScore ? [`The model starts with a score of ${failure.startScore} and a maxScore of ${bestScore}.`] : []),
    ...history,
    ...faultsOf(failure).map((fault, index) => `${index === 0 ? call : "It"} ${fault}.`),
    ...(hasOddTile
      ? [`A ${NOT_A_TILE} stands for a tile whose value is not a positive whole number: a string, for example.`]
      : []),
  ];
}

function faultsOf({ sides, events, expected, actual }: Failure): string[] {
  if (actual === undefined) return ["was stopped before it could return"];
  const isTilt = sides.length > 0;
  const returned = isTilt ? "changed" : "answer";
  const meanwhile = events?.at(-1)?.some(isOtherModel) ? ", counting what the second model did to it" : "";
  const faults: [Field, string][] = [
    ["board", isTilt ? "left the wrong board" : "changed the board"],
    [returned, `returned ${actual[returned]}, but should return ${expected[returned]}`],
    ["gained", `${scoreChange(actual.gained)}${meanwhile}, but should add ${expected.gained || "nothing"}`],
    ["perspective", `left the perspective at ${actual.perspective}, not NORTH`],
  ];
  return faults.filter(([field]) => differs(field, expected, actual)).map(([, words]) => words);
}

function scoreChange(gained: Outcome["gained"]): string {
  if (typeof gained !== "number") return `made the score ${gained}`;
  return gained < 0 ? `took ${-gained} off the score` : `added ${gained || "nothing"} to the score`;
}

/** The boards that show a failure, in reading order. */
export function picturesOf({ board, before, sides, events, expected, actual }: Failure): Picture[] {
  const other = events?.flat().findLast(isOtherModel);
  const history = [
    ...(before ? [{ title: "Start", rows: board }] : []),
    ...(other ? [{ title: "Second model", rows: other.board }] : []),
  ];
  if (sides.length === 0) {
    const changed = actual && differs("board", expected, actual);
    return [
      ...history,
      { title: "Board", rows: before ?? board },
      ...(changed ? [{ title: "Afterwards", rows: actual.board, unlike: expected.board }] : []),
    ];
  }
  return [
    ...history,
    { title: "Before", rows: before ?? board },
    { title: "Expected", rows: expected.board, unlike: actual?.board },
    ...(actual ? [{ title: "Yours", rows: actual.board, unlike: expected.board }] : []),
  ];
}

/** Whether a picture shows what the code was given, rather than what came of it. */
export function isGiven({ title }: Picture): boolean {
  return ["Start", "Second model", "Before", "Board"].includes(title);
}

/** So that nobody takes the visible checks for all of them. */
export function hiddenNotice({ tasks, score }: Result): string | undefined {
  const hidden = tasks.flatMap(({ checks }) => checks.filter((check) => check.hidden));
  if (hidden.length === 0) return undefined;
  const worth = hidden.reduce((sum, { maxScore }) => sum + maxScore, 0);
  const passed = hidden.filter(({ status }) => status === "passed").length;
  const outcome = score === null ? "" : `: ${passed} passed`;
  const subject = hidden.length === 1 ? "1 check is hidden" : `${hidden.length} checks are hidden`;
  return `${subject}, worth ${count(worth, "point")} of the total${outcome}. Students are not shown the boards of hidden checks.`;
}
