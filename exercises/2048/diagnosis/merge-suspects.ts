// The lines to suspect when a merge is missing, or is one too many.
import { type Clue, clue } from "../../../grader/judge/diagnosis/clues.js";
import { assignmentOf } from "../../../grader/judge/diagnosis/origin.js";
import {
  ancestorsOf,
  calls,
  functionOf,
  isLoop,
  type Statement,
  wordsOf,
} from "../../../grader/judge/diagnosis/statements.js";
import type { Move } from "../cases/failure.js";
import { targetOf } from "../cases/trace.js";
import { worded } from "../messages/index.js";
import { narrowLoopsAround } from "./bounds.js";
import { ADDS_POINTS, comparesTiles, MOVES } from "./code-patterns.js";
import { type Facts, firstGate, trailBefore, valuesOf } from "./suspect-facts.js";

/** A merge is known by the points that it gives. Only what ran since the last one can tell why the next was not made. */
export function missingMerge(facts: Facts): Clue[] {
  const { moves, statements, trail } = facts;
  const lastMerge = moves.findLast(({ effect }) => effect === "merged");
  const since = lastMerge ? trail.slice(trailBefore(lastMerge, facts).length) : trail;
  const scoring = statements.filter(({ code }) => ADDS_POINTS.test(code));
  const gate = since.some((each) => scoring.includes(each)) ? undefined : firstGate(scoring, since);
  return [
    ...narrowLoopsAround(gate, facts),
    ...clue(gate, worded("2048.suspect.stops-merge")),
    ...clue(lastComparison(since, facts), worded("2048.suspect.last-comparison")),
  ];
}

/** What led to a merge that no right solution would make. */
export function wrongMerge(move: Move, facts: Facts): Clue[] {
  const trail = trailBefore(move, facts);
  const comparison = lastComparison(trail, facts);
  const values = { ...valuesOf(move), line: move.line ?? 0 };
  const allowed = clue(comparison, worded("2048.suspect.allows-merge", values));
  if (facts.failure.mistake?.id !== "merges-across-tile" || comparison === undefined)
    return [...(mergesAgain(move, facts.moves) ? failedReminder(trail, comparison, facts) : []), ...allowed];

  // The fault is in the search that went past a tile. A helper with no loop only answers that search.
  const searches = worded("2048.suspect.searches-past", values);
  if (loopOf(comparison)) return [...allowed, ...clue(loopOf(comparison), searches)];
  const asked = trail.slice(0, trail.lastIndexOf(comparison)).findLast((each) => calls(each, functionOf(comparison)));
  return [...clue(asked && loopOf(asked) && asked, searches), ...allowed];
}

function loopOf(statement: Statement): Statement | undefined {
  return [statement, ...ancestorsOf(statement)].find(isLoop);
}

/** Whether one of the two tiles is itself the result of a merge. */
function mergesAgain(move: Move, moves: Move[]): boolean {
  const merged = new Set<string>();
  for (const earlier of moves.slice(0, moves.indexOf(move)))
    if (merged.delete(String(earlier.from)) || earlier.effect === "merged") merged.add(String(targetOf(earlier)));
  return merged.has(String(move.from)) || merged.has(String(targetOf(move)));
}

/** Where the code remembers its merges and has consulted that memory, the last line that wrote to it. */
function failedReminder(trail: Statement[], comparison: Statement | undefined, facts: Facts): Clue[] {
  const decided = comparison ? trail.lastIndexOf(comparison) : trail.length;
  return remindersOfMerge(facts).flatMap((name) => {
    const written = trail.slice(0, decided).findLastIndex((each) => assignmentOf(each)?.name === name);
    const consults = (each: Statement): boolean =>
      wordsOf(each).includes(name) && assignmentOf(each)?.name !== name && !givesPoints(each, name, facts);
    const isConsulted = written !== -1 && trail.slice(written).some(consults);
    return isConsulted ? clue(trail[written], worded("2048.suspect.remembers-merge", { name })) : [];
  });
}

/** The variables that a merge changes, other than the score and the answer. Those that say where to move come last. */
function remindersOfMerge({ ran, statements }: Facts): string[] {
  const scoring = ran.filter(({ code }) => ADDS_POINTS.test(code));
  const isAtMerge = ({ code, parent, isUnderElse }: Statement): boolean => {
    if (MOVES.test(code)) return true;
    const isBesideScoring = scoring.some((each) => each.parent === parent && each.isUnderElse === isUnderElse);
    return parent?.kind === "branch" && (isBesideScoring || (MOVES.test(parent.code) && !isUnderElse));
  };
  const names = ran.filter(isAtMerge).flatMap((statement) => {
    const name = assignmentOf(statement)?.name;
    const isAnswer = statements.some(
      (each) => each.code === `return ${name}` && functionOf(each) === functionOf(statement),
    );
    return name === undefined || isAnswer || /score|change/i.test(name) ? [] : [name];
  });
  const moveArguments = ran.flatMap(({ code }) => code.split(MOVES)[1]?.match(/[\w$]+/g) ?? []);
  return [...new Set(names)].sort((a, b) => Number(moveArguments.includes(a)) - Number(moveArguments.includes(b)));
}

/** Whether it only asks the variable in order to give points for the merge just made. */
function givesPoints(statement: Statement, name: string, { ran }: Facts): boolean {
  const asksOnly = wordsOf(statement).every((word) => ["if", "true", name].includes(word));
  return ran.some(
    (each) => ADDS_POINTS.test(each.code) && (each === statement || (asksOnly && each.parent === statement)),
  );
}

/** A helper that is nothing but the comparison can hardly be wrong, so the line that asks it stands for it. */
export function lastComparison(trail: Statement[], { statements }: Facts): Statement | undefined {
  const comparison = trail.findLast(comparesTiles);
  const helper = comparison?.parent?.kind === "function" ? comparison.parent : undefined;
  if (!comparison || !helper || statements.filter(({ parent }) => parent === helper).length > 1) return comparison;
  return trail.slice(0, trail.lastIndexOf(comparison)).findLast((each) => calls(each, helper)) ?? comparison;
}
