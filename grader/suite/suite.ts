// Puts an exercise's rubric, fixtures and generated cases together, as the configuration says.
import { sha256 } from "../common/hash.js";
import { suggest } from "../common/text.js";
import type { Binding, Exercise, RubricCheck, TaskDefinition } from "../exercise/exercise.js";
import type { Check, Task } from "../exercise/task.js";
import { lightestFirst } from "../judge/shrinking/weight.js";
import type { Config } from "./config.js";
import { excusersOf } from "./excusers.js";
import { chooseFixtures, type Fixture } from "./fixtures.js";
import { type Ingredients, readPrebuilt, writePrebuilt } from "./prebuilt.js";
import { loadRubric } from "./rubric.js";
import { configFor, settingsOfTerms, withoutSettings } from "./terms.js";

export interface Suite {
  /** The suite of a binding that has tasks of its own. It is built when it is first needed. */
  ofTerm?(tasks: NonNullable<Binding["tasks"]>): Promise<Suite>;
  exercise: Exercise;
  tasks: Task[];
  maxScore: number;
  /** Differs whenever a check, a case or a number of points does. */
  fingerprint: string;
  /** As the configuration has it. It changes no result, so it is no part of the fingerprint. */
  requireBubblewrap?: boolean;
  /** Whether failures name suspect lines, and whether `--hint` may search for them. Neither changes any points. */
  suspects?: boolean;
  hints?: boolean;
}

/**
 * A null seed leaves out the cases that depend on one.
 * With `prebuilt`, the checks are read from what the build stored, if it stored these; or they are written there.
 */
export async function buildSuite(
  exercise: Exercise,
  config: Config | undefined,
  seed: string | null,
  prebuilt?: "read" | "write",
): Promise<Suite> {
  const ofTerms = config ? settingsOfTerms(exercise, config) : [];
  const ownConfig = config && withoutSettings(config, ofTerms);
  const rubric = loadRubric(exercise, ownConfig);
  let chosen: Promise<Fixture[]> | undefined;
  const fixtures = (): Promise<Fixture[]> => {
    chosen ??= chooseFixtures(exercise, config);
    return chosen;
  };
  const suite = await assemble({ exercise, rubric, config, seed }, fixtures, prebuilt);
  if (config) requireCases(suite.tasks, config);

  const built = new Map<unknown, Promise<Suite>>();
  const buildTerm = async (tasks: TaskDefinition[]): Promise<Suite> => {
    const term = { ...exercise, tasks };
    const own = loadRubric(term, config && configFor(tasks, config));
    const has = ({ task, check }: Fixture): boolean =>
      own.some(({ id, checks }) => id === task && checks.some((each) => each.id === check));
    // A fixture whose check the term lacks joins the general one.
    const placed = async (): Promise<Fixture[]> =>
      (await fixtures()).map((fixture) => (has(fixture) ? fixture : { ...fixture, check: undefined }));
    return assemble({ exercise: term, rubric: own, config, seed }, placed);
  };
  // A batch keeps results by this fingerprint, so it has to change with the settings that only a term uses.
  const settings = ofTerms.map((name) => [name, config?.value.checks?.[name] ?? config?.value.tasks?.[name]]);
  return {
    ...suite,
    fingerprint:
      settings.length === 0 ? suite.fingerprint : sha256(suite.fingerprint + JSON.stringify(settings)).slice(0, 16),
    ofTerm(derive) {
      const term = built.get(derive) ?? buildTerm(derive(exercise.tasks));
      built.set(derive, term);
      return term;
    },
  };
}

/** `fixtures` is not called for checks that the build has stored. */
async function assemble(
  ingredients: Ingredients,
  fixtures: () => Promise<Fixture[]>,
  prebuilt?: "read" | "write",
): Promise<Suite> {
  const { exercise, rubric, config, seed } = ingredients;
  const stored = prebuilt === "read" ? readPrebuilt(ingredients) : undefined;
  const known: Pick<Task, "checks">[] | undefined = stored && JSON.parse(stored);
  const tasks: Task[] = [];
  for (const [index, task] of exercise.tasks.entries())
    tasks.push(
      known ? taskWith(task, known[index].checks) : await buildTask(task, rubric[index].checks, await fixtures(), seed),
    );

  const contents = stored ?? JSON.stringify(tasks.map(({ id, checks }) => ({ id, checks })));
  if (prebuilt === "write") writePrebuilt(ingredients, contents);
  const maxScore = tasks.flatMap(({ checks }) => checks).reduce((sum, { points }) => sum + points, 0);
  return {
    exercise,
    tasks,
    maxScore,
    fingerprint: sha256(contents + (exercise.fingerprint ?? "")).slice(0, 16),
    requireBubblewrap: config?.value.requireBubblewrap,
    suspects: config?.value.suspects !== false,
    hints: config?.value.suspects !== false && config?.value.hints !== false,
  };
}

/** The task with these checks in place of its own. */
export function taskWith(definition: TaskDefinition, checks: Check[]): Task {
  const { id, rules } = definition;
  return { id, checks, rules, answer: (cases) => definition.answer(cases), explainer: () => definition.explainer() };
}

async function buildTask(
  task: TaskDefinition,
  rubric: RubricCheck[],
  allFixtures: Fixture[],
  seed: string | null,
): Promise<Task> {
  const { rules } = task;
  const fixtures = allFixtures.filter((fixture) => fixture.task === task.id);
  const fieldsFor = (owner: RubricCheck, check: RubricCheck): string[] =>
    rules.fields.filter((field) => comparerOf(field, owner, rubric) === check);

  const checks: Check[] = [];
  for (const check of rubric) {
    const written = fixtures
      .filter((fixture) => ownerOf(fixture, task, rubric) === check)
      .map((fixture) => fixture.case);
    checks.push({
      id: check.id,
      title: check.title,
      points: check.points,
      hidden: check.hidden ?? false,
      credited: check.credit ?? false,
      requires: check.requires ?? [],
      requiresSome: check.requiresSome,
      // A crash ends a check, so the simplest cases go first: the failure that is seen is then the smallest.
      cases: lightestFirst([...written, ...(await task.casesOf(check.id, seed))], rules.weigh),
      fields: fieldsFor(check, check),
      borrows: rubric
        .map((owner) => ({ from: owner.id, fields: owner === check ? [] : fieldsFor(owner, check) }))
        .filter(({ fields }) => fields.length > 0),
    });
  }
  for (const [index, { excusedBy }] of rubric.entries()) {
    const others = checks.filter(({ id }) => excusedBy?.includes(id));
    if (excusedBy) checks[index].excusedBy = excusersOf(task, checks[index], others);
  }
  return taskWith(task, checks);
}

/**
 * The one check that compares this field on the cases of `owner`. There always is one, so no wrong value goes unseen.
 * A hidden check lends its cases to nobody, since a borrower's failure would show them.
 */
function comparerOf(field: string, owner: RubricCheck, rubric: RubricCheck[]): RubricCheck {
  if (owner.hidden || owner.compares.includes(field)) return owner;
  return rubric.find((check) => check.everywhere && check.compares.includes(field)) ?? owner;
}

function ownerOf(
  { check: named, case: question, file }: Fixture,
  task: TaskDefinition,
  rubric: RubricCheck[],
): RubricCheck {
  const id = named ?? task.generalCheck(question);
  const owner = rubric.find((check) => check.id === id);
  if (owner) return owner;
  const ids = rubric.map((check) => check.id);
  throw file.errorAt(["check"], `${task.id} has no such check. ${suggest(id, ids)} A new one goes in "extraChecks".`);
}

function requireCases(tasks: Task[], config: Config): void {
  for (const task of tasks) {
    const empty = task.checks.find(({ cases, borrows }) => cases.length === 0 && borrows.length === 0);
    if (empty === undefined) continue;
    const index = config.value.extraChecks?.findIndex((extra) => extra.task === task.id && extra.id === empty.id) ?? -1;
    throw config.errorAt(
      index === -1 ? ["withdraw"] : ["extraChecks", index],
      `${task.id}/${empty.id} has no case. List a fixture that has "check": "${empty.id}" under "fixtures".`,
    );
  }
}
