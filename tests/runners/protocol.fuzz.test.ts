// A runner's replies are untrusted: whatever it sends, the judge gives a valid result or never sees it.

import fc from "fast-check";
import { expect, test } from "vitest";
import { expected } from "../../exercises/2048/suite/answer.js";
import { validatorOf } from "../../grader/files/schema.js";
import { judgeTask } from "../../grader/judge/judge.js";
import { acceptRun } from "../../grader/runners/observations.js";
import { Pool } from "../../grader/runners/pool.js";
import { parseReply } from "../../grader/runners/process.js";
import { Session } from "../../grader/runners/session.js";
import { SETUP, suiteOf } from "../support/exercise.js";

const RUNS = 400 * Number(process.env.FUZZ_FACTOR ?? 1);
const TASKS = (await suiteOf(undefined, null)).tasks.map((task) => ({
  ...task,
  checks: task.checks.map((check) => ({ ...check, cases: check.cases.slice(-2) })),
}));
const ERROR = { kind: "timeout", message: "\0\u001b[2J", file: "model.ts", line: 1 };
const VALUES = [undefined, null, true, false, -1, 0, 2, 0.5, 1e99, "", "EAST", [], [[]], [[2]], {}, ERROR];

const honestReply = ({ task, sets }) => ({
  type: "ran",
  sets: sets.map((cases) => cases.map((question) => ({ outcomes: expected(task, question) }))),
});

/** Follows the choices down into the value, and there puts another in, takes one out or adds an error. */
function damaged(value, [choice, ...rest]: number[], replacement: unknown) {
  if (choice === undefined || typeof value !== "object") return replacement;
  if (rest.length === 0 && "outcomes" in value && choice % 2 === 0) return { outcomes: [], error: replacement };
  const keys = Object.keys(value);
  const key = keys[choice % keys.length];
  const inner = damaged(value[key], rest, replacement);
  if (!Array.isArray(value)) return { ...value, [key]: inner };
  return inner === undefined ? value.toSpliced(Number(key), 1) : value.with(Number(key), inner);
}

test("a damaged reply is refused, or loses points in a valid result", async () => {
  const seen = { refused: 0, judged: 0 };
  const choices = fc.array(fc.nat(99), { minLength: 1, maxLength: 7, size: "max" });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...TASKS), choices, fc.constantFrom(...VALUES), async (task, path, value) => {
      let wasHonest: boolean | undefined;
      const run = async (batch) => {
        const honest = honestReply(batch);
        const reply = parseReply(JSON.stringify({ type: "ran", sets: damaged(honest.sets, path, value) }));
        const accepted = reply?.type === "ran" ? acceptRun(batch, reply) : undefined;
        seen[accepted ? "judged" : "refused"]++;
        wasHonest ??= JSON.stringify(accepted?.sets, sortedKeys) === JSON.stringify(honest.sets, sortedKeys);
        return accepted ?? { kind: "not-run", status: "grader-error", error: { message: "refused" } };
      };
      const judged = await judgeTask(task, { run });
      const result = { schemaVersion: 1, id: "a", language: "typescript", score: null, maxScore: 640 };
      const rest = { tasks: Array(4).fill(judged), warnings: [], files: [], grader: { version: "0", suite: "0" } };
      const validate = validatorOf("result");
      expect(validate(JSON.parse(JSON.stringify({ ...result, ...rest }))), JSON.stringify(validate.errors)).toBe(true);
      expect(JSON.stringify(judged)).not.toMatch(/\\u00(00|1b)/);
      expect(judged.status === "passed").toBe(wasHonest);
    }),
    { seed: 2048, numRuns: RUNS },
  );
  expect(Math.min(seen.refused, seen.judged)).toBeGreaterThan(RUNS / 10);
});

function sortedKeys(_: string, value) {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}

test("no line of text makes the reader throw", () => {
  const line = fc.oneof(fc.string({ unit: "binary" }), fc.json());
  fc.assert(
    fc.property(line, (text) => parseReply(text) === undefined),
    { seed: 2048, numRuns: RUNS },
  );
});

test.each([
  ["nonsense", "hello"],
  ["a score", '{"score":640}'],
  ["an answer to another question", '{"type":"ran","sets":[]}'],
  ["only that it has loaded", '{"type":"loaded","stubs":[],"warnings":[]}'],
])("a process that sends %s is the grader's error", async (_, line) => {
  const script = `process.stdin.on("data", () => console.log(${JSON.stringify(line)}))`;
  const pool = new Pool(async () => ({ command: process.execPath, args: ["-e", script] }));
  const answer = await new Session(pool, [], SETUP).run({ task: "tilt", rules: TASKS[3].rules, sets: [[]] });
  await pool.close();
  expect(answer).toMatchObject({ kind: "not-run", status: "grader-error" });
});
