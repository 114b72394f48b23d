import type { Field, TaskId } from "../../skeleton/checks/case.js";
import { fieldsOf } from "../../skeleton/checks/compare.js";
import { readJsonFile } from "../common/json-file.js";
import { packagePath } from "../common/package.js";
import { suggest } from "../common/text.js";
import type { CheckSettings, Config } from "./config.js";
import { applyTaskPoints } from "./task-points.js";

/** As `schemas/rubric.schema.json` describes it, with an instructor's settings laid over it. */
export interface RubricCheck extends CheckSettings {
  id: string;
  title: string;
  points: number;
  compares: Field[];
  /** It also compares those fields on every case whose own check does not. */
  everywhere?: boolean;
  requires?: string[];
  requiresSome?: string[];
  excusedBy?: string[];
}

export interface RubricTask {
  id: TaskId;
  /** What the checks come to before any setting is applied. `check` holds them to it. */
  points: number;
  checks: RubricCheck[];
}

/** The default rubric, changed as the configuration says. */
export function loadRubric(config: Config | undefined): RubricTask[] {
  const { tasks } = readJsonFile<{ tasks: RubricTask[] }>(packagePath("fixtures", "rubric.json"), "rubric").value;
  if (config) {
    addChecks(tasks, config);
    applySettings(tasks, config);
  }
  return tasks;
}

function addChecks(tasks: RubricTask[], config: Config): void {
  config.value.extraChecks?.forEach(({ task, id, title = id, ...settings }, index) => {
    for (const { checks } of tasks.filter((each) => each.id === task)) {
      if (checks.some((check) => check.id === id)) {
        throw config.errorAt(["extraChecks", index, "id"], `${task} already has a check "${id}". Choose another id.`);
      }
      // Requiring the first check keeps a constant answer at 0. The check on other sizes stays last.
      checks.splice(-1, 0, { id, title, compares: fieldsOf(task), requires: [checks[0].id], ...settings });
    }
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
