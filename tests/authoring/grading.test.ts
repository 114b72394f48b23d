// What an exercise gets with no code beyond its exercise.ts, in the real sandbox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { withGrader } from "../../grader/assemble.js";
import { submissionOf } from "../../grader/exercise/examples.js";
import { ROOT, tempFolder } from "../support/cli.js";
import { exerciseFolder, failureIn, gradeAll, lostTasks } from "./support.js";

const one = (cases: string) => `checks: { all: { title: "All", points: 10, count: 30, ${cases} } }`;
const NUMBERS = "generate: fc.tuple(fc.array(fc.integer({ min: 3, max: 90 }), { minLength: 1 }))";
const TASKS = `
  mean: { tolerance: 1e-6, ${one(NUMBERS)} },
  evens: { anyOrder: true, ${one(NUMBERS)} },
  sort: { compareArgs: true, ${one(NUMBERS)} },
  root: { throws: "name", checks: {
    squares: { title: "Squares", points: 5, examples: [[4], [9]] },
    negative: { title: "Negative", points: 5, examples: [[-1]] },
  } },
  double: { checks: { all: { title: "All", points: 10, examples: [[[7, 8, 9, 10]], [[11, 12]]] } } },
  sorted: { ${one("generate: fc.array(fc.nat(50), { minLength: 2 }).map((list) => [list.toSorted((a, b) => a - b)])")} },
  stack: { class: "Stack", methods: { pop: { throws: true } }, ${one("generate: calls({ push: fc.tuple(fc.integer({ min: 1, max: 99 })), pop: fc.tuple() }, { objects: 2 })")} },`;
const RIGHT = {
  given: 'import { twice } from "./given.js";',
  mean: "export const mean = (list: number[]) => list.reduce((a, b) => a + b) / list.length;",
  evens: "export const evens = (list: number[]) => list.filter((n) => n % 2 === 0);",
  sort: "export function sort(list: number[]) { list.sort((a, b) => a - b); }",
  root: 'export function root(n: number) { if (n < 0) throw new RangeError("negative"); return Math.sqrt(n); }',
  double: "export const double = (list: number[]) => list.map(twice);",
  sorted: "export const sorted = (list: number[]) => list[list.length - 1];",
  stack: `export class Stack { items: number[] = []; push(n: number) { this.items.push(n); return this; }
    pop() { if (this.items.length === 0) throw new Error("empty"); return this.items.pop(); } }`,
};
const sourceWith = (changes = {}) => Object.values({ ...RIGHT, ...changes }).join("\n");
const FOLDER = exerciseFolder(TASKS, sourceWith(), {
  "skeleton/src/given.ts": "export const twice = (n: number) => 2 * n;",
});

describe("settings that loosen or widen the comparison", () => {
  let results;
  beforeAll(async () => {
    const otherwiseRight = sourceWith({
      mean: "export const mean = (list: number[]) => list.reduce((sum, n) => sum + n / list.length, 0);",
      evens: "export const evens = (list: number[]) => list.reverse().filter((n) => n % 2 === 0);",
      sort: "export const sort = (list: number[]) => list.sort((a, b) => a - b);",
      stack: RIGHT.stack.replaceAll("items", "held"),
      root: 'export function root(n: number) { if (n < 0) throw new RangeError("no"); return n ** 0.5; }',
    });
    const wrong = sourceWith({
      mean: "export const mean = (list: number[]) => Math.round(list.reduce((a, b) => a + b) / list.length);",
      evens: "export const evens = (list: number[]) => [...new Set(list.filter((n) => n % 2 === 0))];",
      sort: "export function sort(list: number[]) { list.sort(); }",
      root: 'export function root(n: number) { if (n < 0) throw new TypeError("negative"); return Math.sqrt(n); }',
      double: "export const double = (list: number[]) => list.map((n) => (n === 9 ? 0 : twice(n)));",
      sorted: "export const sorted = (list: number[]) => list[0];",
      stack: RIGHT.stack.replace(
        "items: number[] = [];",
        "static all = []; items = Stack.all; constructor() { Stack.all.length = 0; }",
      ),
    });
    const broken = sourceWith({
      mean: "export const mean = (list: number[]) => { while (true) {} };",
      evens: "export function evens(list: number[]) {\n  return list.filter((n) => n %);\n}",
      sort: "",
      root: 'export function root(n: number) {\n  throw new RangeError("TODO");\n}',
      double: "export const double = (list: number[]) => ({ toJSON: () => list.map(twice) });",
      sorted: "export const sorted = async (list: number[]) => list[list.length - 1];",
    });
    results = await gradeAll(FOLDER, [otherwiseRight, wrong, broken]);
  });

  test("code that differs only in what is not compared gets full marks", () => {
    expect(results[0]).toMatchObject({ exercise: "own", exerciseTitle: "Own", score: 70, maxScore: 70, warnings: [] });
  });

  test("each wrong task is shown with its smallest case, within what the generator allows", () => {
    const [, wrong] = results;
    expect(lostTasks(wrong)).toEqual(["mean", "evens", "sort", "root", "double", "sorted", "stack"]);
    expect(failureIn(wrong, "mean").args[0].toSorted()).toEqual([3, 4]);
    const [repeated] = failureIn(wrong, "evens").args;
    expect(repeated).toEqual([repeated[0], repeated[0]]);
    expect(failureIn(wrong, "sort")).toMatchObject({ expected: { args: [[3, 10]] }, actual: { args: [[10, 3]] } });
    expect(failureIn(wrong, "root")).toMatchObject({ args: [-1], actual: { threw: { name: "TypeError", line: 5 } } });
    expect(failureIn(wrong, "double").args).toEqual([[9]]);
    expect(failureIn(wrong, "sorted").args).toEqual([[0, 1]]);
    expect(failureIn(wrong, "stack").calls.map(({ method }) => method)).toEqual(["new", "new", "push", "pop"]);
  });

  test("a broken task spares the rest, and neither a stub nor a disguised value earns a point", () => {
    const [, , broken] = results;
    expect(broken.tasks.map(({ status }) => status)).toEqual([
      "timeout",
      "compile-error",
      "missing",
      "not-started",
      "failed",
      "failed",
      "passed",
    ]);
    expect(broken.score).toBe(10);
    expect(failureIn(broken, "sorted").actual).toEqual({ returned: { $notJson: "a promise" } });
  });
});

test("a student's copy of a given file is not used", async () => {
  const folder = tempFolder({ "src/code.ts": sourceWith(), "src/given.ts": "export const twice = () => 0;" });
  const result = await withGrader({ exercise: FOLDER, jobs: 1 }, async (grader) =>
    grader.grade(await grader.open(folder)),
  );
  expect([result.score, result.files.map(({ path }) => path)]).toEqual([70, ["src/code.ts"]]);
});

test("of a hidden check a student sees no case, and the seed adds cases to the fixed ones", async () => {
  const folder = exerciseFolder(
    `id: { checks: { open: { title: "Open", points: 1, generate: fc.tuple(fc.nat(9)) },
      secret: { title: "Secret", points: 1, hidden: true, examples: [[987654]], generate: fc.tuple(fc.nat()) } } }`,
    "export const id = (n: number) => n;",
  );
  const source = "export const id = (n: number) => (console.log(n), n === 987654 ? 0 : n);";
  const [result] = await gradeAll(folder, [source]);
  expect(result.score).toBe(1);
  expect(JSON.stringify(result)).not.toContain("987654");
  const counts = [];
  for (const seed of [null, "a"]) {
    counts.push(
      await withGrader(
        { exercise: folder, seed },
        async (grader) => (await grader.suite()).tasks[0].checks[1].cases.length,
      ),
    );
  }
  expect(counts[1]).toBeGreaterThan(counts[0]);
});

test("a configuration names the exercise, and adds a check with a fixture", async () => {
  const folder = tempFolder({
    "long.json": '{ "task": "encode", "check": "long", "args": ["zzzzzzzzzzzzzzzzzzzzz"] }',
    "c.json": JSON.stringify({
      exercise: join(ROOT, "exercises", "starter"),
      extraChecks: [{ task: "encode", id: "long", points: 7 }],
      fixtures: ["long.json"],
    }),
  });
  const source =
    "export const encode = (text: string) => text.replace(/(.)\\1{0,19}/g, (run, letter) => run.length + letter);";
  const result = await withGrader({ config: join(folder, "c.json") }, (grader) =>
    grader.grade(submissionOf("s", source, "coding.ts")),
  );
  expect([result.score, result.maxScore]).toEqual([30, 37]);
});

test("a mistake is named for code that goes wrong as its example does, and for no other", async () => {
  const starter = join(ROOT, "exercises", "starter");
  const reference = readFileSync(join(starter, "reference", "coding.ts"), "utf8");
  const sources = [
    reference.replace("end <= text.length", "end < text.length"),
    'export const encode = (text: string) => "";',
    // On "a" these two also give "", as the example does.
    reference.replace("code += ", "if (end - start > 1) code += "),
    reference.replace("code += ", "if (start > 0) code += "),
    "export const encode = (text: string) => text.nothing.length;",
  ];
  const results = await gradeAll(starter, sources, {}, "coding.ts");
  expect(results.map((result) => failureIn(result, "encode").mistake?.id)).toEqual([
    "drops-last-run",
    ...Array(4).fill(undefined),
  ]);
  expect(failureIn(results[0], "encode")).toMatchObject({
    args: ["a"],
    expected: { returned: "1a" },
    actual: { returned: "" },
  });
});
