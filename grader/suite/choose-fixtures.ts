import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { codeOf, fileProblem } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import { suggest } from "../common/text.js";
import type { Config } from "./config.js";
import { type Fixture, readFixtures } from "./fixtures.js";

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
  return (config.value.fixtures ?? []).flatMap((written, index) => {
    const portable = written.replaceAll("\\", "/");
    const path = isAbsolute(portable) ? portable : join(dirname(config.path), portable);
    const refuse = (problem: string): Error => config.errorAt(["fixtures", index], problem);
    if (!existsSync(path)) throw refuse(`${path} does not exist. Write the path from the folder of this file.`);
    try {
      const fixtures = readFixtures(path);
      if (fixtures.length === 0) throw refuse(`${path} holds no .json file. Add a fixture, or remove this path.`);
      return fixtures;
    } catch (error) {
      throw codeOf(error) ? refuse(`Cannot read ${path}: ${fileProblem(error)}.`) : error;
    }
  });
}
