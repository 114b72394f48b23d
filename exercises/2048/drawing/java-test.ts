import type { CaseEvent, Field } from "../cases/case.js";
import { differs } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { say } from "../messages/index.js";
import { historyLines, rowLines } from "./test-lines.js";

const INDENT = "    ";

/** A class with a main method, so that it needs no test library. It uses only what every `Model` has. */
export function javaTest(task: string, failure: Failure): string {
  const { board, sides, expected, actual } = failure;
  const isWrong = (field: Field): boolean => actual !== undefined && differs(field, expected, actual);
  const holder = sides.length > 0 ? "model" : "board";
  const checksBoard = sides.length > 0 || isWrong("board");
  const body = [
    // A move onto a different tile is refused by an `assert`, and Java skips those unless it is told otherwise.
    ...(actual === undefined ? ["Debug.class.getClassLoader().setDefaultAssertionStatus(true);"] : []),
    "int[][] before = {",
    ...rowLines(board, "{}", INDENT),
    "};",
    ...(sides.length > 0 ? tiltLines(failure) : predicateLines(task, failure)),
    // Cells can be read only through the perspective, so on a board that is left turned they would mislead.
    ...(isWrong("perspective") ? perspectiveLines(holder) : checksBoard ? boardLines(failure, holder) : []),
    ...(sides.length > 0 ? outcomeLines(failure) : []),
    'System.out.println("Passed.");',
  ];
  return [
    "package game2048;",
    "",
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

function predicateLines(task: string, failure: Failure): string[] {
  const enact = (event: CaseEvent): string[] => eventLines(event, "board");
  return [
    "Board board = new Board(before, 0);",
    ...historyLines(failure, () => `Model.${task}(board);`, enact),
    ...(failure.events?.at(-1) ?? []).flatMap(enact),
    `check("${task}", ${failure.expected.answer}, Model.${task}(board));`,
  ];
}

function eventLines(event: CaseEvent, holder: string): string[] {
  if (event.kind === "add") return [`${holder}.addTile(Tile.create(${event.value}, ${event.cell.join(", ")}));`];
  if (event.kind === "move")
    return [`${holder}.move(${event.to.join(", ")}, ${holder}.tile(${event.from.join(", ")}));`];
  return [
    "new Model(new int[][] {",
    ...rowLines(event.board, "{}", INDENT),
    `}, 0, 0, false).tilt(Side.${event.side});`,
  ];
}

function tiltLines(failure: Failure): string[] {
  const { sides, startScore, bestScore = 0, events } = failure;
  const enact = (event: CaseEvent): string[] => eventLines(event, "model");
  return [
    `Model model = new Model(before, ${startScore}, ${bestScore}, false);`,
    ...historyLines(failure, (call) => `model.tilt(Side.${sides[call]});`, enact),
    "int scoreBefore = model.score();",
    ...(events?.at(-1) ?? []).flatMap(enact),
    `boolean changed = model.tilt(Side.${sides.at(-1)});`,
    "int gained = model.score() - scoreBefore;",
  ];
}

function outcomeLines({ expected }: Failure): string[] {
  return [`check("returned", ${expected.changed}, changed);`, `check("score gained", ${expected.gained}, gained);`];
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
