// The way that the code takes through a failing case, beside the ways that it takes through the cases nearest to it.
import type { Trail } from "../../contracts/run.js";
import type { Case, Fault } from "../../exercise/case.js";
import type { Trial } from "../shrinking/prober.js";
import type { Inquiry } from "./explainer.js";
import { type Statement, statementsOf } from "./statements.js";

/** How many neighbours come from the cases that shrinking tried, and how many from the checks. */
const PASSING = { tried: 4, graded: 6 };
const FAILING = 3;
/** A check has its smallest cases first, and the case that is shown is small, so only so many of each are compared. */
const CASES_PER_CHECK = 60;
const FEW_VALUES = 4;

export interface Scene {
  /** All that the submission has, in order. */
  statements: Statement[];
  /** Those that ran in the failing case, in order. Statements that share a line all count when it runs. */
  trail: Statement[];
  /** Those that ran in each of the nearest cases that pass. */
  passing: Set<Statement>[];
  /** Those that ran in each of the nearest cases that fail in the same way. */
  failing: Set<Statement>[];
}

const leavesByCase = new WeakMap<Case, unknown[]>();

/** It takes one run. Where the runner reports no lines, the trail is empty. */
export async function sceneOf(shown: Case, fault: Fault, inquiry: Inquiry): Promise<Scene> {
  const { passing, failing } = neighboursOf(shown, fault, inquiry);
  // The failing case goes first, so that it meets a fresh copy of the submission's state.
  const trails = await inquiry.prober.trails([shown, ...passing, ...failing]);
  const statements = inquiry.files.flatMap(statementsOf);
  const [trail = [], ...others] = trails.map(readerOf(statements));
  const ran = others.map((each) => new Set(each));
  return { statements, trail, passing: ran.slice(0, passing.length), failing: ran.slice(passing.length) };
}

/** Turns lines into statements. A statement over several lines counts once. */
export function readerOf(statements: Statement[]): (trail: Trail) => Statement[] {
  const byFile = new Map<string, Statement[][]>();
  for (const statement of statements) {
    if (statement.kind === "block" || (statement.kind === "function" && !statement.parent?.parent)) continue;
    const lines = byFile.get(statement.file) ?? [];
    byFile.set(statement.file, lines);
    for (let line = statement.line; line <= statement.lastLine; line++)
      lines[line] = [...(lines[line] ?? []), statement];
  }
  return (trail) => {
    const ran: Statement[] = [];
    for (const { file, line } of trail)
      for (const statement of byFile.get(file)?.[line] ?? [])
        if (statement.line === line || statement !== ran.at(-1)) ran.push(statement);
    return ran;
  };
}

function neighboursOf(shown: Case, fault: Fault, inquiry: Inquiry): { passing: Case[]; failing: Case[] } {
  const { prober, checks, observed } = inquiry;
  const { rules } = prober;
  // After a case that used up its steps or the memory, no other would run.
  if (fault.kind === "error" && ["timeout", "memory"].includes(fault.error.kind)) return { passing: [], failing: [] };

  const fields = fault.kind === "wrong" ? [rules.fields[0], fault.field] : [rules.fields[0]];
  const target = leavesOf(rules.questionOf(shown));
  const byDistance = (trials: Trial[]): Trial[] =>
    trials
      .map((trial) => {
        const leaves = leavesByCase.get(trial.case) ?? leavesOf(rules.questionOf(trial.case));
        leavesByCase.set(trial.case, leaves);
        return { trial, distance: distanceBetween(target, leaves) };
      })
      .filter(({ trial, distance }) => distance > 0 && trial.observation.error === undefined)
      .sort((a, b) => a.distance - b.distance)
      .map(({ trial }) => trial);
  const first = (count: number, trials: Trial[], fits: (found: Fault | undefined) => boolean): Case[] => {
    const chosen: Case[] = [];
    for (const trial of trials) {
      if (fits(rules.findFault(trial.case, trial.observation, fields)) && chosen.push(trial.case) === count) break;
    }
    return chosen;
  };

  const graded = byDistance(
    checks.flatMap(
      ({ id, cases }) =>
        observed
          .get(id)
          ?.slice(0, CASES_PER_CHECK)
          .map((observation, at) => ({ case: cases[at], observation })) ?? [],
    ),
  );
  const passes = (found: Fault | undefined): boolean => found === undefined;
  const failsAlike = (found: Fault | undefined): boolean =>
    found?.kind === "wrong" && fault.kind === "wrong" && found.field === fault.field;
  return {
    passing: [...first(PASSING.tried, byDistance(prober.tried), passes), ...first(PASSING.graded, graded, passes)],
    failing: first(FAILING, graded, failsAlike),
  };
}

/** The plain values in a case, in order. */
function leavesOf(value: unknown, leaves: unknown[] = []): unknown[] {
  if (typeof value === "object" && value !== null) {
    const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
    for (let at = 0; at < parts.length; at++) leavesOf(parts[at], leaves);
  } else if (value !== undefined) leaves.push(value);
  return leaves;
}

/** How many values differ. Cases of a few numbers would all be equally far, so there it counts how much they differ. */
function distanceBetween(a: unknown[], b: unknown[]): number {
  let distance = 0;
  for (let at = Math.max(a.length, b.length); at-- > 0; ) {
    const x = a[at];
    const y = b[at];
    if (x === y) continue;
    const areComparable = a.length <= FEW_VALUES && typeof x === "number" && typeof y === "number";
    distance += areComparable ? 1 - 1 / (2 + Math.abs(x - y)) : 1;
  }
  return distance;
}
