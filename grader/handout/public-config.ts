// The part of an instructor's configuration that may stand in a student's repository, for the pull-request workflow.
import type { Exercise } from "../exercise/exercise.js";
import type { Task } from "../exercise/task.js";
import type { Config, Settings } from "../suite/config.js";
import { chooseFixtures, type Fixture } from "../suite/fixtures.js";
import type { Suite } from "../suite/suite.js";

export const PUBLIC_FOLDER = ".github/tiltgrade/";
export const PUBLIC_CONFIG_PATH = `${PUBLIC_FOLDER}config.json`;

/** It lists what may be shown, so that a setting added later stays secret until someone decides otherwise. */
export async function publicConfigFiles(
  config: Config,
  { exercise, tasks }: Suite,
): Promise<[path: string, text: string][]> {
  const { scaleTo, checks = {}, extraChecks = [], withdraw = [] } = config.value;
  const hidden = tasks.flatMap(({ id, checks }) =>
    checks.filter((check) => check.hidden).map((check) => `${id}/${check.id}`),
  );
  const dropped = extraChecks.map(({ task, id }) => `${task}/${id}`).filter((name) => hidden.includes(name));
  const kitIds = (await chooseFixtures(exercise, undefined)).map(({ id }) => id);
  const fixtures = (await chooseFixtures(exercise, config)).filter(
    (fixture) => !kitIds.includes(fixture.id) && isPublic(fixture, tasks),
  );
  const pointsLeftIn = (task: string): number =>
    tasks
      .flatMap(({ id, checks }) => (id === task ? checks : []))
      .reduce((sum, { id, points }) => sum + (dropped.includes(`${task}/${id}`) ? 0 : points), 0);

  const settings: Settings = {
    // Without some of its checks, the score is no longer a share of the course's total.
    scaleTo: dropped.length === 0 ? scaleTo : undefined,
    tasks:
      config.value.tasks &&
      Object.fromEntries(
        Object.entries(config.value.tasks).map(([id, set]) => [
          id,
          tasks.some((task) => task.id === id) ? { points: pointsLeftIn(id) } : set,
        ]),
      ),
    checks: Object.fromEntries(Object.entries(checks).filter(([name]) => !dropped.includes(name))),
    extraChecks: extraChecks.filter(({ task, id }) => !dropped.includes(`${task}/${id}`)),
    fixtures: fixtures.length > 0 ? ["fixtures"] : undefined,
    suspects: config.value.suspects,
    hints: config.value.hints,
    withdraw: withdraw.filter((id) => kitIds.includes(id)),
  };
  return [
    [PUBLIC_CONFIG_PATH, `${JSON.stringify(settings, undefined, 2)}\n`],
    ...fixtures.map((fixture): [string, string] => [
      `${PUBLIC_FOLDER}fixtures/${fixture.id}.json`,
      render(fixture, exercise),
    ]),
  ];
}

/** A fixture that names no check is given one by the suite, so it is looked for there. */
function isPublic(fixture: Fixture, tasks: Task[]): boolean {
  const text = JSON.stringify(fixture.case);
  return tasks
    .flatMap(({ id, checks }) => (id === fixture.task ? checks : []))
    .filter(({ id, hidden }) => !hidden && id === (fixture.check ?? id))
    .some(({ cases }) => cases.some((each) => JSON.stringify(each) === text));
}

/** From its case, not its file, so that the instructor's notes in that file stay behind. */
function render({ task, check, case: answered }: Fixture, { tasks }: Exercise): string {
  return `${JSON.stringify({ task, check, ...tasks.find(({ id }) => id === task)?.writeFixture(answered) })}\n`;
}
