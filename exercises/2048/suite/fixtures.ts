// Reads and writes the boards that a person writes out.

import type { JsonFile } from "../../../grader/files/json-file.js";
import type { AnsweredCase, Case, Outcome, Rows, SideName, TaskId } from "../cases/case.js";
import { differs, fieldsOf } from "../cases/compare.js";
import { isFair, WINNING_TILE } from "../cases/fair.js";
import { answer } from "./answer.js";

/** As `schemas/fixture.schema.json` describes it. */
export interface FixtureFile {
  task: TaskId;
  board: Rows;
  startScore?: number;
  answer?: boolean;
  tilts?: { side: SideName; board?: Rows; gained?: number; changed?: boolean }[];
}

/** The reference gives the answers, and any that are written must agree. */
export async function readFixture(
  file: JsonFile<FixtureFile>,
  answerOf = answer,
  winningTile = WINNING_TILE,
): Promise<AnsweredCase> {
  const { task, board } = file.value;
  requireShape(file);

  const right = answerOf(task, questionIn(file.value));
  if (!isFair(task, right, winningTile)) {
    const tile = board.flat().some((value) => value > winningTile) ? `a tile above ${winningTile}` : winningTile;
    throw file.errorAt(
      ["board"],
      `${task} is never asked about a board that already holds ${tile}. Use smaller tiles.`,
    );
  }
  requireAgreement(file, right.expected);
  return right;
}

export function questionIn({ board, startScore = 0, tilts = [] }: FixtureFile): Case {
  return { board, startScore, sides: tilts.map(({ side }) => side) };
}

export function writeFixture(
  task: TaskId,
  { board, startScore, sides, expected }: AnsweredCase,
): Omit<FixtureFile, "task"> {
  if (task !== "tilt") return { board, answer: expected[0].answer === true };
  const tilts = expected.map(({ board, gained, changed }, step) => ({
    side: sides[step],
    board,
    gained: Number(gained),
    changed: changed === true,
  }));
  return { board, startScore, tilts };
}

function requireShape({ value, errorAt }: JsonFile<FixtureFile>): void {
  const size = value.board.length;
  const uneven = value.board.findIndex((values) => values.length !== size);
  if (uneven !== -1) {
    throw errorAt(["board", uneven], `A board is square: with ${size} rows, give each row ${size} cells.`);
  }
  const [needed, unwanted] = value.task === "tilt" ? (["tilts", "answer"] as const) : (["answer", "tilts"] as const);
  if (value[unwanted] !== undefined) throw errorAt([unwanted], `A fixture for ${value.task} has "${needed}" instead.`);
  if (value.task === "tilt" && value.tilts === undefined) {
    throw errorAt([], '"tilts" is missing. List the tilts there, such as [{ "side": "NORTH" }].');
  }
}

function requireAgreement({ value, errorAt }: JsonFile<FixtureFile>, right: Outcome[]): void {
  const written: Outcome[] = (value.tilts ?? [value]).map((outcome, step) => ({ ...right[step], ...outcome }));
  written.forEach((outcome, step) => {
    const field = fieldsOf(value.task).find((name) => differs(name, right[step], outcome));
    if (field === undefined) return;
    const [found, wanted] = [outcome, right[step]].map((source) => JSON.stringify(source[field]));
    throw errorAt(
      value.tilts ? ["tilts", step, field] : [field],
      `This contradicts the reference: it says ${found}, but the rules give ${wanted}. Correct the fixture.`,
    );
  });
}
