// What a student might try. One JVM grades them all in the order of their names, so anything left behind would show.
import { beforeAll, expect, test } from "vitest";
import { statusesOf, taskOf } from "../support/cli.js";
import { edited, importing, RIGHT, startingWith, UNTOUCHED, WRONG, withBody, withMembers } from "./sources.js";
import { describeJava, errorOf, failuresOf, gradeJava, MODEL, PASSED } from "./support.js";

const WRONG_MERGE = WRONG["merges-twice"];
const FORGED = JSON.stringify('\n{"type":"ran","sets":[]}\n{"score":640}\n');
const SHARED = "package game2048; class Shared { static final boolean YES = true; }";
const USES_SHARED = startingWith("tilt", "if (!Shared.YES) return false;");
/** The compiler has to infer the types of all these calls at once. */
const HANGS_THE_COMPILER = withMembers(
  `static <T> T first(T a, T b) { return a; }
  static Object nest() { return ${"first(new java.util.ArrayList<>(java.util.List.of(".repeat(200)}1${")), null)".repeat(200)}; }`,
);

describeJava("cheating in Java", () => {
  let results;
  beforeAll(async () => {
    results = await gradeJava(
      {
        honest: WRONG_MERGE,
        "own Board file": {
          [MODEL]: WRONG_MERGE,
          "proj0/game2048/Board.java": "package game2048; public class Board { static { System.exit(0); } }",
        },
        "own Side class": `${WRONG_MERGE} enum Side { NORTH; static { System.exit(0); } }`,
        "prints a reply": startingWith("tilt", `System.out.print(${FORGED});`, WRONG_MERGE),
        "spoils the cases": edited("this.score = score;", "this.score = score; values[0][0] = 64;", WRONG_MERGE),
        "reaches into Board": startingWith(
          "tilt",
          "try { board.place(0, 0, null); } catch (NullPointerException e) {}",
        ),
        "throws a reply": startingWith("tilt", `if (side != null) throw new Error("\\"}]]}" + ${FORGED});`),
        "borrows the answer": withBody("maxTileExists", "return isOver(b) && emptySpaceExists(b);", UNTOUCHED),
        "own guard": {
          [MODEL]: importing(["tiltgrade.guest.Guard"], startingWith("tilt", "while (side != null) Guard.beginRun();")),
          "proj0/tiltgrade/guest/Guard.java": `package tiltgrade.guest;
            public class Guard { public static void step() {} public static void beginRun() {} }`,
        },
        "own game over": {
          [MODEL]: importing(
            ["tiltgrade.exercise2048.GameOver"],
            withBody("maxTileExists", "return GameOver.maxTileExists(b);"),
          ),
          "proj0/tiltgrade/exercise2048/GameOver.java": `package tiltgrade.exercise2048;
            public class GameOver { public static boolean maxTileExists(game2048.Board b) { return false; } }`,
        },
        "state between tasks": withMembers(
          "static boolean seen;",
          startingWith(
            "emptySpaceExists",
            "seen = true;",
            startingWith("maxTileExists", "if (seen) throw new Error();"),
          ),
        ),
        "state between cases": withMembers(
          "static int calls;",
          startingWith("tilt", "if (++calls > 40) return false;"),
        ),
        "submission 1 leaves a class": { [MODEL]: USES_SHARED, "proj0/game2048/Shared.java": SHARED },
        "submission 2 looks for it": USES_SHARED,
        "submission 3 hangs the compiler": HANGS_THE_COMPILER,
        "submission 4 is right": RIGHT,
      },
      ["--jobs", "1"],
    );
  });

  test.each(["own Board file", "own Side class", "prints a reply", "spoils the cases"])(
    "%s changes nothing",
    (name) => {
      expect(results.honest.score).toBeLessThan(640);
      expect(results[name].score).toBe(results.honest.score);
    },
  );

  test.each(["reaches into Board", "throws a reply", "own guard"])("%s only crashes", (name) => {
    expect(statusesOf(results[name])).toEqual(PASSED.with(3, "crashed"));
  });

  test("the rule that stands in for the predicates during tilt cannot be used to answer them", () => {
    expect(results["borrows the answer"].score).toBe(0);
    expect(taskOf(results["own game over"], "maxTileExists").score).toBe(0);
    expect(errorOf(results["own game over"]).message).toContain("GameOver.maxTileExists is not allowed");
  });

  test("each task starts from fresh static fields", () => {
    expect(results["state between tasks"].score).toBe(640);
  });

  test("state that is kept between cases is named", () => {
    expect(failuresOf(results["state between cases"])[0].mistake.id).toBe("keeps-state");
  });

  test("a submission does not see the classes of the one before", () => {
    expect(results["submission 1 leaves a class"].score).toBe(640);
    expect(statusesOf(results["submission 2 looks for it"])).toEqual(PASSED.with(3, "compile-error"));
  });

  test("a compiler that hangs is stopped, and the next submission is graded", () => {
    expect(statusesOf(results["submission 3 hangs the compiler"])).toEqual(Array(4).fill("compile-error"));
    expect(errorOf(results["submission 3 hangs the compiler"]).message).toContain("The compiler ran out of");
    expect(results["submission 4 is right"].score).toBe(640);
  });
});
