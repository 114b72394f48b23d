import { beforeAll, expect, test } from "vitest";
import { gradeClass, statusesOf, taskOf, tempFolder } from "../support/cli.js";
import { edited, lineOf, REFERENCE, SKELETON, startingWith } from "../support/sources.js";

const [P, C, M] = ["passed", "compile-error", "missing"];
const MAX_TILE = "board.tile(col, row)?.value === MAX_PIECE);";
const CONFLICT = "\n<<<<<<< HEAD\n    let changed = false;\n=======\n    let changed = true;\n>>>>>>> main\n";

/** The source, the four statuses, a piece of the line to be blamed, and what the message says. */
const BROKEN: Record<string, [string, string[], string?, RegExp?]> = {
  "bad-expression": [edited(MAX_TILE, "board.tile(col, row) === );"), [P, C, P, P], "=== );"],
  "unclosed-bracket": [edited(MAX_TILE, "[board.tile(col, row)?.value === MAX_PIECE);"), [P, C, P, P], "[board"],
  "unclosed-string": [startingWith("maxTileExists", 'console.log("oops);'), [P, C, P, P], "oops"],
  "unclosed-template": [startingWith("maxTileExists", "console.log(`oops);"), [P, C, P, P]],
  "unclosed-brace": [
    edited("changed = true;\n    }\n", "changed = true;\n"),
    [P, P, P, C],
    "for (let col = 0; col < this",
    /never closed/,
  ],
  "unclosed-function": [edited(`${MAX_TILE}\n}`, MAX_TILE), [P, C, P, P], "function maxTileExists", /never closed/],
  "extra-brace": [edited(`${MAX_TILE}\n}`, `${MAX_TILE}\n}\n}`), [P, C, P, P]],
  "called-by-another": [edited("=== null);", "=== null;"), [C, P, C, P], "=== null;"],
  "in-a-helper": [edited("equalsRight || equalsAbove", "equalsRight ||"), [P, P, C, P]],
  "in-a-method": [edited("freeRow--;", "freeRow -;"), [P, P, P, C], "freeRow -;"],
  "in-an-unused-function": [`${REFERENCE}\nfunction old() { if ( }`, [P, P, P, P]],
  "two-tasks": [edited("freeRow--;", "freeRow -;", edited(MAX_TILE, "=;")), [P, C, P, C]],
  "java-habits": [startingWith("tilt", "int size = this.board.size;"), [P, P, P, C], "int size"],
  "declared-twice": [startingWith("tilt", "let changed = true;"), [P, P, P, C], undefined, /already been declared/],
  conflict: [edited("\n    let changed = false;\n", CONFLICT), [P, P, P, C], "<<<<<<<", /merge-conflict marker/],
  "full-width": [edited("freeRow--;", "freeRow--；"), [P, P, P, C], "；", /full-width/],
  "curly-quotes": [startingWith("tilt", "console.log(“here”);"), [P, P, P, C], "“", /only looks like "/],
  "line-at-the-margin": [
    edited("    let freeRow = this.board.size - 1;", "let freeRow = ;"),
    [P, P, P, C],
    "let freeRow",
  ],
  "written-twice": [
    `${REFERENCE}\nexport function maxTileExists(again: Board) {\n  return true;\n}\n`,
    [P, C, P, P],
    "again",
    /written twice, here and on line 13/,
  ],
  "unclosed-comment": [startingWith("maxTileExists", "/* oops"), [P, C, P, P], "oops", /comment .* never closed/],
  "comment-to-the-end": [
    startingWith("maxTileExists", "/* oops", REFERENCE.replace(/\/\*\*.*\*\//g, "")),
    [P, C, P, P],
    "oops",
    /comment .* never closed/,
  ],
  "quote-swallows-brace": [edited("=== mergeable) {", "=== 'mergeable) {"), [P, P, P, C], "'mergeable", /closing one/],
  "surplus-brace": [edited("freeRow--;", "freeRow--; }"), [P, P, P, C], "freeRow--", /one "}" more/],
  "brace-after-a-long-condition": [
    edited(
      "        freeRow--;\n      }\n",
      "",
      edited("if (tile === null) continue;", "if (!tile &&\n          true) {\n        continue;\n      }"),
    ),
    [P, P, P, C],
    "} else {",
    /never closed/,
  ],
  "misspelt-keyword": [
    edited("export function maxTileExists", "export fucntion maxTileExists"),
    [P, C, P, P],
    "fucntion",
  ],
  "misspelt-in-a-helper": [edited("function equalsNeighbour", "fucntion equalsNeighbour"), [P, P, C, P], "fucntion"],
  "java-heading": [
    edited("export function maxTileExists(board: Board): boolean", "public static boolean maxTileExists(Board board)"),
    [P, C, P, P],
    "public static",
    /type comes after the name/,
  ],
  "python-comment": [startingWith("tilt", "# slide first"), [P, P, P, C], "# slide", /begins with \/\//],
  invisible: [edited("freeRow--;", "freeRow\u200b--;"), [P, P, P, C], undefined, /invisible character/],
  "broken-trial-call": [`${REFERENCE}\nconsole.log(new Model(;\n`, [P, P, P, P]],
  "note-between-tasks": [edited("/** Returns true if some", "Task 2 is below\n/** Returns true if some"), [P, P, P, P]],
  "broken-type": [`${REFERENCE}\ntype Cell = [number, number;\n`, [P, P, P, P]],
  "broken-import": [edited('"./side.js"', "./side.js"), [P, P, P, C], "./side.js"],
  "conflict-of-whole-functions": [
    edited(
      `${MAX_TILE}\n}`,
      `${MAX_TILE}\n}\n=======\nexport function maxTileExists() {\n  return true;\n}\n>>>>>>> main`,
      edited("export function maxTileExists", "<<<<<<< HEAD\nexport function maxTileExists"),
    ),
    [P, C, P, P],
    "<<<<<<<",
    /merge-conflict marker/,
  ],
  "written-twice-and-broken": [
    `${edited("freeRow--;", "freeRow -;")}\nexport function maxTileExists() {\n  return true;\n}\n`,
    [P, C, P, C],
  ],
  "allman-unused-method": [
    edited("export class Model {", "export class Model\n{\n  old()\n  {\n    return 1 +;\n  }\n"),
    [P, P, P, P],
  ],
  "first-steps": [
    edited(
      'throw new Error("TODO: write emptySpaceExists");',
      "for (;;) {\n    if (board) {\n      return true;",
      SKELETON,
    ),
    [C, "not-started", "not-started", "not-started"],
  ],
  "export-deleted": [edited("export function maxTileExists", "function maxTileExists"), [P, M, P, P]],
  "class-renamed": [edited("class Model", "class Game"), [P, P, P, M]],
  "tilt-renamed": [edited("  tilt(side", "  Tilt(side"), [P, P, P, M]],
  "helper-not-handed-in": [
    `import { help } from "./help.js";\n${startingWith("tilt", "help();")}`,
    [P, P, P, C],
    "./help.js",
    /no such file was handed in/,
  ],
  "unused-import": [`import { readFileSync } from "node:fs";\n${REFERENCE}`, [P, P, P, P]],
};

let graded: Awaited<ReturnType<typeof gradeClass>>;

beforeAll(async () => {
  const usesHelper = `import { help } from "./lib/help";\n${startingWith("tilt", "help();")}`;
  graded = await gradeClass(
    tempFolder({
      ...Object.fromEntries(Object.entries(BROKEN).map(([id, [text]]) => [`${id}/model.ts`, text])),
      "broken-helper/model.ts": usesHelper,
      "broken-helper/lib/help.ts": "export function help() {\n  return 1 +;\n}\n",
      "plain-helpers/model.ts": `import { a } from "./a";\nimport { b } from "./b.cjs";\n${startingWith("tilt", "a(b);")}`,
      "plain-helpers/a/index.js": "export const a = (f) => f();",
      "plain-helpers/b.cjs": "exports.b = () => 1;",
      "crashing-helper/model.ts": usesHelper,
      "crashing-helper/lib/help.ts": "type A = 1;\n\nexport function help() {\n  return null!.value;\n}\n",
    }),
  );
});

test.each(Object.entries(BROKEN))("%s costs only the tasks that reach it", (id, [text, statuses, blamed, message]) => {
  const result = graded.results[id];
  expect(statusesOf(result)).toEqual(statuses);
  const error = result.tasks.find((task) => task.error)?.error;
  if (blamed) expect(error).toMatchObject({ file: "model.ts", line: lineOf(text, blamed) });
  if (blamed) expect(JSON.stringify(error.frame)).toContain(blamed);
  if (message) expect(error.message).toMatch(message);
});

test("a syntax error that costs nothing is still a warning", () => {
  expect(graded.results["in-an-unused-function"].warnings).toMatchObject([{ kind: "syntax-error" }]);
});

test("helpers may be plain JavaScript", () => {
  expect(graded.results["plain-helpers"].score).toBe(640);
});

test("an error in a helper file points at that file", () => {
  expect(statusesOf(graded.results["broken-helper"])).toEqual([P, P, P, C]);
  expect(taskOf(graded.results["broken-helper"], "tilt").error).toMatchObject({ file: "lib/help.ts", line: 2 });
  const [{ failure }] = taskOf(graded.results["crashing-helper"], "tilt").checks;
  expect(failure.error).toMatchObject({ file: "lib/help.ts", line: 4 });
});
