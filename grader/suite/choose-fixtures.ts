import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { codeOf, fileProblem } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import { suggest } from "../common/text.js";
import type { Config } from "./config.js";
import { type Fixture, fixtureFilesIn, readFixtures } from "./fixtures.js";

/** Of an instructor's own. Up to these, a right solution stays far inside its budget of steps and memory. */
const MAX_FIXTURES = 2000;
const MAX_TILTS = 5000;

/** The kit's fixtures and the instructor's, less those that are withdrawn. */
export function chooseFixtures(config: Config | undefined): Fixture[] {
  const given = readFixtures(packagePath("fixtures", "boards"));
  if (config === undefined) return given;

  const byId = new Map(given.map((fixture) => [fixture.id, fixture]));
  for (const fixture of extraFixtures(config)) {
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

function extraFixtures(config: Config): Fixture[] {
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

  let tilts = 0;
  return paths.flatMap((path) => {
    const [fixture] = readFixtures(path);
    tilts += fixture.case.sides.length;
    if (tilts <= MAX_TILTS) return fixture;
    throw config.errorAt(["fixtures"], `They hold more than ${MAX_TILTS} tilts in all, which is the limit. Use fewer.`);
  });
}
