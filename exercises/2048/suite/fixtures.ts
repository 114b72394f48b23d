// Reads and writes the boards that a person writes out.

import type { JsonFile } from "../../../grader/common/json-file.js";
import type { AnsweredCase, Outcome, Rows, SideName, TaskId } from "../cases/case.js";
import { differs, fieldsOf } from "../cases/compare.js";
import { isFair } from "../cases/fair.js";
import { answer } from "./answer.js";

/** As `schemas/fixture.schema.json` describes it. */
interface FixtureFile {
  task: TaskId;
  board: Rows;
  startScore?: number;
  answer?: boolean;
  tilts?: { side: SideName; board?: Rows; gained?: number; changed?: boolean }[];
}

/** The reference gives the answers, and any that are written must agree. */
export async function readFixture(file: JsonFile<FixtureFile>): Promise<AnsweredCase> {
  const { task, board, startScore = 0, tilts = [] } = file.value;
  requireShape(file);

  const right = answer(task, { board, startScore, sides: tilts.map(({ side }) => side) });
  if (!isFair(task, right)) {
    throw file.errorAt(["board"], `${task} is never asked about a board that already holds 2048. Use smaller tiles.`);
  }
  requireAgreement(file, right.expected);
  return right;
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
