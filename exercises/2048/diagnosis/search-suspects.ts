// The lines to suspect when the code's walk over the board misses a cell.
import { type Clue, clue, wrongReturn } from "../../../grader/judge/diagnosis/clues.js";
import { returnOf } from "../../../grader/judge/diagnosis/origin.js";
import {
  ancestorsOf,
  contentsOf,
  functionOf,
  isLoop,
  type Statement,
} from "../../../grader/judge/diagnosis/statements.js";
import { holds, PIECES } from "../cases/pieces.js";
import { worded } from "../messages/index.js";
import { isNarrow, isNeedlesslyNarrow, servesOneDirection } from "./bounds.js";
import { comparesTiles, readsValue, testsForGap } from "./code-patterns.js";
import { lostTrue, needsMoreFinds } from "./lost-answer.js";
import type { Facts } from "./suspect-facts.js";

/** For a question that was wrongly answered with `false`. */
export function missedInSearch(facts: Facts): Clue[] {
  const { task, failure, ran, trail, statements } = facts;
  const isAboutPairs = task === "atLeastOneMoveExists" && !holds(failure.before ?? failure.board, PIECES.gap);
  const searching = ran.filter((each) => !(isAboutPairs && functionOf(each)?.name === "emptySpaceExists"));
  const compares = isAboutPairs ? comparesTiles : task === "maxTileExists" ? readsValue : testsForGap;
  const comparisons = searching.filter(compares);
  const lastLoop = searching.findLast(isLoop);
  const comparesNothing = comparisons.length === 0 && lastLoop && !contentsOf(lastLoop, statements).some(compares);
  const missed = worded(isAboutPairs ? "2048.suspect.never-compared" : "2048.suspect.never-looked");
  const asBound = (each: Statement): Clue[] =>
    clue(each, comparisons.includes(each) ? missed : worded("2048.suspect.narrow-bound"));
  const bounds = [...new Set([...comparisons.flatMap((each) => [each, ...ancestorsOf(each)]), ...searching])].filter(
    isNarrow,
  );
  // A `return` inside a loop ends the search before every cell is seen.
  const returned = returnOf(trail, task);
  const isEarly = returned && ancestorsOf(returned).some(isLoop);
  return [
    ...(isEarly ? clue(returned, worded("2048.suspect.returns-early")) : []),
    ...lostTrue(searching, statements),
    ...bounds.filter((each) => isNeedlesslyNarrow(each, facts)).flatMap(asBound),
    ...clue(breakWithoutFind(searching, statements), worded("2048.suspect.breaks-early")),
    ...needsMoreFinds(searching),
    ...clue(hiddenByElse(comparisons), worded("2048.suspect.hidden-by-else")),
    ...bounds.filter((each) => !servesOneDirection(each, facts)).flatMap(asBound),
    ...comparisons.flatMap((each) => clue(each, missed)),
    ...(comparesNothing ? clue(lastLoop, worded("2048.suspect.compares-nothing")) : []),
    ...wrongReturn(facts, task),
  ];
}

/** A `break` that ran, under a condition which does nothing else, and so has noted no find. */
function breakWithoutFind(ran: Statement[], statements: Statement[]): Statement | undefined {
  const isAlone = (each: Statement): boolean =>
    !statements.some(
      (other) => other !== each && other.parent === each.parent && other.isUnderElse === each.isUnderElse,
    );
  // One that follows a flag, as in `if (found) break`, passes a find on.
  const isAboutCell = ({ parent }: Statement): boolean =>
    /^if\b.*(null|undefined|[tT]ile|val)/.test(parent?.code ?? "");
  return ran.findLast((each) => each.code === "break" && isAlone(each) && isAboutCell(each));
}

/** The `else` over one comparison, where the `if` holds another and is itself no comparison. */
function hiddenByElse(comparisons: Statement[]): Statement | undefined {
  const paths = comparisons.map((each) => [each, ...ancestorsOf(each)]);
  const hasOwnComparison = (branch: Statement): boolean =>
    !comparisons.includes(branch) && paths.flat().some(({ parent, isUnderElse }) => parent === branch && !isUnderElse);
  return paths.flat().find(({ parent, isUnderElse }) => isUnderElse && parent && hasOwnComparison(parent));
}
