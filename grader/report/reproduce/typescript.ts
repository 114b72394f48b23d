import type { Failure } from "../../common/result.js";
import { plainLine } from "../../common/text.js";
import { rowLines } from "./rows.js";

/** A vitest file for the handout. It fails for the reported reason, and passes once the code is right on this case. */
export function typescriptTest(task: string, title: string, failure: Failure): string {
  const isTilt = failure.sides.length > 0;
  const body = [
    "const board = Board.fromRows([",
    ...rowLines(failure.board, "[]", "  "),
    "]);",
    ...(isTilt ? tiltLines(failure) : [`expect(${task}(board)).toBe(${failure.expected.answer});`]),
    ...(isTilt || changedBoard(failure) ? boardLines(failure, isTilt ? "model.board" : "board") : []),
    ...(isTilt ? outcomeLines(failure) : []),
    `expect(${isTilt ? "model.board" : "board"}.perspective).toBe(Side.NORTH);`,
  ];
  return [
    'import { expect, test } from "vitest";',
    'import { Board } from "../src/board.js";',
    `import { ${isTilt ? "Model" : task} } from "../src/model.js";`,
    'import { Side } from "../src/side.js";',
    "",
    `test(${JSON.stringify(plainLine(title, 100))}, () => {`,
    ...body.map((line) => `  ${line}`),
    "});",
  ].join("\n");
}

function changedBoard({ expected, actual }: Failure): boolean {
  return actual !== undefined && String(actual.board) !== String(expected.board);
}

function tiltLines({ sides, startScore }: Failure): string[] {
  return [
    "const model = new Model(board);",
    ...(startScore > 0 ? [`model.score = ${startScore};`] : []),
    ...sides.slice(0, -1).map((side) => `model.tilt(Side.${side});`),
    ...(sides.length > 1 ? ["const scoreBefore = model.score;"] : []),
    `const changed = model.tilt(Side.${sides.at(-1)});`,
  ];
}

function boardLines({ expected }: Failure, board: string): string[] {
  return [`expect(${board}.toRows()).toEqual([`, ...rowLines(expected.board, "[]", "  "), "]);"];
}

function outcomeLines({ sides, startScore, expected }: Failure): string[] {
  const score = sides.length > 1 ? `scoreBefore + ${expected.gained}` : startScore + Number(expected.gained);
  return [`expect(changed).toBe(${expected.changed});`, `expect(model.score).toBe(${score});`];
}
