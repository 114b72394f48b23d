// Tells from its text whether a loop or a condition leaves out an edge of the board, or goes past one.
import { type Clue, clue } from "../../../grader/judge/diagnosis/clues.js";
import {
  ancestorsOf,
  calls,
  contentsOf,
  functionOf,
  isLoop,
  type Statement,
  wordsOf,
} from "../../../grader/judge/diagnosis/statements.js";
import { worded } from "../messages/index.js";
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

export function isNarrow({ code }: Statement): boolean {
  return NARROW_BOUNDS.some(({ find }) => code.search(find) !== -1);
}

function looksBeyond({ code }: Statement, name: string, step: string): boolean {
  return new RegExp(`\\b${name} ?[${step}] ?\\w|\\d ?\\+ ?${name}\\b`).test(code);
}

/** Whether it calls a function of the student's with the variable, which may look anywhere. */
function passesOn(statement: Statement, name: string, { statements }: Facts): boolean {
  const isHelper = (each: Statement): boolean =>
    each.kind === "function" && each.name !== "tile" && each.name !== "size";
  return wordsOf(statement).includes(name) && statements.some((each) => isHelper(each) && calls(statement, each));
}

/** Whether it leaves out an edge although nothing that it guards, or calls with the variable, can look beyond it. */
export function isNeedlesslyNarrow(bound: Statement, facts: Facts): boolean {
  const guarded = contentsOf(bound.kind === "plain" ? (functionOf(bound) ?? bound) : bound, facts.statements);
  const isNeeded = (name: string, step: string): boolean =>
    guarded.some((each) => looksBeyond(each, name, step) || passesOn(each, name, facts));
  return NARROW_BOUNDS.some(({ find, step }) =>
    [...bound.code.matchAll(find)].some(([, name]) => !isNeeded(name, step)),
  );
}

/** Whether it is a loop in which the code looks one step along that loop's own variable only. Its bound then loses no pair. */
export function servesOneDirection(bound: Statement, facts: Facts): boolean {
  const own = variableOf(bound);
  const guarded = contentsOf(bound, facts.statements);
  if (own === undefined || guarded.some((each) => passesOn(each, own, facts))) return false;
  const others = [...ancestorsOf(bound), ...guarded].flatMap((each) => variableOf(each) ?? []);
  return !others.some((name) => name !== own && guarded.some((each) => looksBeyond(each, name, "-+")));
}

function variableOf({ code }: Statement): string | undefined {
  return /^for ?\((?:\w+ )?(\w+) ?=/.exec(code)?.[1];
}

/** The loops around a statement of a tilt that leave out an edge for no reason. */
export function narrowLoopsAround(statement: Statement | undefined, facts: Facts): Clue[] {
  // The tiles of the top row have nowhere to go.
  const skipsTopRow = (loop: Statement): boolean =>
    /= ?0 ?;[^;]*< ?[\w.()]+ ?- ?1 ?;/.test(loop.code) &&
    contentsOf(loop, facts.statements).some(({ code }) => code.includes(`, ${variableOf(loop)})`));
  return (statement ? [statement, ...ancestorsOf(statement)] : [])
    .filter((each) => /^for\b/.test(each.code) && isNeedlesslyNarrow(each, facts) && !skipsTopRow(each))
    .flatMap((each) => clue(each, worded("2048.suspect.narrow-bound")));
}

/** The loops that go past an edge, the last to run first. */
export function wideBounds({ trail }: Facts): Clue[] {
  return [...new Set(trail.toReversed())]
    .filter((each) => isLoop(each) && WIDE_BOUND.test(each.code))
    .flatMap((each) => clue(each, worded("2048.suspect.wide-bound")));
}
