// The Java that a report offers has to fail with the student's code, and pass with right code.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { presenterOf } from "../../exercises/presenters.js";
import { problemsOf } from "../../grader/report/problems.js";
import { gradeClass, ROOT, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { edited } from "../support/sources.js";

const JAVAC = findProgram("javac");
const RIGHT = readFileSync(join(ROOT, "tests", "data", "java", "right", "game2048", "Model.java"), "utf8");
const KIT = ["exercises/2048/java/kit", "grader/runners/java/kit"].map((kit) => join(ROOT, kit)).join(delimiter);

/** An edit, and what the test then complains of. */
const MISTAKES = {
  twice: ["mergeable = 0; //", "mergeable *= 2; //", "cell ("],
  score: ["score += 2 *", "score +=", "score gained"],
  returned: ["if (freeRow != row) changed", "changed", "returned"],
  turned: ["board.setViewingPerspective(Side.NORTH);", "", "viewed from the north"],
  crash: ["freeRow--;", "", "cannot"],
  shared: ["private int score;", "private static int score;", "score gained"],
  best: ["score += 2 *", "score = Math.max(score, maxScore) + 2 *", "score gained"],
  added: ["board.addTile(tile);", "board.addTile(tile); score++;", "score gained"],
  cached: [
    "public static boolean maxTileExists(Board b) {",
    "static Board asked; public static boolean maxTileExists(Board b) { if (asked == b) return false; asked = b;",
    "maxTileExists",
  ],
  pairs: ["col > 0 &&", "col > 1 &&", "atLeastOneMoveExists"],
};

/** Each pair of classes gets a package of its own, so that one compiler and one JVM can run them all. */
function runAll(projects: { name: string; model: string; debug: string }[]) {
  const files = projects.flatMap(({ name, model, debug }) =>
    Object.entries({ Model: model, Debug: debug }).map(([file, text]) => [
      `${name}/${file}.java`,
      edited("package game2048;", `package ${name}; import game2048.*;`, text),
    ]),
  );
  const calls = projects.map(
    ({ name }) => `try { ${name}.Debug.main(args); } catch (Throwable thrown) { System.out.println(thrown); }`,
  );
  files.push(["All.java", `class All { public static void main(String[] args) { ${calls.join("\n")} } }`]);
  const cwd = tempFolder(Object.fromEntries(files));
  const paths = files.map(([path]) => path);
  execFileSync(String(JAVAC), ["-encoding", "UTF-8", "-nowarn", "-d", "out", "-sourcepath", KIT, ...paths], {
    cwd,
    stdio: "pipe",
  });
  return execFileSync("java", ["-cp", "out", "All"], { cwd, encoding: "utf8" }).trim().split(/\r?\n/);
}

test.skipIf(!JAVAC)("each Java test fails for the reported reason, and passes with right code", async () => {
  const models = Object.entries(MISTAKES).map(([id, [from, to]]) => [id, edited(from, to, RIGHT)]);
  const folder = tempFolder(Object.fromEntries(models.map(([id, text]) => [`${id}/game2048/Model.java`, text])));
  const { results } = await gradeClass(folder, ["--jobs", "1"]);
  const projects = models.flatMap(([id, model]) => {
    const [{ task, check }] = problemsOf(results[id]);
    const debug = presenterOf(check.failure).test(check.failure, {
      language: results[id].language,
      task: task.id,
      title: check.title,
    }).code;
    return [
      { name: `${id}_wrong`, model, debug },
      { name: `${id}_right`, model: RIGHT, debug },
    ];
  });
  expect(runAll(projects)).toEqual(
    Object.values(MISTAKES).flatMap(([, , complaint]) => [expect.stringContaining(complaint), "Passed."]),
  );
});
