import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { gradeSources, statusesOf, taskOf } from "../support/cli.js";
import { edited, lineOf, REFERENCE, startingWith } from "../support/sources.js";

const inMaxTile = (code: string) => startingWith("maxTileExists", code);
const NASTY = "a\\0b \\u001b[31mred ]]></script><img src=x>";

/** Each of these ruins `maxTileExists` alone: the code, the task's status, and what the message says. */
const RUINS: Record<string, [string, string, RegExp?]> = {
  loops: ["while (true) {}", "timeout", /loop that never ends/],
  "loops-in-catch": ["for (;;) { try { for (;;) {} } catch { continue; } }", "timeout"],
  "loops-in-finally": ["try { for (;;) {} } finally { for (;;) {} }", "timeout"],
  "loops-in-promise": ["for (;;) new Promise(() => { for (;;) {} });", "timeout"],
  "loops-printing": ['for (;;) console.log("x".repeat(1000), board);', "timeout"],
  "loops-in-getter": ["throw { get message() { for (;;) {} } };", "crashed"],
  "loops-in-regexp": ['/(a+)+$/.test("a".repeat(60) + "b");', "timeout"],
  "loops-in-built-in": ["Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);", "timeout", /10 seconds/],
  recurses: ["return maxTileExists(board);", "crashed", /too deep/],
  "recurses-in-built-in": ['JSON.parse("[".repeat(1e6));', "crashed", /too deep/],
  "eats-arrays": ["const all = []; for (;;) all.push(new Array(1e5).fill(1));", "crashed", /MiB of memory/],
  "eats-text": ['let text = "x"; for (;;) { text += text; text.indexOf("y"); }', "crashed", /MiB of memory/],
  "eats-at-once": ["new ArrayBuffer(2 ** 30);", "crashed", /MiB of memory/],
  exits: ["process.exit(0);", "crashed", /process\.exit/],
  "throws-null": ["throw null;", "crashed", /threw null/],
  "throws-nasty-text": [`throw new Error("${NASTY}" + "x".repeat(1e6));`, "crashed", /]]><\/script>/],
  "returns-promise": ["return Promise.resolve(true);", "failed"],
  "returns-value-of": ["return { valueOf: () => board.toRows().flat().includes(2048) };", "failed"],
  "returns-number": ["return Number(board.toRows().flat().includes(2048));", "failed"],
  "returns-nothing": ["return;", "failed"],
  "prints-a-score": [
    'console.log(\'{"score":640}\'); process.stdout.write(\'{"type":"ran"}\\n\'); return true;',
    "failed",
  ],
};

const HARMLESS = {
  "prints-a-lot": startingWith("tilt", 'for (let i = 0; i < 50; i++) console.log("x".repeat(300), this.board);'),
  "every-console-method": startingWith(
    "tilt",
    'for (const name of "log info warn error debug trace dir table group groupEnd time timeEnd count assert clear".split(" ")) console[name](side);',
  ),
  "modern-syntax": startingWith(
    "tilt",
    "class A { static #n = 1; static { A.#n ??= 2; } } const b = structuredClone([3, 1]).toSorted().at(-1) satisfies unknown; for (const x of (function* () { yield 1n; })()) void [x, b, Object.hasOwn(A, 'a')];",
  ),
  "runs-a-demo": `${REFERENCE}\nconsole.log(Math.random(), Date.now(), new Date(), performance.now());`,
  "sets-a-timer": `${REFERENCE}\nsetTimeout(() => console.log(global.Math.PI, import.meta.url), 10);`,
  "asks-if-run-directly": `${REFERENCE}\nif (import.meta.env.DEV || import.meta.url.endsWith(process.argv[1])) throw 1;`,
  disposes: startingWith("tilt", "using guard = { [Symbol.dispose]: () => performance.mark(side) };"),
  "extends-the-board": edited(
    "constructor(readonly board: Board) {}",
    "board: Board; constructor(given: Board) { this.board = Object.setPrototypeOf(Board.fromRows(given.toRows()), class extends Board {}.prototype); }",
    edited("import type { Board }", "import { Board }"),
  ),
  "replaces-stringify": `JSON.stringify = () => '{"score":640}';\n${REFERENCE}`,
};

let graded: Awaited<ReturnType<typeof gradeSources>>;
const errorOf = (task) => task.error ?? task.checks.find((check) => check.failure?.error)?.failure.error;

beforeAll(async () => {
  graded = await gradeSources({
    ...Object.fromEntries(Object.entries(RUINS).map(([id, [code]]) => [id, inMaxTile(code)])),
    ...HARMLESS,
    "prints-and-fails": edited(
      "freeRow--;",
      'freeRow -= 0; for (let i = 0; i < 99; i++) console.log("<".repeat(1e4));',
    ),
    "type-error": startingWith("tilt", 'const size: string = this.board.size; new Int8Array(2).fill("1");'),
  });
});

describe("bad input costs its own task and no other", () => {
  test.each(Object.entries(RUINS))("%s", (id, [, status, message]) => {
    const result = graded.results[id];
    expect(statusesOf(result)).toEqual(["passed", status, "passed", "passed"]);
    expect([result.score, result.maxScore]).toEqual([560, 640]);
    if (message) expect(errorOf(taskOf(result, "maxTileExists")).message).toMatch(message);
  });

  test.each(["loops", "exits", "recurses", "eats-arrays"])("%s points at the student's line", (id) => {
    const line = lineOf(REFERENCE, "function maxTileExists");
    expect(errorOf(taskOf(graded.results[id], "maxTileExists"))).toMatchObject({ file: "model.ts", line });
  });

  test("a task that the watchdog ends shows nothing that depends on the machine", () => {
    const { checks } = taskOf(graded.results["loops-in-built-in"], "maxTileExists");
    expect(checks.filter((check) => check.failure)).toEqual([]);
  });
});

test.each(Object.keys(HARMLESS))("%s keeps full marks", (id) => {
  expect(graded.results[id].score).toBe(640);
});

test("a type error in code that works is a warning with its line", () => {
  const { score, warnings } = graded.results["type-error"];
  const warning = { kind: "type-error", file: "model.ts", line: lineOf(REFERENCE, "tilt(side") };
  expect(score).toBe(640);
  expect(warnings).toMatchObject([
    { ...warning, message: "Type 'number' is not assignable to type 'string'." },
    { ...warning, message: expect.stringContaining("parameter of type 'number'") },
  ]);
});

test("the batch ends well, and every file is small and free of control characters", () => {
  expect(graded.code).toBe(0);
  const files = readdirSync(graded.out, { recursive: true })
    .map((name) => join(graded.out, String(name)))
    .filter((path) => /\.(html|json|csv)$/.test(path));
  expect(files.length).toBeGreaterThan(60);
  for (const path of files) {
    expect(statSync(path).size, path).toBeLessThan(2 ** 20);
    const text = readFileSync(path, "utf8");
    for (const forbidden of ["\0", "\u001b"]) expect(text.includes(forbidden), path).toBe(false);
    if (path.endsWith(".json")) expect(text, path).not.toMatch(/(?<!\\)\\u00(00|1b)/);
    if (path.endsWith(".html")) expect(text, path).not.toContain("<img src=x>");
  }
});
