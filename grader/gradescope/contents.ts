// Which files an autograder holds.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { packagePath } from "../common/package.js";
import { compareText } from "../common/text.js";
import type { Exercise } from "../exercise/exercise.js";
import { isShipped } from "../exercise/shipped.js";
import { toJson } from "../files/schema.js";
import { speaking } from "../messages/locales.js";
import { renderGradescopeFault } from "../report/gradescope.js";
import type { Visibility } from "../report/render-options.js";
import type { Config, Settings } from "../suite/config.js";
import { chooseFixtures } from "../suite/fixtures.js";
import { exerciseFiles, type File, trialFiles } from "./exercise-files.js";
import { CONFIG_PATH, EXERCISE_PATH, FIXTURES_PATH, NOT_GRADED_PATH, PACKAGE_PATH } from "./layout.js";

export interface AutograderOptions {
  exercise: Exercise;
  config?: Config;
  seed: string;
  /** The students' language. */
  locale?: string;
  java: boolean;
  /** The version of the JDK to install. Without it, the newest that the image offers. */
  jdk?: number;
  hiddenVisibility: Visibility;
}

export async function autograderFiles({
  exercise,
  config,
  seed,
  locale,
  java,
  jdk,
  hiddenVisibility,
}: AutograderOptions): Promise<File[]> {
  return [
    script("setup.sh", { with_java: String(java), chosen_jdk: String(jdk ?? "") }),
    script("run_autograder", { hidden_visibility: hiddenVisibility }),
    [NOT_GRADED_PATH, speaking(locale, renderGradescopeFault)],
    ...(await configFiles(exercise, config, { seed, locale })),
    ...(isShipped(exercise) ? [] : exerciseFiles(exercise)),
    ...(await trialFiles(exercise, java)),
    ...packageFiles().map(([path, content]): File => [`${PACKAGE_PATH}/${path}`, content]),
  ];
}

/** A script with these variables set. It has LF, even from a checkout on Windows. */
function script(name: string, values: Record<string, string>): File {
  const text = readFileSync(packagePath("dist", "gradescope", name), "utf8").replaceAll("\r\n", "\n");
  return [name, text.replace(/^(\w+)=.*$/gm, (line, key) => (key in values ? `${key}=${values[key]}` : line))];
}

/** The instructor's fixtures can be anywhere. They keep their names and their order, and so the suite stays the same. */
async function configFiles(
  exercise: Exercise,
  config: Config | undefined,
  chosen: Pick<Settings, "seed" | "locale">,
): Promise<File[]> {
  const given = (await chooseFixtures(exercise, undefined)).map(({ id }) => id);
  const all = config ? await chooseFixtures(exercise, { ...config, value: { ...config.value, withdraw: [] } }) : [];
  const fixtures = all
    .filter(({ id }) => !given.includes(id))
    .map(({ id, file }): File => [`${FIXTURES_PATH}/${id}.json`, toJson(exercise.fixtures.schema, file.value)]);
  const fromConfig = (path: string): string => `./${posix.relative(posix.dirname(CONFIG_PATH), path)}`;
  const paths = fixtures.map(([path]) => fromConfig(path));
  const name = isShipped(exercise) ? exercise.id : fromConfig(EXERCISE_PATH);
  return [
    [CONFIG_PATH, toJson("config", { ...config?.value, exercise: name, ...chosen, fixtures: paths })],
    ...fixtures,
  ];
}

/** This copy of tiltgrade, with a lock file that gives `setup.sh` the very versions that it was built with. */
function packageFiles(): File[] {
  const { name, version, type, files, dependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const needed = (files as string[]).filter((name) => name !== "docs");
  return [
    ["package.json", JSON.stringify({ name, version, type, private: true, dependencies }, undefined, 2)],
    ["package-lock.json", readFileSync(packagePath("dist", "gradescope", "lock.json"))],
    ...needed.flatMap(listShipped).map((path): File => [path, readFileSync(packagePath(path))]),
  ];
}

function listShipped(path: string): string[] {
  if (!statSync(packagePath(path)).isDirectory()) return [path];
  return readdirSync(packagePath(path))
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort(compareText)
    .flatMap((name) => listShipped(`${path}/${name}`));
}
