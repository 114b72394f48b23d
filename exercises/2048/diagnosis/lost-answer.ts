// The lines to suspect when a search may well have met what it looks for, and still answered `false`.
import { type Clue, clue } from "../../../grader/judge/diagnosis/clues.js";
import { assignmentOf } from "../../../grader/judge/diagnosis/origin.js";
import {
  ancestorsOf,
  contentsOf,
  functionOf,
  isLoop,
  type Statement,
  wordsOf,
} from "../../../grader/judge/diagnosis/statements.js";
import { worded } from "../messages/index.js";

const RETURNS_VARIABLE = /^return \(?([\w$]+)\)?$/;
const DECLARES_TRUE = /^(?:let|const) ([\w$]+)(?: ?: ?boolean)? ?= ?true$/;
/** A count that has to be more than one, or exactly some number. */
const RETURNS_COUNT = /^return \(?([\w$]+) ?(?:> ?[1-9]|>= ?[2-9]|===? ?[1-9])\)?$/;

/** The statements that ran and that keep a `true` from being returned, whatever the board. */
export function lostTrue(ran: Statement[], statements: Statement[]): Clue[] {
  const isReturned = (name: string | undefined, from: Statement): name is string =>
    name !== undefined &&
    ran.some((each) => functionOf(each) === functionOf(from) && RETURNS_VARIABLE.exec(each.code)?.[1] === name);

  return ran.flatMap((each) => {
    if (each.code === "return true" && /\.forEach ?\([^{]*$/.test(functionOf(each)?.code ?? ""))
      return clue(each, worded("2048.suspect.returns-to-for-each"));
    const declared = DECLARES_TRUE.exec(each.code)?.[1];
    if (isReturned(declared, each) && each.parent?.kind === "branch")
      return clue(each, worded("2048.suspect.declares-again", { name: declared }));
    const name = assignmentOf(each)?.name;
    const isLost = isReturned(name, each) && overwrites(each, name, statements);
    return isLost ? clue(each, worded("2048.suspect.overwrites", { name })) : [];
  });
}

/** Whether it gives the variable a value that may be `false`, in a loop that goes on even when the variable is `true`. */
function overwrites(assignment: Statement, name: string, statements: Statement[]): boolean {
  const [, target, value = ""] = /^([\w$]+) ?= ?(.+)$/.exec(assignment.code) ?? [];
  const loop = ancestorsOf(assignment).find(isLoop);
  if (target !== name || value === "true" || loop === undefined) return false;
  const readers = [{ ...assignment, code: value }, ...ancestorsOf(assignment)];
  return (
    !readers.some((each) => wordsOf(each).includes(name)) &&
    !contentsOf(loop, statements).some(({ code }) => /^(break|return)\b/.test(code))
  );
}

/** A `return` that is not content with one find. */
export function needsMoreFinds(ran: Statement[]): Clue[] {
  const isCounted = (name: string | undefined): boolean =>
    ran.some((each) => assignmentOf(each)?.name === name && /\+\+|\+=/.test(each.code));
  const returned = ran.findLast(({ code }) => RETURNS_COUNT.test(code) && isCounted(RETURNS_COUNT.exec(code)?.[1]));
  return clue(returned, worded("2048.suspect.needs-more"));
}
