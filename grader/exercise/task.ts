// A task as it is graded: its checks with their answered cases, and the means to look into a failure.
import type { Explainer } from "../judge/diagnosis/explainer.js";
import type { AnsweredCase, Case, CaseRules, Outcome } from "./case.js";

/** A named part of a task, worth its points if nothing that it compares is wrong. */
export interface Check<C = Case, O = Outcome> {
  id: string;
  title: string;
  points: number;
  hidden: boolean;
  /** The instructor gives these points to everyone. */
  credited: boolean;
  /** Earlier checks that must pass for this one to mean anything. */
  requires: string[];
  /** Checks on which the code must be right at least sometimes, which a constant answer never is. */
  requiresSome?: string[];
  /** Checks whose faults do not cost this one as well. */
  excusedBy?: Excuser[];
  cases: AnsweredCase<C, O>[];
  /** What it compares on its own cases. */
  fields: string[];
  /** What it compares on the cases of other checks. */
  borrows: { from: string; fields: string[] }[];
}

/** Another check, which costs points when it fails. */
export interface Excuser {
  id: string;
  /** For each case of the excused check, its controls: the places of the other's cases that ask for a part of it. */
  controls: number[][];
}

/** The part of a task that is code, and that no configuration changes. */
export interface TaskLogic<C extends Case = Case, O extends Outcome = Outcome> {
  id: string;
  rules: CaseRules<C, O>;
  /** The right outcomes of further cases; undefined for one that has none. The judge never sees the reference itself. */
  answer(cases: C[]): Promise<(O[] | undefined)[]>;
  /** A new explainer, for the failures of one submission in this task. */
  explainer(): Explainer<C, O>;
}

export interface Task<C extends Case = Case, O extends Outcome = Outcome> extends TaskLogic<C, O> {
  checks: Check<C, O>[];
}

/** The task with its public checks alone. */
export function publicPartOf(task: Task): Task {
  const shown = task.checks.filter((check) => !check.hidden);
  const isShown = (name: string): boolean => shown.some((check) => check.id === name);
  const checks = shown.map((check) => ({
    ...check,
    requires: check.requires.filter(isShown),
    requiresSome: check.requiresSome?.filter(isShown),
  }));
  return { ...task, checks };
}
