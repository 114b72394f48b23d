import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { findJdk } from "../../grader/runners/java/jdk.js";
import { exerciseFolder, failureIn, gradeAll, lostTasks } from "../authoring/support.js";
import { tempFolder } from "../support/cli.js";
import { succeed } from "../support/run.js";
import { describeJava } from "./support.js";

/** For each task: its settings, its examples, the reference's body, and a right and a wrong method in Java. */
const TASKS = {
  scale: [
    "tolerance: 1e-6,",
    "[[1.5, 2], 3], [[], 4000000000]",
    "(xs, by) => xs.map((x) => x * by)",
    "static double[] scale(double[] xs, long by) { return Arrays.stream(xs).map(x -> x * by /*!*/).toArray(); }",
    "+ 1",
  ],
  tally: [
    "",
    '["a\\n\\"é", "a"], ["", "b"]',
    "(text, letter) => ({ [letter]: text.split(letter).length - 1 })",
    "Map<Character, Long> tally(String text, char letter) { return Map.of(letter, text.chars().filter(c -> c == letter).count() /*!*/); }",
    "+ 1",
  ],
  keys: [
    "anyOrder: true,",
    "[{ 1: [true], 2: [], 30: [false] }]",
    "(map) => Object.keys(map).map(Number).reverse()",
    "static Set<Integer> keys(Map<Integer, ? extends List<Boolean>> map) { /*!*/ return map.keySet(); }",
    "map.remove(2);",
  ],
  shift: [
    "",
    '[{ x: 1, label: null }, "UP"], [{ x: 2, label: "b" }, "DOWN"]',
    '(p, way) => ({ x: p.x + (way === "UP" ? 1 : -1), label: p.label })',
    "enum Way { UP, DOWN } static Point shift(Point p, Way way) { return new Point(p.x() + (way == Way.UP ? 1 : -1) /*!*/, p.label()); }",
    "+ 1",
  ],
  sort: [
    "compareArgs: true,",
    "[[3, 1.5, 2]], [[2, 1]]",
    "(xs) => { xs.sort((a, b) => a - b); }",
    "static <T extends Comparable<T>> void sort(T[] xs) { /*!*/ Arrays.sort(xs); }",
    "xs = xs.clone();",
  ],
  first: [
    "",
    "[], [4, 5]",
    "(...xs) => xs[0]",
    "static Integer first(int... xs) { return xs.length == 0 ? null : (Integer) (xs[0] /*!*/); }",
    "+ 1",
  ],
  root: [
    'throws: "name", steps: 100000,',
    "[4], [-1]",
    '(x) => { if (x < 0) throw new RangeError("negative"); return Math.sqrt(x); }',
    "static double root(int x) { if (x < 0 /*!*/) throw new IllegalArgumentException(); return Math.sqrt(x); }",
    "&& false",
  ],
};
const IDS = Object.keys(TASKS);
const POINT = "package own; public record Point(int x, String label) {}";
const classOf = (methods: string[]) =>
  `package own;\nimport java.util.*;\npublic class Code {\n${methods.join("\n")}\n}`;
const RIGHT = classOf(Object.values(TASKS).map((task) => task[3]));
const WRONG = classOf(Object.values(TASKS).map((task) => task[3].replace("/*!*/", task[4])));
const STUBS = classOf(IDS.map((id) => `static int ${id}() { throw new UnsupportedOperationException("TODO"); }`));
const SOURCES = {
  right: RIGHT,
  wrong: WRONG,
  stubs: STUBS,
  broken: RIGHT.replace("return map.keySet()", "return map.keyset()"),
  missing: RIGHT.replace("first(", "frist("),
  heading: RIGHT.replace("char letter", "int letter").replace("Map<Character", "Map<Integer"),
  loops: RIGHT.replace("if (x < 0", "while (x < 0) {} if (x < 0"),
  exits: RIGHT.replace("if (x < 0", "if (x < 0) System.exit(0); if (x < 0"),
  replaces: `${RIGHT.replace("p.label()", "p.name()")}\nrecord Point(int x, String label) { String name() { return label; } }`,
  "no package": RIGHT.replace("package own;", ""),
};

describeJava("the default binding, in Java", () => {
  let results;
  beforeAll(async () => {
    const entries = Object.entries(TASKS);
    const folder = exerciseFolder(
      entries
        .map(
          ([id, [settings, examples]]) =>
            `${id}: { ${settings} checks: { all: { title: "All", points: 1, examples: [${examples}] } } },`,
        )
        .join("\n"),
      entries.map(([id, task]) => `export const ${id} = ${task[2]};`).join("\n"),
      { "skeleton/java/own/Code.java": STUBS, "skeleton/java/own/Point.java": POINT },
      'java: "own.Code",',
    );
    const graded = await gradeAll(folder, Object.values(SOURCES), {}, "Code.java");
    results = Object.fromEntries(Object.keys(SOURCES).map((name, at) => [name, graded[at]]));
  });
  const taskOf = (name: string, id: string) => results[name].tasks.find((task) => task.id === id);

  test("values reach the types that a solution declares, and come back", () => {
    expect(lostTasks(results.right)).toEqual([]);
    expect(lostTasks(results["no package"])).toEqual([]);
    expect(lostTasks(results.wrong)).toEqual(IDS);
  });

  test("stubs are not started", () => {
    expect(results.stubs.tasks.map(({ status }) => status)).toEqual(IDS.map(() => "not-started"));
  });

  test("a method that is broken, missing or declared otherwise costs its own task, and the message says why", () => {
    expect(["broken", "missing", "heading"].map((name) => lostTasks(results[name]))).toEqual([
      ["keys"],
      ["first"],
      ["tally"],
    ]);
    expect(taskOf("broken", "keys")).toMatchObject({ status: "compile-error", error: { line: 6 } });
    expect(taskOf("missing", "first").error.message).toContain('Code lacks a method "first"');
    expect(failureIn(results.heading, "tally").error.message).toContain("does not fit the heading tally(String, int)");
  });

  test("being stopped by the grader does not count as throwing", () => {
    expect(failureIn(results.loops, "root").error.code).toBe("java.out-of-steps");
    expect(failureIn(results.exits, "root").error.code).toBe("java.refused");
  });

  test("a given class cannot be replaced", () => {
    expect(lostTasks(results.replaces)).toEqual(["shift"]);
  });

  test("each test to paste fails on plain Java, and passes once the code is right", async () => {
    const { java, javac } = findJdk();
    const packages = { right: RIGHT, wrong: WRONG };
    const files = Object.entries(packages).flatMap(([name, code]) =>
      [
        ["Code", code],
        ["Point", POINT],
        ...IDS.map((id) => [id, failureIn(results.wrong, id).test.code.replace("MyTest", id)]),
      ].map(([stem, text]) => [join(name, `${stem}.java`), text.replace("package own", `package ${name}`)]),
    );
    const tries = Object.keys(packages).flatMap((name) =>
      IDS.map(
        (id) => `try { ${name}.${id}.main(args); } catch (AssertionError failed) { System.out.println("Failed."); }`,
      ),
    );
    const all = Object.fromEntries([
      ...files,
      ["All.java", `class All { public static void main(String[] args) throws Exception { ${tries.join("\n")} } }`],
    ]);
    const cwd = tempFolder(all);
    await succeed(javac, ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", ...Object.keys(all)], { cwd });
    const printed = (await succeed(java, ["-cp", ".", "All"], { cwd })).trim().split(/\r?\n/);
    expect(printed).toEqual([...IDS.map(() => "This case is right now."), ...IDS.map(() => "Failed.")]);
  });
});
