import type { CaseEvent, Field } from "../cases/case.js";
import { differs } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { say } from "../messages/index.js";
import { arrayLines } from "../terms/array-test.js";
import { afterTiles, callText, hasPlainArray, packageOf, type Term } from "../terms/terms.js";
import { historyLines, rowLines } from "./test-lines.js";

const INDENT = "    ";

/** A class with a main method, so that it needs no test library. It uses only what every `Model` has. */
export function javaTest(task: string, failure: Failure): string {
  const { term } = failure;
  const body = [...(hasPlainArray(term) ? arrayLines : modelLines)(task, failure), 'System.out.println("Passed.");'];
  return [
    `package ${packageOf(term)};`,
    "",
    ...(packageOf(term) === "game2048" ? [] : ["import game2048rendering.*;", ""]),
    "public class Debug {",
    `${INDENT}public static void main(String[] args) {`,
    ...body.map((line) => INDENT + INDENT + line),
    `${INDENT}}`,
    "",
    `${INDENT}static void check(String what, Object expected, Object actual) {`,
    `${INDENT}${INDENT}if (expected.equals(actual)) return;`,
    `${INDENT}${INDENT}throw new AssertionError(what + ": expected " + expected + ", got " + actual);`,
    `${INDENT}}`,
    "}",
  ].join("\n");
}

function modelLines(task: string, failure: Failure): string[] {
  const { board, sides, expected, actual } = failure;
  const isWrong = (field: Field): boolean => actual !== undefined && differs(field, expected, actual);
  const holder = sides.length > 0 ? "model" : "board";
  const checksBoard = sides.length > 0 || isWrong("board");
  return [
    // A move onto a different tile is refused by an `assert`, and Java skips those unless it is told otherwise.
    ...(actual === undefined ? ["Debug.class.getClassLoader().setDefaultAssertionStatus(true);"] : []),
    "int[][] before = {",
    ...rowLines(board, "{}", INDENT),
    "};",
    ...(sides.length > 0 ? tiltLines(task, failure) : predicateLines(task, failure)),
    // Cells can be read only through the perspective, so on a board that is left turned they would mislead.
    ...(isWrong("perspective") ? perspectiveLines(holder) : checksBoard ? boardLines(failure, holder) : []),
    ...(sides.length > 0 ? outcomeLines(failure) : []),
  ];
}

function predicateLines(task: string, failure: Failure): string[] {
  const { term } = failure;
  const enact = (event: CaseEvent): string[] => eventLines(event, "board", term);
  const call = `${term === "sp24" ? "model" : "Model"}.${callText(task, failure)}`;
  return [
    ...newBoardLines(term),
    ...historyLines(failure, () => `${call};`, enact),
    ...(failure.events?.at(-1) ?? []).flatMap(enact),
    `check("${task}", ${failure.expected.answer}, ${call});`,
  ];
}

function newBoardLines(term: Term | undefined): string[] {
  if (term === "sp24") return ["Model model = new Model(before, 0);", "Board board = model.getBoard();"];
  if (term !== "su21") return [`Board board = new Board(before${term ? "" : ", 0"});`];
  // The summers differ in the constructor that takes the values.
  return [
    "Board board = new Board(before.length);",
    "for (int row = 0; row < before.length; row++) {",
    `${INDENT}for (int col = 0; col < before.length; col++) {`,
    `${INDENT}${INDENT}int value = before[before.length - 1 - row][col];`,
    `${INDENT}${INDENT}if (value != 0) board.addTile(Tile.create(value, col, row));`,
    `${INDENT}}`,
    "}",
  ];
}

/** In 2024 the course tilts through a given method, which first forgets the last merges. */
function tiltOf(term: Term | undefined): string {
  return term === "sp24" ? "tiltWrapper" : "tilt";
}

function eventLines(event: CaseEvent, holder: string, term: Term | undefined): string[] {
  if (event.kind === "add") return [`${holder}.addTile(Tile.create(${event.value}, ${event.cell.join(", ")}));`];
  if (event.kind === "move")
    return [`${holder}.move(${event.to.join(", ")}, ${holder}.tile(${event.from.join(", ")}));`];
  return [
    "new Model(new int[][] {",
    ...rowLines(event.board, "{}", INDENT),
    `}, ${afterTiles(term, 0, 0)}).${tiltOf(term)}(Side.${event.side});`,
  ];
}

function tiltLines(task: string, failure: Failure): string[] {
  const { term, startScore, bestScore = 0, events, expected } = failure;
  const call = (index: number): string => `model.${callText(task, failure, index).replace(/^tilt\b/, tiltOf(term))};`;
  const enact = (event: CaseEvent): string[] => eventLines(event, "model", term);
  return [
    `Model model = new Model(before, ${afterTiles(term, startScore, bestScore)});`,
    ...historyLines(failure, call, enact),
    "int scoreBefore = model.score();",
    ...(events?.at(-1) ?? []).flatMap(enact),
    `${expected.changed === undefined ? "" : "boolean changed = "}${call(-1)}`,
    "int gained = model.score() - scoreBefore;",
  ];
}

function outcomeLines({ expected }: Failure): string[] {
  const returned = expected.changed === undefined ? [] : [`check("returned", ${expected.changed}, changed);`];
  return [...returned, `check("score gained", ${expected.gained}, gained);`];
}

function boardLines({ expected }: Failure, holder: string): string[] {
  const size = expected.board.length;
  return [
    "int[][] after = {",
    ...rowLines(expected.board, "{}", INDENT),
    "};",
    `for (int row = 0; row < ${size}; row++) {`,
    `${INDENT}for (int col = 0; col < ${size}; col++) {`,
    `${INDENT}${INDENT}Tile tile = ${holder}.tile(col, row);`,
    `${INDENT}${INDENT}int value = tile == null ? 0 : tile.value();`,
    `${INDENT}${INDENT}check("cell (" + col + ", " + row + ")", after[${size - 1} - row][col], value);`,
    `${INDENT}}`,
    "}",
  ];
}

function perspectiveLines(holder: string): string[] {
  return [
    `// ${say("2048.test.perspective")}`,
    `${holder}.clear();`,
    `${holder}.addTile(Tile.create(2, 0, 0));`,
    `check("viewed from the north", true, ${holder}.tile(0, 0) != null);`,
  ];
}
