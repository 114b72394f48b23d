// The terms of an exercise have different tasks and checks, and one configuration serves them all. A setting holds in
// every term that has the task or the check which it names.
import type { Exercise, TaskDefinition } from "../exercise/exercise.js";
import type { Config } from "./config.js";
import { loadRubric } from "./rubric.js";

/** The names in the configuration that only a term has. A mistake in their settings is found here, before any grading. */
export function settingsOfTerms(exercise: Exercise, config: Config): string[] {
  const lacking = namesLacking(exercise.tasks, config);
  const terms = lacking.length > 0 ? tasksOfTerms(exercise) : [];
  const known = terms.flatMap((tasks) => {
    const own = lacking.filter((name) => !namesLacking(tasks, config).includes(name));
    if (own.length > 0) loadRubric({ ...exercise, tasks }, configFor(tasks, config));
    return own;
  });
  return [...new Set(known)];
}

/** The tasks of each term that has its own. */
function tasksOfTerms({ bindings, tasks }: Exercise): TaskDefinition[][] {
  return [...new Set(bindings.flatMap((binding) => binding.tasks ?? []))].map((derive) => derive(tasks));
}

/** The names of tasks and checks that the configuration uses, and that these tasks lack. */
function namesLacking(tasks: TaskDefinition[], { value }: Config): string[] {
  const extra = value.extraChecks?.filter(({ task }) => tasks.some(({ id }) => id === task)) ?? [];
  const known = new Set([
    ...tasks.flatMap(({ id, checks }) => [id, ...checks.map((check) => `${id}/${check.id}`)]),
    ...extra.map(({ task, id }) => `${task}/${id}`),
  ]);
  return [...Object.keys(value.tasks ?? {}), ...Object.keys(value.checks ?? {})].filter((name) => !known.has(name));
}

/** The configuration without the settings of these tasks and checks. */
export function withoutSettings(config: Config, names: string[]): Config {
  const without = <T>(settings: Record<string, T> | undefined): Record<string, T> | undefined =>
    settings && Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
  const { value } = config;
  return { ...config, value: { ...value, tasks: without(value.tasks), checks: without(value.checks) } };
}

/** The part of the configuration that holds in a term. */
export function configFor(tasks: TaskDefinition[], config: Config): Config {
  const { checks, extraChecks } = config.value;
  // Where each check has its points set, the task's total counted on those that this term lacks.
  const settled = tasks.filter(({ id, checks: own }) =>
    own.every((check) => checks?.[`${id}/${check.id}`]?.points !== undefined),
  );
  const own = withoutSettings(config, [...namesLacking(tasks, config), ...settled.map(({ id }) => id)]);
  const kept = extraChecks?.filter(({ task }) => tasks.some(({ id }) => id === task));
  return { ...own, value: { ...own.value, extraChecks: kept } };
}
