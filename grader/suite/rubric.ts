import { suggest } from "../common/text.js";
import type { Exercise, RubricCheck } from "../exercise/exercise.js";
import type { Config } from "./config.js";
import { applyTaskPoints } from "./task-points.js";

export interface RubricTask {
  id: string;
  checks: RubricCheck[];
}

/** The exercise's rubric, changed as the configuration says. */
export function loadRubric(exercise: Exercise, config: Config | undefined): RubricTask[] {
  const tasks = exercise.tasks.map(({ id, checks }) => ({ id, checks: checks.map((check) => ({ ...check })) }));
  if (config) {
    addChecks(exercise, tasks, config);
    applySettings(tasks, config);
  }
  return tasks;
}

function addChecks(exercise: Exercise, tasks: RubricTask[], config: Config): void {
  config.value.extraChecks?.forEach(({ task, id, title = id, ...settings }, index) => {
    const ids = tasks.map((each) => each.id);
    const at = ids.indexOf(task);
    if (at === -1) throw config.errorAt(["extraChecks", index, "task"], `There is no such task. ${suggest(task, ids)}`);
    const { checks } = tasks[at];
    if (checks.some((check) => check.id === id)) {
      throw config.errorAt(["extraChecks", index, "id"], `${task} already has a check "${id}". Choose another id.`);
    }
    // Requiring the first check keeps a constant answer at 0.
    const check = { id, title, compares: exercise.tasks[at].rules.fields, requires: [checks[0].id], ...settings };
    checks.splice(checks.at(-1)?.last ? -1 : checks.length, 0, check);
  });
}

function applySettings(tasks: RubricTask[], config: Config): void {
  const named = new Map<string, RubricCheck>(
    tasks.flatMap(({ id, checks }) => checks.map((check) => [`${id}/${check.id}`, check] as const)),
  );
  for (const [name, settings] of Object.entries(config.value.checks ?? {})) {
    const check = named.get(name);
    if (!check) throw config.errorAt(["checks", name], `There is no such check. ${suggest(name, [...named.keys()])}`);
    Object.assign(check, settings);
  }
  applyTaskPoints(tasks, config);
  if ([...named.values()].every(({ points }) => points === 0)) {
    throw config.errorAt(
      [config.value.tasks ? "tasks" : "checks"],
      "Every check is worth 0 points. Give at least one of them some.",
    );
  }
}
