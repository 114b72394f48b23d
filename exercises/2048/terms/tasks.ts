// The tasks of each term. They are made from the exercise's own four, so they have the same cases and the same answers.
import type { RubricCheck, TaskDefinition } from "../../../grader/exercise/exercise.js";
import { spread } from "../../../grader/suite/task-points.js";
import type { Case, Field, Outcome } from "../cases/case.js";
import { inTerm } from "./explainer.js";
import { moveTileTask, type NoMergeReturn, tiltColumnTask } from "./helpers.js";
import { type Term, TILT_UP } from "./terms.js";

export type BoardTask = TaskDefinition<Case, Outcome>;
type TasksOfTerm = (usual: TaskDefinition[]) => TaskDefinition[];

const WITHOUT_RETURN: Field[] = ["board", "gained", "perspective"];

/** The four tasks of Spring 2021. From Fall 2022 on, `tilt` returns nothing. */
export function modelTasks(term: "su21" | "fa22" | "fa23"): TasksOfTerm {
  return (usual) => {
    const { predicates, tilt } = split(usual);
    return [...predicates, term === "su21" ? tilt : comparing(tilt, WITHOUT_RETURN)].map((task) => spoken(task, term));
  };
}

/** The helpers take their points from `tilt`. */
export function tasksOf2024(hasHelpers: boolean): TasksOfTerm {
  return (usual) => {
    const { predicates, tilt } = split(usual);
    const helpers = hasHelpers ? [moveTileTask("sp24"), tiltColumnTask("sp24", tilt)] : [];
    const rest = comparing(tilt, WITHOUT_RETURN, pointsOf([tilt]) - pointsOf(helpers));
    return [...predicates.map((task) => spoken(task, "sp24")), ...helpers, spoken(rest, "sp24")];
  };
}

/** From 2025 on there are no predicates. Without a convention for the first helper there is only `tilt`, as in hard mode. */
export function arrayTasks(noMerge: NoMergeReturn | undefined): TasksOfTerm {
  return (usual) => {
    const { tilt } = split(usual);
    const helpers = noMerge ? [moveTileTask("sp25", noMerge), tiltColumnTask("sp25", tilt), tiltUpTask(tilt)] : [];
    return [...helpers, spoken(comparing(tilt, ["board"], pointsOf(usual) - pointsOf(helpers)), "sp25")];
  };
}

/** It is `tilt` on the cases that only go north. */
function tiltUpTask(tilt: BoardTask): TaskDefinition {
  const goesNorth = ({ sides, events }: Case): boolean =>
    events === undefined && sides.every((side) => side === "NORTH");
  const sources = {
    slides: "north-slides",
    merges: "north-merges",
    "every-line": "every-line",
    "other-sizes": "other-sizes",
  };
  const checks: RubricCheck[] = [
    { id: "slides", title: "Tiles slide up in every column", points: 25, compares: ["board"] },
    {
      id: "merges",
      title: "Equal tiles merge in every column",
      points: 20,
      compares: ["board"],
      excusedBy: ["slides"],
    },
    { id: "every-line", title: "Every kind of column", points: 10, compares: ["board"] },
    { id: "other-sizes", title: "Works on boards that are not 4x4", points: 5, compares: ["board"], last: true },
  ];
  const task: BoardTask = {
    ...comparing(tilt, ["board"]),
    id: TILT_UP,
    checks,
    points: undefined,
    casesOf: async (check, seed) =>
      (await tilt.casesOf(sources[check as keyof typeof sources], seed)).filter(goesNorth),
    answer: async (cases) =>
      (await tilt.answer(cases)).map((outcomes, at) => (goesNorth(cases[at]) ? outcomes : undefined)),
  };
  return spoken(task, "sp25");
}

/** The task with only the checks that compare these fields, which share `points` as their own points stand. */
function comparing(task: BoardTask, fields: Field[], points = pointsOf([task])): BoardTask {
  const checks = task.checks
    .map((check) => ({ ...check, compares: fields.filter((field) => check.compares.includes(field)) }))
    .filter(({ compares }) => compares.length > 0);
  const shares = spread(
    points,
    checks.map((check) => check.points),
  );
  return {
    ...task,
    points,
    rules: { ...task.rules, fields },
    checks: checks.map((check, at) => ({ ...check, points: shares[at] })),
  };
}

function spoken(task: BoardTask, term: Term): BoardTask {
  return { ...task, explainer: () => inTerm(term, task.rules.fields, task.explainer()) };
}

function split(usual: TaskDefinition[]): { predicates: BoardTask[]; tilt: BoardTask } {
  const tasks = usual as BoardTask[];
  return { predicates: tasks.slice(0, -1), tilt: tasks[tasks.length - 1] };
}

function pointsOf(tasks: Pick<TaskDefinition, "checks">[]): number {
  return tasks.flatMap(({ checks }) => checks).reduce((sum, { points }) => sum + points, 0);
}
