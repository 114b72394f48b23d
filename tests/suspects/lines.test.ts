import { beforeAll, describe, expect, test } from "vitest";
import { exerciseFolder, gradeAll } from "../authoring/support.js";
import * as java from "../java/sources.js";
import { describeJava } from "../java/support.js";
import { gradePath, tempFolder } from "../support/cli.js";
import { edited, MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import { failuresIn, firstSuspects, gradeEach, markedLine } from "./support.js";

type Rows = Record<string, [source: string, code: string]>;

/** One test for each row: the first suspect is the marked line, with that evidence. */
function firstSuspectIsMarked(rows: Rows, options = {}) {
  let results;
  beforeAll(async () => {
    const sources = Object.entries(rows).map(([name, [source]]) => [name, source]);
    results = await gradeEach(Object.fromEntries(sources), options);
  }, 120_000);
  test.each(Object.keys(rows))("%s", (name) => {
    const [source, code] = rows[name];
    const [first] = firstSuspects(results[name]);
    expect([first.line, first.code]).toEqual([markedLine(source), code]);
    expect(first.text).toContain("/*!*/");
    for (const { suspects = [] } of failuresIn(results[name])) {
      expect(new Set(suspects.map(({ line }) => line)).size).toBe(suspects.length);
      expect(suspects.length).toBeLessThanOrEqual(3);
    }
  });
}

const inLoop = (code: string) => edited("if (tile === null) continue;", `if (tile === null) continue;\n${code}`);

/** A tilt in which each tile looks upwards for its cell, and does this when it meets another tile. */
const searching = (meets: string) =>
  `${startingWith(
    "tilt",
    `const board = this.board;
    const merged = new Set<number>();
    let moved = false;
    board.setViewingPerspective(side);
    for (let col = 0; col < board.size; col++, merged.clear())
      for (let row = board.size - 1; row >= 0; row--) {
        const tile = board.tile(col, row);
        if (tile === null) continue;
        let to = row;
        for (let r = row + 1; r < board.size; r++) {
          const other = board.tile(col, r);
          if (other === null) { to = r; continue; }
          ${meets}
        }
        if (to === row) continue;
        moved = true;
        if (board.move(col, to, tile)) {
          this.score += 2 * tile.value;
          merged.add(to);
        }
      }
    board.setViewingPerspective(Side.NORTH);
    return moved;`,
  )}
  function canMerge(tile, other, isMerged): boolean {
    if (isMerged) return false;
    return tile.value === other.value;
  }`;

const findingPairs = (search: string) =>
  startingWith(
    "atLeastOneMoveExists",
    `if (emptySpaceExists(board)) return true;
    const at = (col, row) => board.tile(col, row);
    ${search}
    return false;`,
  );

/** A `maxTileExists` that does this with each tile, and then returns that. */
const findingMax = (each: string, returned = "found") =>
  startingWith(
    "maxTileExists",
    `let found = false;
    let count = 0;
    for (let x = 0; x < board.size; x++)
      for (let y = 0; y < board.size; y++) {
        const tile = board.tile(x, y);
        ${each}
      }
    return ${returned};\n`,
  );

describe("the first suspect in 2048", () => {
  firstSuspectIsMarked({
    "is the first move that no right solution could make": [
      edited("move(col, freeRow, tile);", "move(0, freeRow, tile); /*!*/"),
      "2048.suspect.move.leaves-lane",
    ],
    "is the line that should have kept a merged tile from merging again": [
      edited("mergeable = null;\n", "mergeable = 2 * tile.value; /*!*/\n"),
      "2048.suspect.remembers-merge",
    ],
    "is the comparison before a merge too many, where nothing remembers a merge": [
      searching("if (other.value === tile.value) to = r; /*!*/\nbreak;"),
      "2048.suspect.allows-merge",
    ],
    "is the search that goes past a tile, and not the helper that it asks": [
      searching("if (canMerge(tile, other, merged.has(r))) { to = r; break; } /*!*/"),
      "2048.suspect.searches-past",
    ],
    "is the call whose answer is dropped": [
      startingWith(
        "tilt",
        `this.board.setViewingPerspective(side);
        for (let col = 0; col < this.board.size; col++)
          this.tiltColumnUp(col); /*!*/
        this.board.setViewingPerspective(Side.NORTH);
        return false;`,
      ),
      "suspect.dropped-answer",
    ],
    "is the count that a wrong true comes from": [
      edited(
        "if (freeRow !== row) changed = true;",
        "let moves = 0;\nmoves++; /*!*/\nconst some = moves > 0;\nif (some) changed = true;",
      ),
      "2048.suspect.says-changed",
    ],
    "is the loop that goes off the board, and not the line that then throws": [
      edited("let row = 0; row < board.size; row++) {", "let row = 0; row <= board.size; row++) { /*!*/"),
      "2048.suspect.wide-bound",
    ],
    "is a turn to another side than the one given": [
      edited(
        "setViewingPerspective(side);",
        "setViewingPerspective(side);\nif (side === Side.WEST)\nthis.board.setViewingPerspective(Side.EAST); /*!*/",
      ),
      "2048.suspect.other-turn",
    ],
    "is the call that || skips": [
      edited("if (this.tiltColumnUp(col)) changed = true;", "changed = changed || this.tiltColumnUp(col); /*!*/"),
      "suspect.skipped-call",
    ],
    "is the loop of a tilt that leaves out a row": [
      edited("row >= 0; row--) {", "row > 0; row--) { /*!*/"),
      "2048.suspect.narrow-bound",
    ],
    "is the turn back that a condition skips": [
      edited(
        "this.board.setViewingPerspective(Side.NORTH);",
        "if (changed)\nthis.board.setViewingPerspective(Side.NORTH); /*!*/",
      ),
      "2048.suspect.turn-skipped",
    ],
    "is the bound that nothing needs, of two that are alike": [
      findingPairs(`for (let a = 0; a < board.size - 1; a++)
        for (let b = 0; b < board.size - 1; b++) /*!*/
          if (at(a, b).value === at(a + 1, b).value || at(b, a).value === at(b, a + 1).value) return true;`),
      "2048.suspect.narrow-bound",
    ],
    "is the else that hides one direction": [
      findingPairs(`for (let a = 0; a < board.size; a++)
        for (let b = 0; b < board.size; b++)
          if (a > 0) {
            if (at(a, b).value === at(a - 1, b).value) return true;
          } else if (b > 0) { /*!*/
            if (at(a, b).value === at(a, b - 1).value) return true;
          }`),
      "2048.suspect.hidden-by-else",
    ],
    "is the loop that compares nothing": [
      findingPairs("for (let a = 0; a < board.size; a++) { /*!*/\nat(a, a);\n}"),
      "2048.suspect.compares-nothing",
    ],
    "is an array that is filled for four rows": [
      edited("let freeRow =", "const seen = [0, 0, 0, 0]; /*!*/\nseen[this.board.size - 1].toFixed();\nlet freeRow ="),
      "2048.suspect.four-elements",
    ],
    "is the condition that stops a merge": [
      edited("=== mergeable) {", "=== mergeable && row > 0) { /*!*/"),
      "2048.suspect.stops-merge",
    ],
    "is the line inside a helper that a wrong true comes from": [
      edited("if (freeRow !== row) changed = true;", "changed = true; /*!*/"),
      "2048.suspect.says-changed",
    ],
    "is the line that scores": [edited("+= 2 * tile.value;", "+= tile.value; /*!*/"), "2048.suspect.scores"],
    "is a fixed size, and not the line that then throws": [
      edited("freeRow = this.board.size - 1;", "freeRow = 3; /*!*/"),
      "2048.suspect.fixed-number",
    ],
    "is the return that leaves the board turned": [
      edited(
        "let changed = false;",
        "let changed = false;\nif (!this.board.toRows().flat().some(Boolean)) return false; /*!*/",
      ),
      "2048.suspect.leaves-turned",
    ],
    "is a loop that leaves out an edge": [
      edited("let row = 0; row < board.size; row++) {", "let row = 1; row < board.size; row++) { /*!*/"),
      "2048.suspect.narrow-bound",
    ],
    "is the comparison that never looks at the cell": [
      startingWith("maxTileExists", "\nreturn board.tile(0, 0)?.value === MAX_PIECE; /*!*/\n"),
      "2048.suspect.never-looked",
    ],
    "is the else that takes a find back": [
      findingMax("if (tile?.value === MAX_PIECE) found = true;\nelse found = false; /*!*/"),
      "2048.suspect.overwrites",
    ],
    "is the assignment that keeps only the last cell's answer": [
      findingMax("found = tile?.value === MAX_PIECE; /*!*/"),
      "2048.suspect.overwrites",
    ],
    "is not an assignment that keeps a find": [
      edited("let y = 0;", "let y = 1; /*!*/", findingMax("found = found || tile?.value === MAX_PIECE;")),
      "2048.suspect.narrow-bound",
    ],
    "is the declaration that hides the answer": [
      findingMax("if (tile?.value === MAX_PIECE) {\nconst found = true; /*!*/\n}"),
      "2048.suspect.declares-again",
    ],
    "is the return that forEach ignores": [
      findingMax("[tile].forEach((each) => {\nif (each?.value === MAX_PIECE)\nreturn true; /*!*/\n});"),
      "2048.suspect.returns-to-for-each",
    ],
    "is the return that wants exactly one find": [
      findingMax("if (tile?.value === MAX_PIECE) count++;", "count === 1 /*!*/"),
      "2048.suspect.needs-more",
    ],
    "is the break that should be a continue": [
      findingMax("if (tile === null) break; /*!*/\nif (tile.value === MAX_PIECE) found = true;"),
      "2048.suspect.breaks-early",
    ],
    "is the comparison, and not a bound that it needs": [
      findingPairs(`for (let a = 0; a < board.size; a++)
        for (let b = 0; b < board.size - 1; b++)
          if (at(a, b).value === at(a, 1 + b).value) return true; /*!*/`),
      "2048.suspect.never-compared",
    ],
    "is the line of an error": [inLoop("if (row === 1) throw new Error('no'); /*!*/"), "suspect.error"],
  });
});

test("a tilt's loop is not blamed for leaving out the top row", async () => {
  const upwards = edited(
    "let row = board.size - 1; row >= 0; row--",
    "let row = 0; row < board.size - 1; row++",
    searching("break;"),
  );
  const { result } = await gradeEach({ result: upwards });
  const codes = firstSuspects(result).map(({ code }) => code);
  expect(codes).not.toEqual([]);
  expect(codes).not.toContain("2048.suspect.narrow-bound");
});

test("a misspelt name near a suspect is shown with the problem, and not as costing nothing", async () => {
  const { stdout } = await gradePath(tempFolder({ "model.ts": edited("this.score +=", "this.scroe +=") }));
  expect(stdout).toMatch(/Where to look:\n.*Did you mean 'score'/);
  expect(stdout).not.toContain("no points are lost");
});

describe("the line of an endless loop", () => {
  const LOOPS = {
    "a stray semicolon": "let r = 0;\nwhile (r < 1); { /*!*/\nr++;\n}",
    "an empty body": "const r = row;\n\nwhile (r >= 0) {} /*!*/",
    "do and while": "let r = 0;\ndo { /*!*/\nr *= 2;\n} while (r < 1);",
    "no condition": "\nfor (;;) {} /*!*/",
    "a loop that ends, inside it":
      "while (row >= 0) { /*!*/\nfor (let r = 0; r < 3000; r++) {\nchanged = !changed;\n}\n}",
    "a label": "again: while (true) { /*!*/\nfor (;;) continue again;\n}",
    "a helper with a loop": "while (true) { /*!*/\nemptySpaceExists(this.board);\n}",
  };
  let results;
  beforeAll(async () => {
    results = await gradeEach(Object.fromEntries(Object.entries(LOOPS).map(([name, code]) => [name, inLoop(code)])));
  }, 120_000);

  test.each(Object.keys(LOOPS))("is that loop's, with %s", (name) => {
    const line = markedLine(inLoop(LOOPS[name]));
    const [{ error, suspects }] = failuresIn(results[name]);
    expect(error.line).toBe(line);
    expect(suspects).toMatchObject([{ line, code: "suspect.endless-loop" }]);
  });

  test("is that loop's in an author's reference", async () => {
    const reference = "export function f(n: number) {\n  const x = n > 0;\n\n  while (x) {}\n  return n;\n}";
    const folder = exerciseFolder(
      'f: { checks: { all: { title: "All", points: 1, examples: [[0], [1]] } } },',
      reference,
    );
    await expect(gradeAll(folder, [reference])).rejects.toThrow(/code\.ts:4: The reference does not finish/);
  });
});

describe("an instructor's exercise, with no rules of its own", () => {
  const RIGHT =
    "export function fee(age: number) {\n  let fee = 10\n  if (age > 5) {\n    fee += age\n  }\n  return fee\n}";
  const exercise = exerciseFolder(
    'fee: { checks: { all: { title: "All", points: 1, examples: Array.from({ length: 30 }, (_, age) => [age]) } } },',
    RIGHT,
  );
  firstSuspectIsMarked(
    {
      "suspects the line that runs only in the failing case": [
        edited("  return", "  if (age === 20)\n    fee = 0 /*!*/\n  return", RIGHT),
        "suspect.only-when-failing",
      ],
      "suspects the return that gave the wrong answer": [
        "export function fee(age: number) {\n  return age > 5 ? 11 + age : 10 /*!*/\n}",
        "suspect.return",
      ],
    },
    { exercise, file: "code.ts" },
  );
});

test("a variable that only a slide changes is not said to be changed by a merge", async () => {
  const { twice } = await gradeEach({ twice: MERGES_TWICE });
  const reminders = firstSuspects(twice).filter(({ code }) => code === "2048.suspect.remembers-merge");
  expect(reminders.map(({ values }) => values.name)).toEqual(["mergeable"]);
});

test("a right solution has no failure, and thin evidence gives no line", async () => {
  const { right, idle } = await gradeEach({
    right: REFERENCE,
    idle: `${REFERENCE.slice(0, REFERENCE.indexOf("  tilt(side"))}  tilt(): boolean {\nreturn false;\n}\n}`,
  });
  expect(failuresIn(right)).toEqual([]);
  expect(failuresIn(idle)[0]).not.toHaveProperty("suspects");
});

describeJava("the first suspect in Java", () => {
  const tilting = (code: string) =>
    java.withBody(
      "tiltColumnUp",
      `boolean moved = false;
      int free = board.size() - 1;
      int last = 0;
      for (int row = free; row >= 0; row--) {
        Tile tile = board.tile(col, row);
        if (tile == null) continue;
        if (tile.value() == last) {
          board.move(col, free + 1, tile);
          score += 2 * last;
          last = 0;
          moved = true;
        } else {
          board.move(col, free, tile);
          ${code}
          last = tile.value();
          free--;
        }
      }
      return moved;`,
    );
  firstSuspectIsMarked(
    {
      "is the line that a wrong true comes from": [tilting("moved = true; /*!*/"), "2048.suspect.says-changed"],
      "is the use of the given constant for the size": [
        java.withBody(
          "emptySpaceExists",
          `for (int at = 0; at < Main.BOARD_SIZE * Main.BOARD_SIZE; at++) { /*!*/
            int col = at / b.size();
            if (b.tile(col, at % b.size()) == null) return true;
          }
          return false;`,
        ),
        "2048.suspect.given-size",
      ],
      "is the endless loop, and not the one inside it": [
        tilting("while (true) { /*!*/\nfor (int r = 0; r < 9; r++) last += r;\nif (row < 0) break;\n}"),
        "suspect.endless-loop",
      ],
    },
    { file: "Model.java" },
  );
});
