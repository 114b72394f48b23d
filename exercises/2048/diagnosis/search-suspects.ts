// The lines to suspect when the code's walk over the board misses a cell, or goes past an edge.
import { type Clue, clue, wrongReturn } from "../../../grader/judge/diagnosis/clues.js";
import { returnOf } from "../../../grader/judge/diagnosis/origin.js";
import {
  ancestorsOf,
  calls,
  contentsOf,
  functionOf,
  isLoop,
  type Statement,
  wordsOf,
} from "../../../grader/judge/diagnosis/statements.js";
import { holds, PIECES } from "../cases/pieces.js";
import { worded } from "../messages/index.js";
import { comparesTiles, readsValue, testsForGap } from "./code-patterns.js";
import type { Facts } from "./suspect-facts.js";

/** The bounds that leave out an edge. Each is needed where the code looks one `step` beyond the variable. */
const NARROW_BOUNDS = [
  { find: /^for ?\((?:\w+ )?(\w+) ?= ?1 ?;/g, step: "-" },
  { find: /(\w+) ?(?:> ?0|>= ?1)\b/g, step: "-" },
  { find: /(\w+) ?< ?[\w.()]+ ?- ?\d/g, step: "+" },
  { find: /(\w+) ?\+ ?\d ?<(?!=)/g, step: "+" },
];
/** A loop that goes one past an edge: it starts at the size, or ends at it. */
const WIDE_BOUND = /^for ?\([^;]*= ?[\w$.]*[sS]ize(\(\))? ?;[^;]*>= ?0|<= ?[\w$.]*[sS]ize(\(\))? ?[;)&]/;

/** For a question that was wrongly answered with `false`. */
export function missedInSearch(facts: Facts): Clue[] {
  const { task, failure, ran, trail } = facts;
  const isAboutPairs = task === "atLeastOneMoveExists" && !holds(failure.before ?? failure.board, PIECES.gap);
  const searching = ran.filter((each) => !(isAboutPairs && functionOf(each)?.name === "emptySpaceExists"));
  const comparisons = searching.filter(
    isAboutPairs ? comparesTiles : task === "maxTileExists" ? readsValue : testsForGap,
  );
  const missed = worded(isAboutPairs ? "2048.suspect.never-compared" : "2048.suspect.never-looked");
  const asBound = (each: Statement): Clue[] =>
    clue(each, comparisons.includes(each) ? missed : worded("2048.suspect.narrow-bound"));
  const bounds = [...new Set([...comparisons.flatMap((each) => [each, ...ancestorsOf(each)]), ...searching])].filter(
    ({ code }) => NARROW_BOUNDS.some(({ find }) => code.search(find) !== -1),
  );
  // A `return` inside a loop ends the search before every cell is seen.
  const returned = returnOf(trail, task);
  const isEarly = returned && ancestorsOf(returned).some(isLoop);
  return [
    ...(isEarly ? clue(returned, worded("2048.suspect.returns-early")) : []),
    ...bounds.filter((each) => isNeedlesslyNarrow(each, facts)).flatMap(asBound),
    ...clue(hiddenByElse(comparisons), worded("2048.suspect.hidden-by-else")),
    ...bounds.flatMap(asBound),
    ...comparisons.flatMap((each) => clue(each, missed)),
    ...(comparisons.length === 0 ? clue(searching.findLast(isLoop), worded("2048.suspect.compares-nothing")) : []),
    ...wrongReturn(facts, task),
  ];
}

/** Whether it leaves out an edge although nothing that it guards, or calls with the variable, can look beyond it. */
function isNeedlesslyNarrow(bound: Statement, { statements }: Facts): boolean {
  const guarded = contentsOf(bound.kind === "plain" ? (functionOf(bound) ?? bound) : bound, statements);
  const helpers = statements.filter(({ kind }) => kind === "function");
  const looksBeyond = (name: string, step: string): boolean =>
    guarded.some(
      (each) =>
        new RegExp(`\\b${name} ?[${step}] ?\\w`).test(each.code) ||
        (wordsOf(each).includes(name) &&
          helpers.some((helper) => helper.name !== "tile" && helper.name !== "size" && calls(each, helper))),
    );
  return NARROW_BOUNDS.some(({ find, step }) =>
    [...bound.code.matchAll(find)].some(([, name]) => !looksBeyond(name, step)),
  );
}

/** The `else` over one comparison, where the `if` holds another and is itself no comparison. */
function hiddenByElse(comparisons: Statement[]): Statement | undefined {
  const paths = comparisons.map((each) => [each, ...ancestorsOf(each)]);
  const hasOwnComparison = (branch: Statement): boolean =>
    !comparisons.includes(branch) && paths.flat().some(({ parent, isUnderElse }) => parent === branch && !isUnderElse);
  return paths.flat().find(({ parent, isUnderElse }) => isUnderElse && parent && hasOwnComparison(parent));
}

/** The loops around a statement that leave out an edge for no reason. */
export function narrowLoopsAround(statement: Statement | undefined, facts: Facts): Clue[] {
  return (statement ? [statement, ...ancestorsOf(statement)] : [])
    .filter((each) => /^for\b/.test(each.code) && isNeedlesslyNarrow(each, facts))
    .flatMap((each) => clue(each, worded("2048.suspect.narrow-bound")));
}

/** The loops that go past an edge, the last to run first. */
export function wideBounds({ trail }: Facts): Clue[] {
  return [...new Set(trail.toReversed())]
    .filter((each) => isLoop(each) && WIDE_BOUND.test(each.code))
    .flatMap((each) => clue(each, worded("2048.suspect.wide-bound")));
}
