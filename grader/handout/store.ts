// Writes the public part of a suite as data. The suite was built without a seed.
import type { CourseTotal } from "../contracts/result.js";
import { isShipped } from "../exercise/shipped.js";
import { type Check, publicPartOf } from "../exercise/task.js";
import type { Suite } from "../suite/suite.js";
import { COURSE_PATH, casesPath, EXERCISE_PATH, type StoredExercise, type StoredTask } from "./stored-format.js";

export async function storedFiles(suite: Suite, course: CourseTotal): Promise<[path: string, text: string][]> {
  const { id, title, handout } = suite.exercise;
  const tasks = suite.tasks.map(publicPartOf);
  const exercise: StoredExercise = {
    schemaVersion: 1,
    id,
    title,
    shipped: isShipped(suite.exercise),
    tasks: tasks.map((task) => task.id),
    kind: handout.kind,
    data: await handout.store(tasks),
  };
  return [
    [EXERCISE_PATH, `${JSON.stringify(exercise)}\n`],
    [COURSE_PATH, `${JSON.stringify({ schemaVersion: 1, ...course })}\n`],
    ...tasks.map(({ id, checks }, index): [string, string] => {
      const points = suite.tasks[index].checks.filter((check) => check.hidden).map((check) => check.points);
      const hidden = { checks: points.length, points: points.reduce((sum, each) => sum + each, 0) };
      const suspects = suite.suspects === false ? false : undefined;
      return [casesPath(id), render({ schemaVersion: 1, id, hidden, suspects, checks })];
    }),
  ];
}

/** JSON with a line for each case, which stays small and can still be read and compared. */
function render({ checks, ...task }: StoredTask): string {
  const renderCheck = ({ cases, ...check }: Check): string =>
    `  ${opened(check)},"cases":[\n${cases.map((each) => `    ${JSON.stringify(each)}`).join(",\n")}\n  ]}`;
  return `${opened(task)},"checks":[\n${checks.map(renderCheck).join(",\n")}\n]}\n`;
}

function opened(value: object): string {
  return JSON.stringify(value).slice(0, -1);
}
