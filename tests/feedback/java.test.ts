// What a Java student is told is true, and names the cause. One class is graded for all of these.
import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { edited, RIGHT, startingWith, UNTOUCHED, withBody } from "../java/sources.js";
import { describeJava, errorOf, failuresOf, gradeJava, JAVAC } from "../java/support.js";
import { lineOf } from "../support/sources.js";

const EMPTY = "public static boolean emptySpaceExists(Board b)";
const TURN = "board.setViewingPerspective(side);";
const conflict = (ours: string, theirs: string) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> mine\n`;
const JDK = JAVAC ? Number(/\d+/.exec(spawnSync(JAVAC, ["-version"], { encoding: "utf8" }).stdout)?.[0]) : 0;

const SOURCES = {
  "own-cell": edited("if (freeRow != row) changed = true;", "changed = true;"),
  turned: startingWith(
    "atLeastOneMoveExists",
    "if (!emptySpaceExists(b)) b.setViewingPerspective(Side.NORTH);",
    edited(TURN, `${TURN} atLeastOneMoveExists(board);`),
  ),
  stale: edited(
    "board.move(col, freeRow, tile);",
    "for (int to = row + 1; to <= freeRow; to++) board.move(col, to, tile);",
  ),
  swapped: RIGHT.replaceAll(/move\(col, ([^,]+),/g, "move($1, col,"),
  null: edited("if (tile == null) continue;", "if (tile == null) board.move(col, row, tile);"),
  "given-tile": edited("Tile tile = board.tile(col, row);", "Tile tile = tile(col, row - 1);"),
  parameters: edited(EMPTY, "public static boolean emptySpaceExists(Board b, int from)"),
  static: edited(EMPTY, "public boolean emptySpaceExists(Board b)"),
  capitals: edited(EMPTY, "public static boolean emptyspaceExists(Board b)"),
  conflict: conflict(UNTOUCHED, RIGHT),
  "conflict-in-tilt": withBody("tilt", conflict("return false;", "return true;"), UNTOUCHED),
  library: startingWith("tilt", "java.util.List.of(1).getLast();"),
  "own-method": startingWith("tilt", "side.getLast();"),
  syntax: startingWith("tilt", "Object o = side; switch (o) { case Side s -> {} default -> {} }"),
  semicolon: edited("freeRow--;", "freeRow--；"),
  bracket: edited("if (tile == null) continue;", "if （tile == null） continue;"),
  brace: edited("if (tile.value() == mergeable) {", "if (tile.value() == mergeable) ｛"),
  space: edited("freeRow--;", "\u3000freeRow--;"),
  comment: edited("freeRow--;", "freeRow-- // 下一行；"),
  floods: startingWith(
    "tilt",
    'for (int i = 0; i < 3000; i++) { System.out.print("at "); System.out.println(i % 2); } System.out.println("end"); score++;',
  ),
};

describeJava("feedback on Java", () => {
  let results;
  beforeAll(async () => {
    results = await gradeJava(SOURCES);
  }, 300_000);
  const tiltFailure = (id: string) => failuresOf({ tasks: results[id].tasks.slice(-1) })[0];

  test.each([
    ["own-cell", "reports-change-without-moving", `Line ${lineOf(RIGHT, "move(col, freeRow, tile)")} moves the 2`],
    ["turned", "wrong-on-some-sides", "tilt calls atLeastOneMoveExists, and that turned the board"],
    ["stale", "moves-stale-tile", "had already left its cell"],
    ["swapped", "swaps-column-and-row", "your call of board.move"],
  ])("%s is named %s", (student, id, words) => {
    expect(tiltFailure(student).mistake).toMatchObject({ id, message: expect.stringContaining(words) });
  });

  test("a move of null is in the replay, as refused", () => {
    expect(tiltFailure("null").replay.moves.at(-1)).toMatchObject({ value: 0, effect: "refused" });
  });

  test("a crash in the given tile() has the line of its caller", () => {
    expect(errorOf(results["given-tile"]).line).toBe(lineOf(SOURCES["given-tile"], "row - 1);"));
  });

  test.each([
    ["parameters", '"public static boolean emptySpaceExists(Board, int)": its parameters differ'],
    ["static", '"public boolean emptySpaceExists(Board)": it is not static'],
    ["capitals", "its name has other capital letters"],
  ])("a heading with other %s is shown at its line, with the difference", (student, words) => {
    expect(errorOf(results[student])).toMatchObject({
      message: expect.stringContaining(words),
      line: lineOf(RIGHT, EMPTY),
      frame: expect.stringMatching(/^>.*Exists\(Board b/m),
    });
  });

  test("a merge conflict with the skeleton is the problem of every task, and has no echoes", () => {
    const { tasks, warnings } = results.conflict;
    for (const task of tasks) expect(task).toMatchObject({ score: 0, error: { code: "java.merge-conflict", line: 1 } });
    expect(warnings.map(({ code }) => code)).toEqual(["java.merge-conflict"]);
  });

  test("the tasks outside a conflict are still not started", () => {
    const statuses = results["conflict-in-tilt"].tasks.map(({ status }) => status);
    expect(statuses).toEqual(["not-started", "not-started", "not-started", "compile-error"]);
  });

  test("what came with Java 21 is right there, and an older JDK says that it is older", () => {
    const older = ["getLast came with Java 21, but the grader has Java", "older than this way of writing"];
    const said = ["library", "syntax"].map((student) => errorOf(results[student])?.message);
    expect(said).toEqual(older.map((words) => (JDK < 21 ? expect.stringContaining(words) : undefined)));
    expect(errorOf(results["own-method"]).message).toContain("cannot find symbol");
  });

  test.each([
    ["semicolon", "； is full-width or typographic punctuation, which only looks like ;.", "freeRow--"],
    ["bracket", "（ is full-width or typographic punctuation, which only looks like (.", "tile == null) continue"],
    ["brace", "｛ is full-width", "== mergeable) {"],
    ["space", "only looks like a space", "freeRow--"],
    ["comment", "';' expected", "freeRow--"],
  ])("a full-width %s gets words that fit it", (student, words, line) => {
    expect(errorOf(results[student])).toMatchObject({
      message: expect.stringContaining(words),
      line: lineOf(RIGHT, line),
    });
  });

  test("lines that are printed thousands of times are shown once, with their counts", () => {
    expect(tiltFailure("floods").output).toBe("at 0 [× 1500]\nat 1 [× 1500]\nend\n");
  });
});
