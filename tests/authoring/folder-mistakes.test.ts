// A mistake in an exercise's folder is the user's, and is told with the file, the line and the fix.
import { expect, test } from "vitest";
import { withGrader } from "../../grader/assemble.js";
import { UsageError } from "../../grader/common/errors.js";
import { runCli } from "../support/cli.js";
import { exerciseFolder } from "./support.js";

const task = (check: string, settings = "") =>
  `f: { ${settings}\n checks: {\n a: { title: "A", points: 1,\n ${check} } } }`;
const USUAL = task("examples: [[1], [2]]");
const RIGHT = "export function f(n: number) {\n  return n;\n}";
const startingWith = (line: string) => RIGHT.replace("  return", `  ${line}\n  return`);

test.each([
  ["a syntax error", task("examples: [[1]"), RIGHT, /exercise\.ts:6: Expected "]"/],
  [
    "a misspelt setting",
    task("exampels: [[1]]"),
    RIGHT,
    /exercise\.ts:6: tasks\.f\.checks\.a\.exampels: .*Did you mean "examples"\?/,
  ],
  ["a task written twice", `${USUAL},\n${USUAL}`, RIGHT, /exercise\.ts:7: Duplicate key "f"/],
  ["a check with no case", task(""), RIGHT, /exercise\.ts:5: .*Give it "examples" or "generate"/],
  [
    "an example that is no list",
    task("examples: [[1],\n2]"),
    RIGHT,
    /exercise\.ts:7: .*examples\[1\]: A case is a list of arguments/,
  ],
  [
    "a value that is not JSON",
    task("examples: [[new Map()]]"),
    RIGHT,
    /exercise\.ts:6: .*Map.* cannot cross into the sandbox/,
  ],
  [
    "a generator of NaN",
    task("generate: fc.tuple(fc.constant(NaN))"),
    RIGHT,
    /exercise\.ts:6: .*NaN cannot cross.*noNaN/,
  ],
  [
    "a generator that throws",
    task("generate: fc.nat().map(() => {\n throw new Error('oh'); })"),
    RIGHT,
    /exercise\.ts:7: oh\./,
  ],
  [
    "a filter that passes nothing",
    task("generate: fc.tuple(fc.nat().filter(() => false))"),
    RIGHT,
    /exercise\.ts:6: .*Loosen the filter/,
  ],
  ["an unknown requirement", task('examples: [[1]], requires: ["b"]'), RIGHT, /exercise\.ts:6: .*No earlier check/],
  [
    "a reference that throws",
    USUAL,
    startingWith('if (n > 1) throw new Error("big");'),
    /code\.ts:2: The reference throws on f\(2\): big\..*throws: true/,
  ],
  [
    "a reference that loops",
    USUAL,
    startingWith("while (n > 1) n = Math.abs(n);"),
    /code\.ts:2: The reference does not finish on f\(2\)/,
  ],
  [
    "a reference that rolls dice",
    USUAL,
    startingWith("n += Math.random();"),
    /code\.ts:1: The reference gives two answers to f\(1\)/,
  ],
  ["a reference that gives a Set", USUAL, "export const f = () => new Set();", /code\.ts:1: .*gives a Set.*anyOrder/],
  ["a reference without the task", USUAL, "export const g = 1;", /code\.ts:1: .*does not export a function "f"/],
  ["a reference that returns nothing", USUAL, "export function f() {}", /exercise\.ts:3: .*compareArgs/],
])("%s", async (_, tasks, reference, message) => {
  const loading = withGrader({ exercise: exerciseFolder(tasks, reference) }, (grader) => grader.suite());
  await expect(loading).rejects.toThrow(message);
  await expect(loading).rejects.toBeInstanceOf(UsageError);
});

test.each([
  [{ "fixtures/examples/f.off.ts": RIGHT }, "", /f\.off\.ts:1: The mistake "off" has no sentence/],
  [{ "fixtures/examples/g.off.ts": RIGHT }, "", /g\.off\.ts:1: .*There is no task "g"/],
  [{ "fixtures/examples/right-own.java": "" }, "", /right-own\.java:1: An example is one \.ts file/],
  [{}, 'mistakes: { off: "Look." },', /exercise\.ts:2: mistakes\.off: No example shows this mistake/],
  [{}, 'java: "Code",', /exercise\.ts:2: java: There is no .*Code\.java/],
])("examples, sentences and stubs have to fit together: %j %s", async (files, rest, message) => {
  await expect(withGrader({ exercise: exerciseFolder(USUAL, RIGHT, files, rest) }, async () => 0)).rejects.toThrow(
    message,
  );
});

test("the command ends with 2, also for a folder that is no exercise", async () => {
  const { code, stderr } = await runCli(["check", "--exercise", "no-such-folder"]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/no-such-folder does not exist.*2048 or deque/)]);
});
