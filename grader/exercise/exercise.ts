// The one interface through which the engine reaches an exercise. `exercises/` holds those that ship, and
// `grader/authoring/` makes one from an instructor's folder.

import type { CodeSubmission, Submission } from "../contracts/submission.js";
import type { JsonFile } from "../files/json-file.js";
import type { SourceRules } from "../intake/source.js";
import type { EditContext, EditRule } from "../judge/diagnosis/edits.js";
import type { Setup } from "../runners/protocol.js";
import type { AnsweredCase, Case, Outcome } from "./case.js";
import type { HandoutRules } from "./stored.js";
import type { TaskLogic } from "./task.js";

/** What is asked: tasks, checks, cases and the reference. It is the instructor's code, and is trusted. */
export interface Exercise {
  id: string;
  title: string;
  /** The folder that holds its `skeleton/`, `reference/` and `fixtures/`. */
  folder: string;
  /** In the order in which students write them. */
  tasks: TaskDefinition[];
  bindings: Binding[];
  /** The name of the schema of its fixture files, and the folder of those that come with it. */
  fixtures: { schema: string; folder?: string };
  /** Differs whenever something other than the cases could change a result, such as the sentence of a mistake. */
  fingerprint?: string;
  vocabulary: Vocabulary;
  /** The edits that a hint tries beside the common ones. */
  editRules?(context: EditContext): EditRule[];
  /** The mistakes that staff should be told of, by their ids, each with the reason. */
  notableMistakes?: Record<string, string>;
  /** What its author should know before handing it out, though it stops nothing. */
  notices?(): string[];
  handout: HandoutRules;
  /** What takes the place of files of its folder, by their paths, in a copy that must need nothing outside it. */
  packed?: Record<string, string>;
  /** The submissions whose grades are known beforehand. */
  examples(): Promise<Examples>;
}

/** The names that the exercise fixes, for comparing code whose other names may have been changed to disguise it. */
export interface Vocabulary {
  /** Names that mean the same wherever they stand. */
  constants?: string[];
  /** The members of given classes. */
  members?: string[];
  /** The given types. */
  types?: string[];
  /** Pairs of a name and the one that it means the same as. */
  synonyms?: [string, string][];
  /** The methods that come written in a Java file whose text the grader does not have. */
  givenInJava?: string[];
}

/** How one kind of submission is found and called. */
export interface Binding {
  /** Where a language has several, `source.bindingFor` chooses by this. */
  id?: string;
  /** The version of the exercise that it is for, as `result.json` names it. */
  term?: string;
  source: SourceRules;
  setup: Setup;
  /** That version's tasks, made from the exercise's own, where they differ. Bindings with one function share a suite. */
  tasks?(usual: TaskDefinition[]): TaskDefinition[];
}

/** A check as the exercise states it, before the configuration is laid over it. */
export interface RubricCheck {
  id: string;
  title: string;
  points: number;
  hidden?: boolean;
  credit?: boolean;
  /** The fields that it compares on its own cases. */
  compares: string[];
  /** It also compares those fields on every case whose own check does not. */
  everywhere?: boolean;
  /** It stays the last of its task when a configuration adds checks. */
  last?: boolean;
  requires?: string[];
  requiresSome?: string[];
  excusedBy?: string[];
}

export interface TaskDefinition<C extends Case = Case, O extends Outcome = Outcome> extends TaskLogic<C, O> {
  checks: RubricCheck[];
  /** What its checks should come to, where the exercise states that. `tiltgrade check` holds them to it. */
  points?: number;
  /** The cases of a check, beside its fixtures. With a null seed, only those that do not depend on one. */
  casesOf(check: string, seed: string | null): Promise<AnsweredCase<C, O>[]>;
  /** Far more cases than a suite can afford, for mutants that lost no points. */
  widerCases(): Promise<AnsweredCase<C, O>[]>;
  /** The case of a fixture file that fits the schema. It throws the file's error for any other mistake. */
  readFixture(file: JsonFile<object>): Promise<AnsweredCase<C, O>>;
  /** The fields of a fixture file that hold this case. */
  writeFixture(answered: AnsweredCase<C, O>): object;
  /** The check that a fixture joins if it names none. */
  generalCheck(question: C): string;
  /** What an author adds to a check to have this case in it, and where. */
  howToAdd(answered: AnsweredCase<C, O>): string[];
  /**
   * For `excusedBy`: what a case asks for, as a list of parts. A case is a control of another if each of its parts is
   * among the other's. `withSimpler` adds the simpler parts that a right answer depends on.
   */
  partsOf?(answered: AnsweredCase<C, O>, withSimpler: boolean): string[];
}

export interface Examples {
  /** The skeleton, and whatever else should earn nothing. */
  idle: CodeSubmission[];
  right: CodeSubmission[];
  wrong: WrongExample[];
  /** The solution that gives the answers. */
  reference: CodeSubmission;
  /** The right solutions whose mutants have to lose points. */
  toMutate: CodeSubmission[];
  /** No task's code serves another, so a wrong example must lose points in its own task only. */
  tasksAreIndependent: boolean;
}

export interface WrongExample {
  submission: CodeSubmission;
  task: string;
  /** A mistake's id, or `NEVER_ENDS`. */
  mistake: string;
  /** How to make it lose points, where it loses none and the exercise knows a case that it gets wrong. */
  advice?: string[];
}

export function sourceRulesOf({ bindings }: Pick<Exercise, "bindings">): SourceRules[] {
  return [...new Set(bindings.map(({ source }) => source))];
}

export function bindingOf({ bindings }: Pick<Exercise, "bindings">, submission: Submission): Binding {
  const { id, language } = submission;
  const wanted = language === "unknown" ? undefined : submission.binding;
  const binding = bindings.find((each) => each.source.language === language && (wanted ?? each.id) === each.id);
  if (binding === undefined) throw new Error(`${id} is in ${language}, which this exercise does not take`);
  return binding;
}
