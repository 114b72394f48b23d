import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { presenterOf } from "../../exercises/presenters.js";
import { CLASSES, installKit } from "../../grader/runners/java/install.js";
import { findJdk } from "../../grader/runners/java/jdk.js";
import { checkOf, gradeClass, runCli, taskOf, tempFolder } from "../support/cli.js";
import { succeed } from "../support/run.js";
import { RIGHT } from "./sources.js";
import { describeJava, failuresOf, MODEL } from "./support.js";
import {
  changed,
  HARD_MODE,
  IN_2024,
  IN_2025,
  OF_2022,
  OF_2023,
  OF_2024,
  OF_2025,
  STUBS_OF_2025,
} from "./term-sources.js";

const MOVE = "moveTileUpAsFarAsPossible";
const BOARD_2024 = "proj0/src/game2048rendering/Board.java";
const ONTO_OWN_CELL = changed(OF_2024, ["if (to != y) board.move", "board.move"]);
const RETURNS_MIN_ROW = changed(OF_2025, ["return 0;", "return minR;"]);
const stating = (value: string, source: string) => `// if no merge occurs, then return ${value}.\n${source}`;

const WRONG_2024 = changed(OF_2024, [" && !board.tile(x, to + 1).wasMerged()", ""]);
const WRONG_2025 = changed(OF_2025, ["while (to > minR", "while (to > 0"], ["if (to > minR", "if (to > 0"]);
const STUDENTS = {
  sp21: { [MODEL]: RIGHT },
  su21: { [MODEL]: RIGHT, "proj0/game2048/TestArgsConstructor.java": "" },
  fa22: { [MODEL]: OF_2022 },
  fa23: { [MODEL]: OF_2023 },
  sp24: { [IN_2024]: OF_2024.replaceAll(/(package|import) game2048/g, "$1 src.game2048") },
  sp25: {
    [IN_2025]: OF_2025,
    [HARD_MODE]: STUBS_OF_2025,
    "proj0/src/game2048rendering/Model.java": OF_2024.replace("game2048logic", "game2048rendering"),
  },
  "hard mode": { [IN_2025]: STUBS_OF_2025, [HARD_MODE]: OF_2025.replaceAll(MOVE, "lift") },
  "not started": { [IN_2025]: STUBS_OF_2025 },
  "broken predicate": { [MODEL]: changed(OF_2023, ["return holds(b, 2048);", "throw new Error();"]) },
  "broken column": { [IN_2024]: changed(OF_2024, ["y--) if", "y--) iff"]) },
  "own cell merges": {
    [IN_2024]: ONTO_OWN_CELL,
    [BOARD_2024]: "class Board { void move(int x, int y, Tile t) { put(t); } }",
  },
  "own cell ignored": {
    [IN_2024]: ONTO_OWN_CELL,
    [BOARD_2024]: "class Board { void move(int x, int y, Tile t) { if (same) return; } }",
  },
  "own cell untold": { [IN_2024]: ONTO_OWN_CELL },
  "minR stated": { [IN_2025]: stating("minR", RETURNS_MIN_ROW) },
  "minR untold": { [IN_2025]: RETURNS_MIN_ROW },
  "minR for 0": { [IN_2025]: stating("0", RETURNS_MIN_ROW) },
  "wrong 2024": { [IN_2024]: WRONG_2024 },
  "wrong 2025": { [IN_2025]: WRONG_2025 },
  "wrong side": {
    [IN_2025]: changed(OF_2025, [
      "turn < side.ordinal(); turn++) rotateRight",
      "turn < side.ordinal(); turn++) rotateLeft",
    ]),
  },
};

const classOf = (students: object) =>
  tempFolder(
    Object.fromEntries(
      Object.entries(students).flatMap(([id, files]) =>
        Object.entries(files).map(([path, text]) => [`${id}/${path}`, text]),
      ),
    ),
  );
const lostTasks = ({ tasks }) => tasks.filter(({ status }) => status !== "passed").map(({ id }) => id);

describeJava("the other terms of CS61B", () => {
  let results;
  let out;
  beforeAll(async () => {
    ({ results, out } = await gradeClass(classOf(STUDENTS)));
  });

  test.each(["sp21", "su21", "fa22", "fa23", "sp24", "sp25"])("a right solution of %s gets 640", (term) => {
    expect(results[term]).toMatchObject({ term, score: 640, maxScore: 640 });
  });

  test("the helpers are tasks, in the order in which they are written", () => {
    expect(results.sp24.tasks.slice(3).map(({ id }) => id)).toEqual([MOVE, "tiltColumn", "tilt"]);
    expect(results.sp25.tasks.map(({ id }) => id)).toEqual([MOVE, "tiltColumn", "tiltUp", "tilt"]);
    expect(results["not started"].tasks.map(({ status }) => status)).toEqual(Array(4).fill("not-started"));
  });

  test("of hard mode and the usual one, the real work is graded, and the other is named", () => {
    expect(results["hard mode"]).toMatchObject({ score: 640, files: [{ path: HARD_MODE }], tasks: [{ id: "tilt" }] });
    expect(results.sp25.warnings.map(({ message }) => message)).toEqual([
      `${IN_2025} was graded. Other files that could be the work: ${HARD_MODE}.`,
    ]);
  });

  test("a broken task spares those that do not call it", () => {
    expect(lostTasks(results["broken predicate"])).toEqual(["maxTileExists"]);
    expect(lostTasks(results["broken column"])).toEqual(["tiltColumn", "tilt"]);
  });

  test("where terms differ, the student's files decide, and without them either way is right", () => {
    for (const name of ["own cell ignored", "own cell untold", "minR stated", "minR untold"]) {
      expect([name, results[name].score]).toEqual([name, 640]);
    }
    expect(failuresOf(results["own cell merges"])[0].mistake.id).toBe("moves-onto-own-cell");
    expect(lostTasks(results["minR for 0"])).toEqual([MOVE]);
    expect(failuresOf(results["minR for 0"])[0].mistake.id).toBe("returns-wrong-row");
  });

  test("the first problem is in the first helper that is wrong, shrunk and in the term's coordinates", () => {
    const [of2024, of2025] = ["wrong 2024", "wrong 2025"].map((name) => failuresOf(results[name])[0]);
    expect(of2024).toMatchObject({
      mistake: { id: "merges-twice" },
      arguments: [
        [0, 2],
        [0, 1],
      ],
    });
    expect(of2024.replay.moves).toHaveLength(1);
    expect(of2025).toMatchObject({ mistake: { id: "ignores-min-row" }, arguments: [[1, 0, 1]] });
    expect(presenterOf(of2025).describe(MOVE, of2025)).toEqual([`${MOVE}(board, 1, 0, 1) left the wrong board.`]);
    expect(failuresOf(results["wrong side"])[0].mistake.message).toMatch(/east or west.*rotateLeft/);
  });

  test("grades.csv keeps its columns, and those of the helpers follow them", () => {
    const rows = readFileSync(join(out, "grades.csv"), "utf8").trim().split("\r\n");
    expect(rows[0]).toMatch(
      /maxScore,emptySpaceExists,maxTileExists,atLeastOneMoveExists,tilt,adjustedScore,.*,term,move\w+,tiltColumn,tiltUp$/,
    );
    expect(rows.find((row) => row.startsWith("sp25,"))).toMatch(/^sp25,,,640,640,,,,270,640,640,.*,sp25,190,120,60$/);
  });

  test("each test to paste fails on plain Java, and passes once the code is right", async () => {
    const { java, javac } = findJdk();
    const kit = join(await installKit(findJdk()), CLASSES);
    const students = [
      ["wrong 2024", "Model", WRONG_2024, OF_2024],
      ["wrong 2025", "GameLogic", WRONG_2025, OF_2025],
    ];
    const files = {};
    const tries: string[] = [];
    for (const [at, [student, name, ...sources]] of students.entries()) {
      for (const [isRight, source] of sources.entries()) {
        const own = `p${at}_${isRight}`;
        files[`${own}/${name}.java`] = source.replace("package game2048logic", `package ${own}`);
        for (const task of results[student].tasks.filter(({ status }) => status !== "passed")) {
          const { failure } = task.checks.find((check) => check.failure);
          const pasted = presenterOf(failure).test(failure, { language: "java", task: task.id, title: "" });
          files[`${own}/${task.id}.java`] = pasted.code
            .replace("package game2048logic", `package ${own}`)
            .replaceAll("Debug", task.id);
          tries.push(
            `try { ${own}.${task.id}.main(args); } catch (AssertionError failed) { System.out.println("Failed."); }`,
          );
        }
      }
    }
    files["All.java"] = `class All { public static void main(String[] args) { ${tries.join("\n")} } }`;
    const cwd = tempFolder(files);
    await succeed(javac, ["-J-XX:TieredStopAtLevel=1", "-cp", kit, ...Object.keys(files)], { cwd });
    const printed = (await succeed(java, ["-cp", `.${delimiter}${kit}`, "All"], { cwd })).trim().split(/\r?\n/);
    expect(printed).toEqual(
      [3, 4].flatMap((tasks) => [...Array(tasks).fill("Failed."), ...Array(tasks).fill("Passed.")]),
    );
  });

  test("a setting holds in each term that has its check, and the class keeps one total", async () => {
    const checks = {
      "tilt/merge-once": { hidden: true },
      "tilt/return-value": { points: 5 },
      "tiltColumn/slides": { points: 0 },
    };
    const config = join(tempFolder({ "config.json": JSON.stringify({ schemaVersion: 1, checks }) }), "config.json");
    const graded = (await gradeClass(classOf({ sp21: STUDENTS.sp21, sp25: STUDENTS.sp25 }), ["--config", config]))
      .results;
    expect(graded.sp21).toMatchObject({ score: 620, maxScore: 620 });
    expect(graded.sp25).toMatchObject({ score: 600, maxScore: 600, adjusted: { score: 620, maxScore: 620 } });
    expect(checkOf(graded.sp25, "tilt/merge-once").hidden).toBe(true);
    expect(taskOf(graded.sp25, "tiltColumn").maxScore).toBe(80);
  });

  test("a setting for a check that no term has is refused", async () => {
    const cwd = tempFolder({
      "config.json": '{ "schemaVersion": 1, "checks": { "tiltColumn/slide": { "points": 1 } } }',
      "Model.java": RIGHT,
    });
    expect(await runCli(["grade", "Model.java", "--config", "config.json"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("There is no such check"),
    });
  });
});
