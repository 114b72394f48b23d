import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { gradePath, tempFolder } from "../support/cli.js";
import { lineOf } from "../support/sources.js";
import { edited, importing, RIGHT, startingWith, UNTOUCHED, WRONG, withBody } from "./sources.js";
import { describeJava, errorOf, gradeJava, MODEL } from "./support.js";

const CRASHES = WRONG["reads-empty-cell"];
const COMMENTED = edited("// It has merged.", "// 已经合并", CRASHES);
const [BEFORE, AFTER] = COMMENTED.split("已经合并").map((part) => Buffer.from(part));
const ENCODINGS = {
  gbk: Buffer.concat([BEFORE, Buffer.from("d2d1beadbacfb2a2", "hex"), AFTER]),
  "utf-16": Buffer.from(`\ufeff${COMMENTED}`, "utf16le"),
  "bom and crlf": `\ufeff${COMMENTED.replaceAll("\n", "\r\n")}`,
};

const USES_HELPERS = importing(
  ["game2048.util.Cells", "static tools.Limits.*", "deque.Deque"],
  withBody(
    "maxTileExists",
    "return Search.finds(b, GOAL);",
    withBody("emptySpaceExists", "return Cells.count(b, 0) > 0;"),
  ),
);
const HELPERS = {
  "proj0/game2048/Search.java":
    "package game2048; class Search { static boolean finds(Board b, int v) { return finder.finds(b, v); } }",
  "proj0/game2048/finder.java": `package game2048; import game2048.util.*;
    class finder { static boolean finds(Board b, int v) { return Cells.count(b, v) > 0; } }`,
  "proj0/game2048/util/Cells.java": `package game2048.util; import game2048.*;
    public class Cells { public static int count(Board b, int v) {
      int n = 0; for (Tile t : b) if ((t == null ? 0 : t.value()) == v) n++; return n; } }`,
  "proj0/tools/Limits.java": "package tools; public class Limits { public static final int GOAL = 2048; }",
};
const NEVER_COMPILED = Object.fromEntries(
  ["proj0/game2048/Board", "proj0/game2048/GUI", "proj0/game2048/Main", "proj0/game2048/Unused", "proj0/deque/Deque"]
    .concat("proj0/game2048/TestModel", "proj2/gitlet/Search")
    .map((path) => [`${path}.java`, `class ${path.split("/").at(-1)} { broken`]),
);

const OTHER_TERMS = {
  older: "class Model { Tile[][] _board; boolean tilt(Side side) { return false; } }",
};

describeJava("a Java repository as it is", () => {
  let results;
  beforeAll(async () => {
    results = await gradeJava({
      ...ENCODINGS,
      ...OTHER_TERMS,
      term: { [MODEL]: USES_HELPERS, ...HELPERS, ...NEVER_COMPILED, "lab3/Model.java": "class Model {}" },
      backup: { [MODEL]: UNTOUCHED, "old/proj0/game2048/Model.java": RIGHT },
      "two terms": { "game2048/Model.java": OTHER_TERMS.older, [`sp21/${MODEL}`]: RIGHT },
      constant: importing(
        ["static game2048.Main.BOARD_SIZE"],
        startingWith("tilt", "assert BOARD_SIZE + Main.BOARD_SIZE == 8;"),
      ),
      "no package": { "Model (1).java": edited("package game2048;", "") },
      "other package": edited(
        "package game2048;",
        "package proj0.game2048; import static proj0.game2048.Side.*;",
        edited("(Side.NORTH)", "(NORTH)"),
      ),
      "broken helper": {
        [MODEL]: USES_HELPERS,
        ...HELPERS,
        "proj0/game2048/Search.java":
          "package game2048;\nclass Search { static boolean finds(Board b, int v) { oops } }",
      },
    });
  });

  test.each(Object.keys(ENCODINGS))("%s gives the same score and lines", (name) => {
    expect(results[name].score).toBe(560);
    expect(errorOf(results[name]).line).toBe(lineOf(CRASHES, "== MAX_PIECE"));
  });

  test("the helpers that are used are graded and listed, and nothing else is compiled", () => {
    expect(results.term.score).toBe(640);
    expect(results.term.files.map(({ path }) => path).sort()).toEqual([MODEL, ...Object.keys(HELPERS)].sort());
  });

  test("an error in a helper's file costs the task that uses it, and names that file", () => {
    expect(results["broken helper"].score).toBe(560);
    expect(errorOf(results["broken helper"])).toMatchObject({ file: "proj0/game2048/Search.java", line: 2 });
  });

  test("the work is preferred to a skeleton at the usual path, which is named", () => {
    expect(results.backup).toMatchObject({ score: 640, files: [{ path: "old/proj0/game2048/Model.java" }] });
    expect(results.backup.warnings[0].message).toContain(`could be the work: ${MODEL}`);
  });

  test.each(["constant", "no package", "other package", "two terms"])("%s gets full marks", (name) => {
    expect(results[name].score).toBe(640);
  });

  test.each(Object.keys(OTHER_TERMS))("another term's version is named: %s", (name) => {
    expect(results[name].reason).toMatch(new RegExp(`another term's version.*${name}.*Spring 2021`));
  });

  test("one file can be given, and finds the helpers in and below its folder", async () => {
    const source = edited("GOAL", "2048", USES_HELPERS);
    const { result } = await gradePath(join(tempFolder({ [MODEL]: source, ...HELPERS }), MODEL));
    expect(result.score).toBe(640);
  });
});
