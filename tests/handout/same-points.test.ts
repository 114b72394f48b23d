// The handout's own code decides each check here. Starting vitest for each of so many submissions would take minutes.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AWKWARD, NEEDS_WHAT_FAILED } from "../sandbox/awkward.js";
import { gradeSources, ROOT, tempFolder } from "../support/cli.js";
import { edited, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { courseConfig, example, installedHandout } from "./student.js";

const EXAMPLES = readdirSync(join(ROOT, "fixtures", "examples"))
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.slice(0, -3));

/** What the examples leave out: code that does not compile, load or return as it should. */
const ODD = {
  // The local tests do not cap memory.
  ...Object.fromEntries(Object.entries(AWKWARD).filter(([name]) => name !== "eats-memory")),
  "needs-what-failed": NEEDS_WHAT_FAILED,
  skeleton: SKELETON,
  empty: "",
  "syntax-error": startingWith("maxTileExists", "if (board {"),
  "no-export": edited("export function maxTileExists", "function maxTileExists"),
  "no-method": edited("  tilt(side", "  tlit(side"),
  "refused-import": `import fs from "node:fs";\n${startingWith("tilt", "fs.existsSync('x');")}`,
  "unused-import": `import fs from "node:fs";\n${REFERENCE}`,
  "throws-on-load": `${REFERENCE}\nthrow new Error("early");`,
  "loops-on-load": `${REFERENCE}\nfor (;;);`,
  exits: startingWith("tilt", "process.exit(0);"),
  "uses-timer": startingWith("tilt", "setTimeout(() => {}, 0);"),
  "uses-intl": startingWith("tilt", "new Intl.NumberFormat();"),
  recurses: startingWith("emptySpaceExists", "emptySpaceExists(board);"),
  promises: edited("export function maxTileExists", "export async function maxTileExists"),
  prints: startingWith("tilt", "console.table(this.board); structuredClone([1]);"),
  "starts-above-zero": edited("score = 0;", "score = 10;"),
  "has-no-score": edited("score = 0;", "score: number;"),
  "loops-on-3x3": startingWith("tilt", "while (this.board.size === 3);"),
  "crashes-going-west": startingWith("tilt", 'if (side === Side.WEST) throw "west";'),
  "replaces-move": `import { Board as B } from "./board.js";\n${startingWith("tilt", "B.prototype.move = () => true;")}`,
};

/** Each public check's status and points, by submission: from the local tests, and from the grader. */
async function bothWays(sources: Record<string, string>, args: string[] = []) {
  const support = join(await installedHandout(args), "tests", "support");
  const [{ readWork }, { readTask }, { judge }] = await Promise.all(
    ["grader.js", "cases.ts", "judge.ts"].map((name) => import(join(support, name))),
  );
  const { results } = await gradeSources(sources, args);
  const [local, graded]: Record<string, string[]>[] = [{}, {}];
  for (const [name, text] of Object.entries(sources)) {
    const work = await readWork(tempFolder({ "src/model.ts": text }));
    const line = (task, check, status, score) => `${task.id}/${check.id} ${score} ${name === "skeleton" ? "" : status}`;
    graded[name] = results[name].tasks.flatMap((task) =>
      task.checks.filter(({ hidden }) => !hidden).map((check) => line(task, check, check.status, check.score)),
    );
    local[name] = results[name].tasks
      .map(({ id }) => readTask(id))
      .flatMap((task) => {
        const judged = judge(work, task);
        return task.checks.map((check) => {
          const { status } = judged.get(check.id);
          return line(task, check, status, status === "passed" ? check.points : 0);
        });
      });
  }
  return { local, graded };
}

test("every example gets the grader's status and points on every check, and every wrong one fails", async () => {
  const { local, graded } = await bothWays(Object.fromEntries(EXAMPLES.map((name) => [name, example(name)])));
  expect(local).toEqual(graded);
  const passing = EXAMPLES.filter((name) => local[name].every((line) => line.endsWith(" passed")));
  expect(passing).toEqual(EXAMPLES.filter((name) => name.startsWith("right")));
  expect(EXAMPLES.length - passing.length).toBeGreaterThan(20);
});

test("so does code that is broken in other ways", async () => {
  const { local, graded } = await bothWays(ODD);
  expect(local).toEqual(graded);
});

test("so do the public checks of a course with hidden checks, credit and other points", async () => {
  const names = ["tilt.merges-wrong-pair", "tilt.perspective-not-reset", "tilt.wrong-score", "tilt.never-ends"];
  const sources = { ...Object.fromEntries(names.map((name) => [name, example(name)])), skeleton: SKELETON, empty: "" };
  const { local, graded } = await bothWays(sources, ["--config", courseConfig()]);
  expect(local).toEqual(graded);
  expect(local["tilt.perspective-not-reset"]).toContainEqual(expect.stringMatching(/^tilt\/perspective \d+ passed/));
});
