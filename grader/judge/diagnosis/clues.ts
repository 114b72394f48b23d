// The evidence against a line that holds in any exercise. Each function gives nothing where its evidence is thin.
import type { CaseError } from "../../exercise/case.js";
import { worded } from "../../messages/index.js";
import type { Worded } from "../../messages/message.js";
import { returnOf } from "./origin.js";
import type { Scene } from "./scene.js";
import { ancestorsOf, calls, functionOf, isLoop, type Statement } from "./statements.js";

export interface Clue {
  at: { file: string; line: number };
  evidence: Worded;
  /** It is likelier than the line at which an error was thrown. */
  beforeError?: boolean;
}

/** With fewer passing cases than this to compare, that a line never runs in them means little. */
const MIN_PASSING = 3;
/** Where the ways differ in more places than this, the cases are too unlike for any one place to mean much. */
const MAX_DIFFERENCES = 3;
/** How many calls deep a helper is followed. */
const MAX_CALLS = 3;
const SHORT_CIRCUIT = /^([\w$.]+) ?(?:= ?\(?\1 ?(?:\|\||&&)|\|\|=|&&=)/;
const BARE_CALL = /^(?:this\.)?[\w$]+ ?\(.*\)$/;

/** The clue, if there is a place for it. */
export function clue(at: Clue["at"] | undefined, evidence: Worded): Clue[] {
  return at ? [{ at, evidence }] : [];
}

/** Where the code stopped: the line of the error, or the loop that does not end. */
export function whereItStopped(scene: Scene, { kind, file, line }: CaseError): Clue[] {
  const at = file !== undefined && line !== undefined ? { file, line } : undefined;
  const loop = kind === "timeout" ? endlessLoop(scene, at) : undefined;
  return loop ? clue(loop, worded("suspect.endless-loop")) : clue(at, worded("suspect.error"));
}

/** The outermost of the loops that were still going round at the end. */
function endlessLoop({ statements, trail }: Scene, stopped: Clue["at"] | undefined): Statement | undefined {
  const end = trail.slice(trail.length / 2);
  const named = statements.find(
    ({ kind, file, line }) => kind === "loop" && file === stopped?.file && line === stopped.line,
  );
  // The heading of `while (true)` has no code that could run, so a loop is also known by what stands in it.
  const repeated = [...new Set(end)].filter((each) => end.indexOf(each) < end.lastIndexOf(each));
  const turning = [...new Set(repeated.flatMap((each) => [each, ...ancestorsOf(each)].find(isLoop) ?? []))];
  // What stands in a helper is repeated by the loop that calls it, too.
  const callsInto = (outer: Statement, inner: Statement, depth: number): boolean =>
    repeated.some((each) => calls(each, functionOf(inner)) && (each === outer || isInside(each, outer, depth + 1)));
  const isInside = (inner: Statement, outer: Statement, depth = 0): boolean =>
    ancestorsOf(inner).includes(outer) || (depth < MAX_CALLS && callsInto(outer, inner, depth));
  const loops = named ? [named, ...turning] : turning;
  return loops.find((loop) => !loops.some((other) => other !== loop && isInside(loop, other)));
}

/** The lines that run in the failing case, in most cases that fail like it, and in none of the nearest that pass. */
export function onlyWhenFailing({ trail, passing, failing }: Scene): Clue[] {
  if (passing.length < MIN_PASSING) return [];
  const only = [...new Set(trail)].filter((statement) => !passing.some((ran) => ran.has(statement)));
  const countIn = (statement: Statement): number => failing.filter((ran) => ran.has(statement)).length;
  // One line speaks for each block.
  const firsts = only.filter(
    (statement) => !only.some((other) => other !== statement && leadsTo(other, statement, only)),
  );
  return (firsts.length > MAX_DIFFERENCES ? [] : firsts)
    .filter((statement) => countIn(statement) >= failing.length / 2)
    .sort((a, b) => countIn(b) - countIn(a))
    .flatMap((statement) => clue(statement, worded("suspect.only-when-failing", { count: passing.length })));
}

/** Whether one statement holds the other, stands before it in one block, or calls the function that it is in. */
function leadsTo(first: Statement, second: Statement, order: Statement[]): boolean {
  if (order.indexOf(first) > order.indexOf(second)) return false;
  return first.parent === second.parent || ancestorsOf(second).includes(first) || calls(first, functionOf(second));
}

/** The conditions that keep the failing case from code that runs in all of the nearest cases that pass. */
export function skippedWhenFailing({ trail, passing }: Scene): Clue[] {
  if (passing.length < MIN_PASSING) return [];
  const ran = new Set(trail);
  const skipped = [...passing[0]].filter(
    (statement) => !ran.has(statement) && passing.every((each) => each.has(statement)),
  );
  const gates = new Set(skipped.flatMap((statement) => gateOf(statement, ran) ?? []));
  return [...(gates.size > MAX_DIFFERENCES ? [] : gates)].flatMap((gate) =>
    clue(gate, worded("suspect.skipped-when-failing", { count: passing.length })),
  );
}

/** The innermost condition or loop around a statement that was reached. */
export function gateOf(statement: Statement, ran: Set<Statement>): Statement | undefined {
  return ancestorsOf(statement).find((each) => (each.kind === "branch" || each.kind === "loop") && ran.has(each));
}

/** The `return` that gave the wrong answer. */
export function wrongReturn(scene: Scene, name: string): Clue[] {
  return clue(returnOf(scene.trail, name), worded("suspect.return"));
}

/** For a function that gave nothing back: its empty `return`, or else its heading, where a type check also points. */
export function missingReturn(scene: Scene, name: string): Clue[] {
  if (returnOf(scene.trail, name)) return wrongReturn(scene, name);
  const heading = scene.statements.find((each) => each.kind === "function" && each.name === name);
  return clue(heading, worded("suspect.no-return"));
}

/** The last call of a helper that can answer `true`, where nothing takes that answer and no `true` follows the call. */
export function droppedAnswer({ trail, statements }: Scene): Clue[] {
  const helpers = statements.filter(
    ({ kind, code }) => kind === "function" && /^[^(]*\bboolean |\): boolean$/.test(code),
  );
  const isFollowedByTrue = (call: Statement): boolean =>
    statements
      .slice(statements.indexOf(call))
      .some(({ parent, code }) => parent === call.parent && /\btrue$/.test(code));
  const dropped = [...new Set(trail)].findLast(
    (each) =>
      each.kind === "plain" &&
      BARE_CALL.test(each.code) &&
      helpers.some((helper) => calls(each, helper)) &&
      !isFollowedByTrue(each),
  );
  return clue(dropped, worded("suspect.dropped-answer"));
}

/** A call that did not always run, as in `done = done || work()`. */
export function skippedCall({ trail, statements }: Scene): Clue[] {
  const skipping = trail.find((statement, index) => {
    if (!SHORT_CIRCUIT.test(statement.code)) return false;
    const helper = statements.find((each) => each.kind === "function" && calls(statement, each));
    const wasEntered = trail[index + 1] !== undefined && functionOf(trail[index + 1]) === helper;
    // A runner may note the line again when the helper comes back to it.
    const cameBack = index > 0 && functionOf(trail[index - 1]) === helper;
    return helper !== undefined && !wasEntered && !cameBack;
  });
  return clue(skipping, worded("suspect.skipped-call"));
}

/** The variables outside every function that the failing case changes. `expected` names the fields that are meant to last. */
export function keptState({ statements, trail }: Scene, expected: string[] = []): Clue[] {
  const ran = [...new Set(trail)].filter((statement) => functionOf(statement));
  return statements.flatMap((declared) => {
    const name =
      declared.kind === "plain" &&
      !functionOf(declared) &&
      /([\w$]+)(?:\[\]|[?!])* ?(?:[:=]|$)/.exec(declared.code)?.[1];
    const isOwnField = declared.parent !== undefined && !/\bstatic\b/.test(declared.code);
    if (!name || (isOwnField && expected.includes(name)) || /^(import|package)\b/.test(declared.code)) return [];
    const changed = new RegExp(
      `(?<![\\w$])${name.replaceAll("$", "\\$")}(\\[.*\\])* ?(\\+\\+|--|[-+*|&?]*=(?!=)|\\.(add|push|set|put)\\b)`,
    );
    const change = ran.find(({ code }) => changed.test(code));
    return change ? clue(declared, worded("suspect.kept-state", { name, line: change.line })) : [];
  });
}
