// Damages the inside of one function, and expects all that does not use it to run as before.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { TASK_IDS } from "../../exercises/2048/cases/case.js";
import { BOARD_DRIVER } from "../../exercises/2048/typescript/driver.js";
import { compile } from "../../grader/runners/typescript/compile.js";
import { Sandbox } from "../../grader/runners/typescript/sandbox.js";
import { transpile } from "../../grader/runners/typescript/transpile.js";
import { ROOT } from "../support/cli.js";
import { SETUP } from "../support/exercise.js";

const RUNS = 150 * Number(process.env.FUZZ_FACTOR ?? 1);
const FOLDER = join(ROOT, "fixtures", "examples");
const JUNK = ["", "", ..."{ } ( ) [ ] \" ' ` ${ , ; . = => < + if else const return ； （ \n<<<<<<<".split(" ")];
const BOARD = [
  [2, 4],
  [2, 8],
];
const sandbox = new Sandbox(BOARD_DRIVER);

/** Each function and method of the right examples, with four spaces, tabs and its own indentation. */
const bodies = readdirSync(FOLDER)
  .filter((name) => name.startsWith("right"))
  .map((name) => readFileSync(join(FOLDER, name), "utf8"))
  .flatMap((text) => [
    text,
    ...["\t", "    "].map((unit) => text.replace(/^( {2})+/gm, (was) => unit.repeat(was.length / 2))),
  ])
  .flatMap((text) => {
    const { statements } = ts.createSourceFile("model.ts", text, ts.ScriptTarget.Latest, true);
    return statements
      .flatMap((node) => (ts.isClassDeclaration(node) ? [...node.members] : [node]))
      .filter((node) => ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node))
      .map(({ body }) => ({ text, start: body.getStart() + 1, end: body.getEnd() - 1 }));
  });

/** What each task does on one board; undefined for a task that does not return. */
async function behaviourOf(text: string) {
  const { program, fatal } = await compile([{ path: "model.ts", text }], SETUP, BOARD_DRIVER);
  await sandbox.forgetSubmission();
  const outcomes = [];
  for (const task of fatal ? [] : TASK_IDS) {
    const sets = [[{ board: BOARD, startScore: 0, sides: task === "tilt" ? ["NORTH"] : [] }]];
    const reply = await sandbox.run(program, SETUP.subjects[TASK_IDS.indexOf(task)], { type: "run", task, sets });
    outcomes.push(reply.type === "ran" ? reply.sets[0][0].outcomes[0] : undefined);
  }
  return outcomes;
}

test("a syntax error inside one function costs what a throw there would, and no more", async () => {
  const damage = fc.record({
    body: fc.nat(bodies.length - 1),
    place: fc.nat(9999),
    removed: fc.constantFrom(0, 1, 1, 2, 12),
    junk: fc.constantFrom(...JUNK),
  });
  await fc.assert(
    fc.asyncProperty(damage, async ({ body, place, removed, junk }) => {
      const { text, start, end } = bodies[body];
      const at = start + (place % (end - start));
      const damaged = text.slice(0, at) + junk + text.slice(Math.min(end, at + removed));
      fc.pre(!(await transpile(damaged, "model.ts")).ok);
      const throwing = `${text.slice(0, start)} throw 1; ${text.slice(start)}`;
      expect(await behaviourOf(damaged), damaged.slice(start - 60, end + 20)).toEqual(await behaviourOf(throwing));
    }),
    { seed: 2048, numRuns: RUNS, endOnFailure: true },
  );
});

test("any text at all compiles to something, or to an error with a line in the file", async () => {
  const words = [...JUNK, ..."export function class Model tilt import from /* */ // \\ \n \n\t \0 😀".split(" "), " "];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...words), { maxLength: 60, size: "max" }), async (parts) => {
      const text = parts.join(" ");
      const { program } = await compile([{ path: "model.ts", text }], SETUP, BOARD_DRIVER);
      expect(program.files).toHaveLength(1);
      for (const { line } of program.problems) expect(line >= 1 && line <= text.split("\n").length).toBe(true);
    }),
    { seed: 2048, numRuns: RUNS },
  );
});
