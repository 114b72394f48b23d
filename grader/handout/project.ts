// The project that every handout is: npm's files, the settings, a test file for each task, and a copy of the grader.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileProblem, UsageError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import { compareText } from "../common/text.js";
import type { Exercise } from "../exercise/exercise.js";
import type { HandoutFiles } from "../exercise/stored.js";
import { decodeText } from "../files/decode.js";
import { readJsonFile } from "../files/json-file.js";
import { localBinding } from "./graded-files.js";

/** npm leaves files of these names out of a package, so they ship under others. */
const TRUE_NAMES = new Map([
  ["gitignore", ".gitignore"],
  ["lock.json", "package-lock.json"],
]);
/** Of the dot-files, only these are meant for students. Another, such as .env, may hold a secret. */
const LEFT_BY_TOOLS = /^(node_modules|package-lock\.json|Thumbs\.db|\.(?!(vscode|gitignore|editorconfig)$).*|.*~)$/;
const GRADER_FOLDER = "tests/support/grader/";

type Json = Record<string, unknown>;

/** The exercise's `skeleton/`, laid over the project. Its package.json and .gitignore add to the project's. */
export function projectFiles(exercise: Exercise): HandoutFiles {
  const { id, folder, tasks, handout } = exercise;
  const { skeleton = join(folder, "skeleton") } = handout;
  const [project, own] = [readFolder(packagePath("dist", "handout", "project")), readFolder(skeleton)];
  const edit = (path: string, change: (value: Json) => void): void => {
    const value: Json = JSON.parse(String(project.get(path)));
    change(value);
    project.set(path, `${JSON.stringify(value, undefined, 2)}\n`);
  };

  const added = own.delete("package.json") ? readJsonFile<Json>(join(skeleton, "package.json"), "package").value : {};
  const name = added.name ?? id;
  edit("package.json", (settings) => {
    for (const [key, value] of Object.entries({ ...added, name }))
      settings[key] = typeof settings[key] === "object" ? { ...Object(settings[key]), ...Object(value) } : value;
  });
  edit("package-lock.json", (lock) => {
    for (const holder of [lock, Object(lock.packages)[""]]) holder.name = name;
  });
  edit(".vscode/launch.json", ({ inputs }) => {
    Object(inputs)[0].options = tasks.map((task) => task.id);
  });
  edit(".vscode/settings.json", (settings) => {
    const { source, setup } = localBinding(exercise);
    for (const { path } of setup.given) Object(settings["files.readonlyInclude"])[`${source.folder}/${path}`] = true;
  });
  const ignored = own.get(".gitignore");
  if (ignored) own.set(".gitignore", `${project.get(".gitignore")}${decodeText(Buffer.from(ignored))}`);

  const tests = tasks.map((task): [string, string] => [`tests/${task.id}.test.ts`, testFile(task.id)]);
  const taken = [...own.keys()].find((path) => /^tests\/(support|cases)\//.test(path) || new Map(tests).has(path));
  if (taken) throw new UsageError(`${join(skeleton, taken)}:1: The handout's own tests go there. Rename or move it.`);
  const grader = [...readFolder(packagePath("dist", "handout", handout.kind))];
  return new Map([
    ...project,
    ...own,
    ...tests,
    ...grader.map(([path, bytes]) => [GRADER_FOLDER + path, bytes] as const),
  ]);
}

function testFile(task: string): string {
  return `import { describe, test } from "vitest";
import { expectToPass, listChecks } from "./support/task.js";

// One test for each check. The cases and their answers are in cases/${task}.json.
describe("${task}", () => {
  test.for(listChecks("${task}"))("%s", async ([, check], context) => {
    await expectToPass("${task}", check, context);
  });
});
`;
}

function readFolder(root: string): HandoutFiles {
  const list = (folder: string): string[] =>
    readdirSync(join(root, folder))
      .filter((name) => !LEFT_BY_TOOLS.test(name))
      .sort(compareText)
      .flatMap((name) =>
        statSync(join(root, folder, name)).isDirectory() ? list(`${folder}${name}/`) : folder + name,
      );
  try {
    return new Map(list("").map((path) => [TRUE_NAMES.get(path) ?? path, readFileSync(join(root, path))]));
  } catch (error) {
    throw new UsageError(`Cannot read all of ${root}: ${fileProblem(error)}. Mend or remove what cannot be read.`);
  }
}
