import type { Check, Field, Task } from "../../skeleton/checks/case.js";
import { fieldsOf } from "../../skeleton/checks/compare.js";
import { simplestFirst, USUAL_SIZE } from "../../skeleton/checks/size.js";
import { sha256 } from "../common/hash.js";
import { suggest } from "../common/text.js";
import { answer } from "./answer.js";
import { chooseFixtures } from "./choose-fixtures.js";
import type { Config } from "./config.js";
import { excusersOf } from "./excusers.js";
import type { Fixture } from "./fixtures.js";
import { generate } from "./generators/index.js";
import { loadRubric, type RubricCheck, type RubricTask } from "./rubric.js";

export interface Suite {
  tasks: Task[];
  maxScore: number;
  /** Differs whenever a check, a case or a number of points does. */
  fingerprint: string;
  /** As the configuration has it. It changes no result, so it is no part of the fingerprint. */
  requireBubblewrap?: boolean;
}

/** Puts rubric, fixtures and generators together. A null seed leaves out the cases that depend on one. */
export function buildSuite(config: Config | undefined, seed: string | null): Suite {
  const rubric = loadRubric(config);
  const fixtures = chooseFixtures(config);
  const tasks = rubric.map((task) => buildTask(task, fixtures, seed));
  if (config) requireCases(tasks, config);

  const maxScore = tasks.flatMap(({ checks }) => checks).reduce((sum, { points }) => sum + points, 0);
  const fingerprint = sha256(JSON.stringify(tasks)).slice(0, 16);
  const requireBubblewrap = config && "requireBubblewrap" in config.value && config.value.requireBubblewrap === true;
  return { tasks, maxScore, fingerprint, requireBubblewrap };
}

function buildTask(task: RubricTask, allFixtures: Fixture[], seed: string | null): Task {
  const fixtures = allFixtures.filter((fixture) => fixture.task === task.id);
  const fieldsFor = (owner: RubricCheck, check: RubricCheck): Field[] =>
    fieldsOf(task.id).filter((field) => comparerOf(field, owner, task) === check);

  const checks = task.checks.map(
    (check): Check => ({
      id: check.id,
      title: check.title,
      points: check.points,
      hidden: check.hidden ?? false,
      credited: check.credit ?? false,
      requires: check.requires ?? [],
      requiresSome: check.requiresSome,
      // A crash ends a check, so the simplest cases go first: the failure that is seen is then the smallest.
      cases: simplestFirst([
        ...fixtures.filter((fixture) => ownerOf(fixture, task) === check).map((fixture) => fixture.case),
        ...generate(task.id, check.id, seed).map((question) => answer(task.id, question)),
      ]),
      fields: fieldsFor(check, check),
      borrows: task.checks
        .map((owner) => ({ from: owner.id, fields: owner === check ? [] : fieldsFor(owner, check) }))
        .filter(({ fields }) => fields.length > 0),
    }),
  );
  for (const [index, { excusedBy }] of task.checks.entries()) {
    if (excusedBy)
      checks[index].excusedBy = excusersOf(
        checks[index],
        checks.filter(({ id }) => excusedBy.includes(id)),
      );
  }
  return { id: task.id, checks };
}

/**
 * The one check that compares this field on the cases of `owner`. There always is one, so no wrong value goes unseen.
 * A hidden check lends its cases to nobody, since a borrower's failure would show them.
 */
function comparerOf(field: Field, owner: RubricCheck, task: RubricTask): RubricCheck {
  if (owner.hidden || owner.compares.includes(field)) return owner;
  return task.checks.find((check) => check.everywhere && check.compares.includes(field)) ?? owner;
}

function ownerOf({ check: named, case: { board }, file }: Fixture, task: RubricTask): RubricCheck {
  const [main] = fieldsOf(task.id);
  const general = task.checks.find((check) => check.everywhere && check.compares.includes(main));
  const id = named ?? (board.length === USUAL_SIZE ? general?.id : "other-sizes");
  const owner = task.checks.find((check) => check.id === id);
  if (owner) return owner;
  const ids = task.checks.map((check) => check.id);
  throw file.errorAt(
    ["check"],
    `${task.id} has no such check. ${suggest(id ?? "", ids)} A new one goes in "extraChecks".`,
  );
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
