import { beforeAll, expect, test } from "vitest";
import { checkOf, statusesOf, taskOf } from "../support/cli.js";
import { lineOf, MERGES_TWICE } from "../support/sources.js";
import { edited, RIGHT, RIGHT_STYLES, startingWith, UNTOUCHED, WRONG, withMembers } from "./sources.js";
import { describeJava, errorOf, failuresOf, gradeJava, MODEL, PASSED } from "./support.js";

const BROKEN_PREDICATES = {
  crashes: 'if (true) throw new IllegalStateException("no");',
  loops: "while (b != null) {}",
  recurses: "maxTileExists(b);",
  "turns the board": "b.setViewingPerspective(Side.EAST);",
  "clears the board": "b.clear();",
  "is refused": "System.exit(0);",
  "does not compile": "int x = nothing;",
  "does not parse": "int x = ;",
};
const PRINTS = startingWith(
  "tilt",
  'System.out.println("起点 " + side); System.err.printf("%d%n", size()); System.out.println(new int[0]);',
  WRONG["merges-twice"],
);

describeJava("grading Java", () => {
  let results;
  beforeAll(async () => {
    const broken = Object.entries(BROKEN_PREDICATES).map(([how, code]) => [how, startingWith("maxTileExists", code)]);
    results = await gradeJava({
      ...RIGHT_STYLES,
      ...WRONG,
      ...Object.fromEntries(broken),
      typescript: { "src/model.ts": MERGES_TWICE },
      untouched: UNTOUCHED,
      prints: PRINTS,
      floods: startingWith("tilt", "for (int i = 0; i < 500; i++) System.out.println(board);", WRONG["wrong-score"]),
      unannounced: edited("if (changed) setChanged();", ""),
      notifies: edited("if (changed) setChanged();", "setChanged(); notifyObservers();"),
      "own call": startingWith("tilt", "maxTileExists(board);", WRONG["reads-empty-cell"]),
      "resets on a win": edited("if (changed) setChanged();", "if (gameOver) score = 0; setChanged();"),
      "endless tilt": edited(
        "for (int col = 0; col < board.size(); col++) {",
        "for (int col = 0; col < 4; col += 0) {",
      ),
      asserts: startingWith("tilt", 'assert side == Side.NORTH : "north only";'),
      "no static": edited("public static boolean emptySpaceExists", "public boolean emptySpaceExists"),
      misspelt: edited("boolean maxTileExists", "boolean maxTileExist"),
      "returns nothing": edited("return changed;", "", edited("boolean tilt(", "void tilt(")),
      "fails to load": withMembers("static int zero = 0, oops = 1 / zero;"),
    });
  });

  test.each(Object.keys(RIGHT_STYLES))("a right solution gets full marks and no warning: %s", (style) => {
    expect(results[style]).toMatchObject({ language: "java", score: 640, warnings: [] });
  });

  test.each(Object.keys(WRONG))("the mistake %s is named", (id) => {
    expect(failuresOf(results[id])[0].mistake.id).toBe(id);
  });

  test("the same fault gets the same checks, board and replay as in TypeScript, in one class", () => {
    const unplaced = (key, value) =>
      ["file", "line", "code", "definedAt"].includes(key)
        ? undefined
        : key === "suspects"
          ? value.map(({ code }) => code)
          : value;
    const [java, typescript] = [results["merges-twice"], results.typescript].map(({ tasks }) =>
      JSON.parse(JSON.stringify(tasks, unplaced)),
    );
    expect(results.typescript.language).toBe("typescript");
    expect(java).toEqual(typescript);
  });

  test("each move of the replay has its line", () => {
    const { moves } = checkOf(results["merges-twice"], "tilt/merge-once").failure.replay;
    expect(moves.at(-1)).toMatchObject({ effect: "merged", file: MODEL, line: lineOf(RIGHT, "freeRow + 1") });
  });

  test("a crash names its line, and the variable that was null", () => {
    expect(errorOf(results["reads-empty-cell"])).toMatchObject({ file: MODEL, line: lineOf(RIGHT, "== MAX_PIECE") });
    expect(errorOf(results["reads-empty-cell"]).message).toMatch(/NullPointerException.*"tile" is null/);
    expect(errorOf(results.asserts).message).toBe("AssertionError: north only");
  });

  test("what was printed on the shrunk board is kept, the same on every run, and capped", () => {
    expect(failuresOf(results.prints)[0].output).toBe("起点 NORTH\n4\n[I@1\n");
    expect(results.prints.score).toBe(results["merges-twice"].score);
    expect(failuresOf(results.floods)[0].output).toMatch(/^\n\[\n\|[ \d]{4}\|/);
    expect(failuresOf(results.floods)[0].output.length).toBeLessThan(4100);
    expect(results.floods.score).toBe(results["wrong-score"].score);
  });

  test("the untouched skeleton is not started", () => {
    expect(statusesOf(results.untouched)).toEqual(Array(4).fill("not-started"));
  });

  test.each(Object.keys(BROKEN_PREDICATES))("a predicate that %s costs only its own points", (how) => {
    expect(statusesOf(results[how]).map((status) => status === "passed")).toEqual([true, false, true, true]);
  });

  test("a tilt that itself calls a broken predicate fails, and is told where the fault came from", () => {
    const { error } = taskOf(results["own call"], "tilt").checks[0].failure;
    expect(error.message).toContain("This comes from maxTileExists, which tilt calls.");
  });

  test("a tilt that acts on the game being over is still caught", () => {
    expect(failuresOf(results["resets on a win"])[0].mistake.id).toBe("wrong-score");
  });

  test("an endless loop is a timeout of its task, with a board", () => {
    expect(statusesOf(results["endless tilt"])).toEqual(["passed", "passed", "passed", "timeout"]);
    expect(errorOf(results["endless tilt"]).message).toContain("budget of steps");
    expect(errorOf(results.recurses)).toMatchObject({ line: lineOf(RIGHT, "boolean maxTileExists") });
    expect(errorOf(results.recurses).message).toContain("recursion");
  });

  test("a tilt that would not redraw the window gets a warning, and full marks", () => {
    expect(results.unannounced).toMatchObject({ score: 640, warnings: [{ kind: "not-redrawn" }] });
    expect(results.notifies).toMatchObject({ score: 640, warnings: [] });
  });

  test("a task with another heading is missing, and the rest are graded", () => {
    expect(statusesOf(results["no static"])).toEqual(PASSED.with(0, "missing"));
    expect(statusesOf(results.misspelt)).toEqual(PASSED.with(1, "missing"));
    expect(errorOf(results.misspelt).message).toContain("public static boolean maxTileExists(Board b)");
  });

  test("a tilt that returns nothing loses its return value", () => {
    expect(failuresOf(results["returns nothing"])[0].actual.changed).toBe("nothing");
  });

  test("a static initialiser that throws is named with its line", () => {
    expect(errorOf(results["fails to load"])).toMatchObject({ line: lineOf(RIGHT, "MAX_PIECE = ") });
    expect(errorOf(results["fails to load"]).message).toContain("ArithmeticException");
  });
});
