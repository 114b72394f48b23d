// The action on an exercise that an exercise.ts defines: it grades from the handout's data, and loads no code.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { filesIn, newHandout } from "../handout/student.js";
import { ROOT, readStored, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { pullRequest, runAction } from "./runner.js";

const example = (name: string) => readFileSync(join(ROOT, "exercises", "deque", "fixtures", "examples", name), "utf8");
const CASES = "tests/cases/adding.json";

let handout: Record<string, string>;
beforeAll(async () => {
  const files = Object.entries(filesIn(await newHandout(["--exercise", "deque", "--action", "staff/tiltgrade"])));
  handout = Object.fromEntries(files.filter(([path]) => !path.includes("/grader/")));
});

/** An exercise's folder in the repository, whose exercise.ts leaves a file behind if it is ever run. */
function ownExercise() {
  const marker = join(tempFolder(), "ran");
  const files = {
    "course.json": '{ "exercise": "staff" }',
    "staff/exercise.ts": `require("node:fs").writeFileSync(${JSON.stringify(marker)}, "");`,
  };
  return { marker, files };
}

it("grades from the cases of the base commit, names the mistake, and says that a named folder is not loaded", async () => {
  const { marker, files } = ownExercise();
  const eased = handout[CASES].replaceAll('"credited":false', '"credited":true');
  const job = pullRequest(
    { ...handout, ...files },
    { "src/deque.ts": example("adding.get-ignores-front.ts"), [CASES]: eased },
  );
  const { code, outputs, summary, commands } = await runAction(job, { config: "course.json" });
  expect({ code, base: outputs["base-score"] }).toEqual({ code: 0, base: "0" });
  expect(readStored(outputs.result, "result").tasks[0].status).toBe("failed");
  expect(summary).toContain("get-ignores-front");
  expect(commands).toContainEqual(
    expect.objectContaining({ name: "warning", message: expect.stringContaining("never loads") }),
  );
  expect(existsSync(marker)).toBe(false);
});

it("refuses a configuration that names a folder where there is no handout", async () => {
  const { marker, files } = ownExercise();
  const { code, errors } = await runAction(pullRequest(files, {}), { config: "course.json" });
  expect({ code, ran: existsSync(marker) }).toEqual({ code: 2, ran: false });
  expect(errors[0].message).toMatch(/^course.json:1: exercise: The action never loads/);
});

it.skipIf(!findProgram("javac"))("grades Java, in a handout that is one folder of the repository", async () => {
  const below = Object.fromEntries(Object.entries(handout).map(([path, text]) => [`proj1/${path}`, text]));
  const job = pullRequest(below, { "proj1/java/deque/ArrayDeque.java": example("right-ring.java") });
  const { outputs } = await runAction(job, { path: "proj1/java" });
  expect(outputs).toMatchObject({ score: "100", "max-score": "100", "base-score": "0" });
});

it.each([
  ["of a later version", "tests/support/exercise.json", '"schemaVersion":1', '"schemaVersion":2', "reads version 1"],
  [
    "with a path that leads outside",
    "tests/support/exercise.json",
    '"path":"deque.ts"',
    '"path":"../deque.ts"',
    "stubs.path",
  ],
  ["with an answer missing", CASES, '"expected":[{},', '"expected":[', "one answer for each call"],
])("refuses data %s", async (_, path, from, to, cause) => {
  const { code, errors } = await runAction(pullRequest({ ...handout, [path]: handout[path].replace(from, to) }, {}));
  expect(code).toBe(2);
  expect(errors[0].message).toContain(`${path} is damaged`);
  expect(errors[0].message).toContain(cause);
});
