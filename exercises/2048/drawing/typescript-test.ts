import { plainLine } from "../../../grader/common/text.js";
import type { CaseEvent } from "../cases/case.js";
import type { Failure } from "../cases/failure.js";
import { historyLines, rowLines } from "./test-lines.js";

/** A vitest file for the handout. It fails for the reported reason, and passes once the code is right on this case. */
export function typescriptTest(task: string, title: string, failure: Failure): string {
  const isTilt = failure.sides.length > 0;
  const body = [
    "const board = Board.fromRows([",
    ...rowLines(failure.board, "[]", "  "),
    "]);",
    ...(isTilt ? tiltLines(failure) : predicateLines(task, failure)),
    ...(isTilt || changedBoard(failure) ? boardLines(failure, isTilt ? "model.board" : "board") : []),
    ...(isTilt ? outcomeLines(failure) : []),
    `expect(${isTilt ? "model.board" : "board"}.perspective).toBe(Side.NORTH);`,
  ];
  return [
    'import { expect, test } from "vitest";',
    'import { Board } from "../src/board.js";',
    `import { ${isTilt ? "Model" : task} } from "../src/model.js";`,
    'import { Side } from "../src/side.js";',
    ...(failure.events?.flat().some(({ kind }) => kind === "add") ? ['import { Tile } from "../src/tile.js";'] : []),
    "",
    `test(${JSON.stringify(plainLine(title, 100))}, () => {`,
    ...body.map((line) => `  ${line}`),
    "});",
  ].join("\n");
}

function changedBoard({ expected, actual }: Failure): boolean {
  return actual !== undefined && String(actual.board) !== String(expected.board);
}

function predicateLines(task: string, failure: Failure): string[] {
  const enact = (event: CaseEvent): string[] => eventLines(event, "board");
  return [
    ...historyLines(failure, () => `${task}(board);`, enact),
    ...(failure.events?.at(-1) ?? []).flatMap(enact),
    `expect(${task}(board)).toBe(${failure.expected.answer});`,
  ];
}

function tiltLines(failure: Failure): string[] {
  const { sides, startScore, events } = failure;
  const enact = (event: CaseEvent): string[] => eventLines(event, "model.board");
  return [
    "const model = new Model(board);",
    ...(startScore > 0 ? [`model.score = ${startScore};`] : []),
    ...historyLines(failure, (call) => `model.tilt(Side.${sides[call]});`, enact),
    ...(sides.length > 1 ? ["const scoreBefore = model.score;"] : []),
    ...(events?.at(-1) ?? []).flatMap(enact),
    `const changed = model.tilt(Side.${sides.at(-1)});`,
  ];
}

function eventLines(event: CaseEvent, board: string): string[] {
  if (event.kind === "add") return [`${board}.addTile(new Tile(${event.value}, ${event.cell.join(", ")}));`];
  if (event.kind === "move")
    return [`${board}.move(${event.to.join(", ")}, ${board}.tile(${event.from.join(", ")})!);`];
  return ["new Model(Board.fromRows([", ...rowLines(event.board, "[]", "  "), `])).tilt(Side.${event.side});`];
}

function boardLines({ expected }: Failure, board: string): string[] {
  return [`expect(${board}.toRows()).toEqual([`, ...rowLines(expected.board, "[]", "  "), "]);"];
}

function outcomeLines({ sides, startScore, expected }: Failure): string[] {
  const score = sides.length > 1 ? `scoreBefore + ${expected.gained}` : startScore + Number(expected.gained);
  return [`expect(changed).toBe(${expected.changed});`, `expect(model.score).toBe(${score});`];
}
