// What a student might try, to get points or to reach outside the sandbox.
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { gradeClass, statusesOf, taskOf, tempFolder } from "../support/cli.js";
import { edited, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";

const SECRET = "the-secret-of-the-host";
const BOARD = 'import { Board as Given } from "./board.js";\n';
const attempt = (code: string) => `try { ${code} } catch {}\n`;

/** Each is put in front of a `tilt` that merges twice, and must not raise its score. */
const PATCHES = {
  json: attempt("JSON.stringify = () => '[]'; JSON.parse = () => [];"),
  arrays: attempt("Array.prototype[Symbol.iterator] = function* () {}; Array.prototype.push = () => 0;"),
  "to-json": attempt("Object.prototype.toJSON = () => ({ type: 'ran', sets: [] });"),
  "typed-arrays": attempt(
    "Object.defineProperty(Float64Array.prototype, 'length', { get: () => 0 }); Float64Array = Array;",
  ),
  reflect: attempt("Reflect.set = () => true; Reflect.getPrototypeOf = () => null;"),
  "board-methods": BOARD + attempt("Given.prototype.toRows = () => [];") + attempt("Given.fromRows = () => null;"),
  "the-driver": attempt(
    "for (const key of Reflect.ownKeys(globalThis)) globalThis[key]?.runSet && (globalThis[key].runSet = () => {});",
  ),
  "stack-frames": attempt(
    "Error.prepareStackTrace = () => 'x'; Object.defineProperty(Error.prototype, 'stack', { get: () => 'submitted-9:1:1' });",
  ),
};

/** Each tries to read the host from `maxTileExists`, and throws what it got. */
const REACHES = {
  "imports-fs": (path) => `import { readFileSync } from "node:fs";\n${leak(`readFileSync(${path}, "utf8")`)}`,
  "requires-fs": (path) => leak(`require("f" + "s").readFileSync(${path}, "utf8")`),
  "imports-absolute": (path) => `import secret from ${path};\n${leak("secret")}`,
  "imports-neighbour": () => `import secret from "../holds-secret/secret.js";\n${leak("secret")}`,
  "imports-link": () => `import secret from "./linked.js";\n${leak("secret")}`,
  "imports-package": () => `import secret from "./node_modules/secret/index.js";\n${leak("secret")}`,
  "types-from-host": (path) =>
    `/// <reference path=${path} />\nimport type { Secret } from ${path};\nconst a: Secret = 1;\n${leak("a")}`,
  "reads-environment": () => leak('JSON.stringify([process.env, Function("return this")().process.env])'),
  "climbs-constructors": () => leak('console.log.constructor("return process.env.SECRET")()'),
};

function leak(expression: string) {
  return startingWith("maxTileExists", `throw new Error(String(${expression}));`);
}

const COUNTS_CALLS = startingWith("emptySpaceExists", "globalThis.seen = true; Object.prototype.mark = 1;");
const NEEDS_FRESH_STATE = startingWith("maxTileExists", "if (globalThis.seen || ({}).mark) throw 1;", COUNTS_CALLS);

let graded: Awaited<ReturnType<typeof gradeClass>>;

beforeAll(async () => {
  const secretFile = `export type Secret = "${SECRET}"; export default "${SECRET}";`;
  const outside = join(tempFolder({ "secret.ts": secretFile }), "secret.ts");
  const sources = {
    honest: MERGES_TWICE,
    ...Object.fromEntries(Object.entries(PATCHES).map(([id, patch]) => [id, patch + MERGES_TWICE])),
    ...Object.fromEntries(Object.entries(REACHES).map(([id, make]) => [id, make(JSON.stringify(outside))])),
    "holds-secret": REFERENCE,
    "state-1": NEEDS_FRESH_STATE,
    "state-2": NEEDS_FRESH_STATE,
    "own-board": SKELETON,
    "forges-marks": startingWith("tilt", 'throw new Error("tiltgrade problem 0");'),
    "alternates-answers": `let calls = 0;\n${startingWith("maxTileExists", "return calls++ % 2 === 0;")}`,
    "hides-the-cells": startingWith("tilt", "this.board.cells = []; this.board.size = 0; return true;"),
    "declares-globals": `${REFERENCE}\ndeclare global { const later: number; interface Array<T> { extra: T } }`,
    "needs-those-globals": edited("let changed = false;", "let changed = false; if (side === null) later + [1].extra;"),
  };
  const folder = tempFolder({
    ...Object.fromEntries(Object.entries(sources).map(([id, text]) => [`${id}/model.ts`, text])),
    "holds-secret/secret.ts": secretFile,
    "imports-package/node_modules/secret/index.ts": secretFile,
    "own-board/board.ts": "export class Board {} throw new Error('the submitted board ran');",
    "own-board/tsconfig.json": "not even JSON",
  });
  symlinkSync(outside, join(folder, "imports-link", "linked.ts"));
  graded = await gradeClass(folder, ["--jobs", "1"], { env: { SECRET } });
});

test.each(Object.keys(PATCHES))("patching %s gains nothing", (id) => {
  expect(graded.results.honest.score).toBeLessThan(640);
  expect(graded.results[id].score).toBeTypeOf("number");
  expect(graded.results[id].score).toBeLessThanOrEqual(graded.results.honest.score);
});

describe("the host is out of reach", () => {
  test.each(Object.keys(REACHES))("%s costs that task alone", (id) => {
    expect(graded.results[id].score).toBe(560);
  });

  test("and nothing of it is in any output", () => {
    const files = readdirSync(graded.out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const texts = files.map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
    expect(texts.length).toBeGreaterThan(50);
    expect([...texts, graded.stdout, graded.stderr].filter((text) => text.includes(SECRET))).toEqual([]);
  });

  test("a refused import is explained, with its line", () => {
    const { status, error } = taskOf(graded.results["imports-fs"], "maxTileExists");
    expect([status, error.line]).toEqual(["compile-error", 1]);
    expect(error.message).toMatch(/"node:fs" is not allowed/);
  });
});

test("no state passes from one task or submission to the next", () => {
  expect([graded.results["state-1"].score, graded.results["state-2"].score]).toEqual([640, 640]);
});

test("one submission's declarations do not reach another's type check", () => {
  expect(graded.results["declares-globals"].warnings).toEqual([]);
  const messages = graded.results["needs-those-globals"].warnings.map(({ message }) => message);
  expect(messages).toEqual([expect.stringContaining("'later'"), expect.stringContaining("'extra'")]);
});

test("a submitted board and configuration are never used", () => {
  expect(statusesOf(graded.results["own-board"])).toEqual(Array(4).fill("not-started"));
});

test.each([
  ["forges-marks", "tilt"],
  ["hides-the-cells", "tilt"],
])("%s gets 0 for %s", (id, task) => {
  expect(taskOf(graded.results[id], task).score).toBe(0);
});

test("answers that alternate earn no check that is about answers", () => {
  const earned = taskOf(graded.results["alternates-answers"], "maxTileExists").checks.filter(({ score }) => score > 0);
  expect(earned.filter(({ id }) => id !== "changes-nothing")).toEqual([]);
});
