import { readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { AnsweredCase, Outcome, Rows, SideName, TaskId } from "../../skeleton/checks/case.js";
import { differs, fieldsOf } from "../../skeleton/checks/compare.js";
import { isFair } from "../common/fair.js";
import { type JsonFile, readJsonFile } from "../common/json-file.js";
import { compareText } from "../common/text.js";
import { answer } from "./answer.js";

/** As `schemas/fixture.schema.json` describes it. */
interface FixtureFile {
  task: TaskId;
  check?: string;
  board: Rows;
  startScore?: number;
  answer?: boolean;
  tilts?: { side: SideName; board?: Rows; gained?: number; changed?: boolean }[];
}

/** A board that a person wrote out. The reference gives its answers, and any that are written must agree. */
export interface Fixture {
  /** The task and the file's name, such as `tilt/three-in-a-column`. */
  id: string;
  task: TaskId;
  check?: string;
  case: AnsweredCase;
  file: JsonFile<unknown>;
}

/** Reads one fixture, or all that are in a folder and below it, and refuses any that contradicts the reference. */
export function readFixtures(path: string): Fixture[] {
  return [...fixtureFilesIn(path)].map(readFixture);
}

export function* fixtureFilesIn(path: string): Generator<string> {
  if (!statSync(path).isDirectory()) return yield path;
  const entries = readdirSync(path, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith(".") && (entry.isDirectory() || /\.jsonc?$/i.test(entry.name)))
    .sort((a, b) => compareText(a.name, b.name));
  for (const { name } of entries) yield* fixtureFilesIn(join(path, name));
}

function readFixture(path: string): Fixture {
  const file = readJsonFile<FixtureFile>(path, "fixture");
  const { task, check, board, startScore = 0, tilts = [] } = file.value;
  requireShape(file);

  const right = answer(task, { board, startScore, sides: tilts.map(({ side }) => side) });
  if (!isFair(task, right)) {
    throw file.errorAt(["board"], `${task} is never asked about a board that already holds 2048. Use smaller tiles.`);
  }
  requireAgreement(file, right.expected);
  return { id: `${task}/${basename(path, extname(path))}`, task, check, case: right, file };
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
