import { beforeAll, expect, test } from "vitest";
import { statusesOf } from "../support/cli.js";
import { lineOf } from "../support/sources.js";
import { edited, importing, RIGHT, startingWith, withMembers } from "./sources.js";
import { describeJava, errorOf, gradeJava, MODEL, PASSED } from "./support.js";

const TILT = lineOf(RIGHT, "boolean tilt(");
const COLUMN = lineOf(RIGHT, "boolean tiltColumnUp(");
const EMPTY = lineOf(RIGHT, "boolean emptySpaceExists(");
const LAST = lineOf(RIGHT, "boolean atLeastOneMoveExists(");
const conflict = (ours: string, theirs: string) => `\n<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> 1a2b3c\n`;

/** The source, the task that it costs, and the error's line and words. */
const ONE_TASK: Record<string, [string, number, number, RegExp]> = {
  "a missing semicolon": [startingWith("tilt", "int x = 1"), 3, TILT, /';' expected/],
  "a wrong type in a helper": [startingWith("tiltColumnUp", 'int x = "1";'), 3, COLUMN, /incompatible types/],
  "a missing return": [edited("        return false;\n", ""), 0, EMPTY + 4, /missing return/],
  "a missing brace": [startingWith("emptySpaceExists", "if (b == null) {"), 0, EMPTY, /brace is missing in.* empty/],
  "a missing brace at the end": [startingWith("atLeastOneMoveExists", "{"), 2, LAST, /brace is missing/],
  "a brace too many": [startingWith("tilt", "if (side == null) {} }"), 3, TILT + 2, /braces of tilt/],
  "a brace too many at the end": [`${RIGHT}}`, 2, LAST, /brace too many/],
  "an unclosed string": [startingWith("tilt", 'String s = "}{;'), 3, TILT, /unclosed string/],
  "an unclosed comment": [startingWith("atLeastOneMoveExists", "/*"), 2, LAST, /unclosed comment/],
  "a full-width semicolon": [startingWith("tilt", "int x = 1；"), 3, TILT, /full-width or typographic/],
  "a modifier in a method": [startingWith("tilt", "private int x = 1;"), 3, TILT, /illegal start/],
  "a method in a method": [startingWith("tilt", "public int f() { return 1; }"), 3, TILT, /brace is missing/],
  "a broken heading": [edited("emptySpaceExists(Board b)", "emptySpaceExists(Board b"), 0, EMPTY, /expected/],
  "an unknown type in a helper's heading": [edited("Up(int col)", "Up(Int col)"), 3, COLUMN, /class Int/],
  "a broken field": [
    edited("private int score;", "private int score = x;"),
    3,
    lineOf(RIGHT, "int score;"),
    /variable x/,
  ],
  "a task written twice": [
    withMembers("static boolean emptySpaceExists(Board b) { return true; }"),
    0,
    EMPTY,
    /already/,
  ],
  "a merge conflict": [startingWith("tilt", conflict("if (true) {", "int x;")), 3, TILT + 1, /merge conflict/],
  "a member added to Tile": [startingWith("tilt", "tile(0, 0).merged();"), 3, TILT, /as the course gave them/],
  "a used import that is not there": [
    importing(["edu.example.Grid"], startingWith("tilt", "new Grid();")),
    3,
    1,
    /edu.example does not exist/,
  ],
  "an error in an anonymous class": [
    startingWith("tilt", "new Object() { public String toString() { return 1 } };"),
    3,
    TILT,
    /';' expected/,
  ],
  "an error in a nested class": [
    withMembers("static class Lane { int first() { return; } }", startingWith("tilt", "new Lane().first();")),
    3,
    lineOf(RIGHT, "MAX_PIECE = "),
    /missing return value/,
  ],
};

const NO_TASK = {
  "imports that an IDE left": importing([
    "org.junit.Test",
    "static org.junit.Assert.*",
    "com.sun.xml.internal.bind.Util",
    "sun.security.util.Debug",
    "javax.swing.*",
    "java.sql.Array",
    "static game2048.TestUtils.*",
  ]),
  "an annotation of an IDE's": importing(
    ["org.jetbrains.annotations.NotNull"],
    edited("(Side side)", "(@NotNull Side side)"),
  ),
  "an error in a method that no task uses": withMembers("int unused() { return nothing }"),
  "a conflict between the members": withMembers(conflict("int a;", "int b;")),
};

describeJava("Java that does not compile", () => {
  let results;
  beforeAll(async () => {
    results = await gradeJava({
      ...Object.fromEntries(Object.entries(ONE_TASK).map(([name, [source]]) => [name, source])),
      ...NO_TASK,
      two: startingWith("tilt", "int x = y;", startingWith("maxTileExists", "for (;;")),
      swallowed: startingWith("maxTileExists", "/*"),
      heading: edited("extends Observable", "extends Nothing"),
      prose: "I could not finish this, sorry.",
      empty: "",
      nested: startingWith("tilt", `int x = ${"(".repeat(200_000)}1${")".repeat(200_000)};`),
    });
  });

  test.each(Object.keys(ONE_TASK))("%s costs one task, and is shown on its line", (name) => {
    const [, task, line, words] = ONE_TASK[name];
    expect(statusesOf(results[name])).toEqual(PASSED.with(task, "compile-error"));
    expect(errorOf(results[name])).toMatchObject({ file: MODEL, line, message: expect.stringMatching(words) });
  });

  test.each(Object.keys(NO_TASK))("%s: full marks, and a warning", (name) => {
    expect(results[name].score).toBe(640);
    expect(results[name].warnings[0]).toMatchObject({ file: MODEL, line: expect.any(Number) });
  });

  test("errors in two tasks leave the other two", () => {
    expect(statusesOf(results.two)).toEqual(["passed", "compile-error", "passed", "compile-error"]);
  });

  test("a task inside a comment that never ends does not compile, and is not called missing", () => {
    expect(statusesOf(results.swallowed)).toEqual(["passed", "compile-error", "compile-error", "passed"]);
  });

  test.each(["heading", "prose", "nested"])("where nothing can be saved, every task says why: %s", (name) => {
    expect(statusesOf(results[name])).toEqual(Array(4).fill("compile-error"));
    expect(errorOf(results[name]).file).toBe(MODEL);
  });

  test("an empty file lacks every task", () => {
    expect(statusesOf(results.empty)).toEqual(Array(4).fill("missing"));
  });
});
