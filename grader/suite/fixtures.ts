// The cases that people wrote out as files: the exercise's own, and those that a configuration names.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import { codeOf, fileProblem } from "../common/errors.js";
import { compareText, suggest } from "../common/text.js";
import type { AnsweredCase } from "../exercise/case.js";
import type { Exercise } from "../exercise/exercise.js";
import { type JsonFile, readJsonFile } from "../files/json-file.js";
import type { Config } from "./config.js";

export interface Fixture {
  /** The task and the file's name, such as `encode/long-run`. */
  id: string;
  task: string;
  check?: string;
  case: AnsweredCase;
  /** How many calls its case takes. */
  calls: number;
  file: JsonFile<unknown>;
}

/** Of an instructor's own. Up to these, a right solution stays far inside its budget of steps and memory. */
const MAX_FIXTURES = 2000;
const MAX_CALLS = 5000;

/** The exercise's fixtures and the instructor's, less those that are withdrawn. */
export async function chooseFixtures(exercise: Exercise, config: Config | undefined): Promise<Fixture[]> {
  const given = await Promise.all(givenFixtureFiles(exercise).map((path) => readFixture(exercise, path)));
  if (config === undefined) return given;

  const byId = new Map(given.map((fixture) => [fixture.id, fixture]));
  for (const fixture of await extraFixtures(exercise, config)) {
    const namesake = byId.get(fixture.id);
    if (namesake && resolve(namesake.file.path) !== resolve(fixture.file.path)) {
      throw fixture.file.errorAt([], `Another fixture is already called "${fixture.id}". Rename this file.`);
    }
    byId.set(fixture.id, fixture);
  }

  const ids = [...byId.keys()];
  config.value.withdraw?.forEach((id, index) => {
    if (!ids.includes(id)) throw config.errorAt(["withdraw", index], `There is no such fixture. ${suggest(id, ids)}`);
    byId.delete(id);
  });
  return [...byId.values()];
}

export function givenFixtureFiles({ fixtures: { folder } }: Exercise): string[] {
  return folder ? [...fixtureFilesIn(folder)] : [];
}

export function changesFixtures(config: Config | undefined): boolean {
  return Boolean(config?.value.fixtures?.length || config?.value.withdraw?.length);
}

async function extraFixtures(exercise: Exercise, config: Config): Promise<Fixture[]> {
  // All are listed before any is read, so that too many are refused at once.
  const paths: string[] = [];
  for (const [index, written] of (config.value.fixtures ?? []).entries()) {
    const portable = written.replaceAll("\\", "/");
    const path = isAbsolute(portable) ? portable : join(dirname(config.path), portable);
    const refuse = (problem: string): Error => config.errorAt(["fixtures", index], problem);
    if (!existsSync(path)) throw refuse(`${path} does not exist. Write the path from the folder of this file.`);
    const before = paths.length;
    try {
      for (const file of fixtureFilesIn(path)) {
        if (paths.push(file) > MAX_FIXTURES)
          throw refuse(`There are more than ${MAX_FIXTURES} fixtures, which is the limit. Use fewer.`);
      }
    } catch (error) {
      throw codeOf(error) ? refuse(`Cannot read ${path}: ${fileProblem(error)}.`) : error;
    }
    if (paths.length === before) throw refuse(`${path} holds no .json file. Add a fixture, or remove this path.`);
  }

  const fixtures: Fixture[] = [];
  let calls = 0;
  for (const path of paths) {
    const fixture = await readFixture(exercise, path);
    fixtures.push(fixture);
    calls += fixture.calls;
    if (calls > MAX_CALLS)
      throw config.errorAt(
        ["fixtures"],
        `They hold more than ${MAX_CALLS} calls in all, which is the limit. Use fewer.`,
      );
  }
  return fixtures;
}

async function readFixture(exercise: Exercise, path: string): Promise<Fixture> {
  const file = readJsonFile<{ task: string; check?: string }>(path, exercise.fixtures.schema);
  const { task, check } = file.value;
  const definition = exercise.tasks.find(({ id }) => id === task);
  if (!definition)
    throw file.errorAt(
      ["task"],
      `There is no such task. ${suggest(
        task,
        exercise.tasks.map(({ id }) => id),
      )}`,
    );
  const answered = await definition.readFixture(file);
  return {
    id: `${task}/${basename(path, extname(path))}`,
    task,
    check,
    case: answered,
    calls: answered.expected.length,
    file,
  };
}

function* fixtureFilesIn(path: string): Generator<string> {
  if (!statSync(path).isDirectory()) return yield path;
  const entries = readdirSync(path, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith(".") && (entry.isDirectory() || /\.jsonc?$/i.test(entry.name)))
    .sort((a, b) => compareText(a.name, b.name));
  for (const entry of entries) {
    if (entry.isFile()) yield join(path, entry.name);
    else yield* fixtureFilesIn(join(path, entry.name));
  }
}
