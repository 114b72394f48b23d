// Canvas's gradebook export, and the file that its gradebook imports.
import { stringify } from "csv-stringify/sync";
import { finalOf } from "../scale.js";
import type { Columns } from "./columns.js";
import {
  type Assignment,
  chooseAssignment,
  type Destination,
  destinationOf,
  type Grade,
  readMaximum,
  replacedGrades,
  scoreText,
  type Target,
} from "./gradebook.js";
import { memberReader, type Roster } from "./member.js";
import { cellAt, columnOf, headingKey, type Row, type Table, tidy } from "./table.js";

const ASSIGNMENT = /^(?<title>.*?) ?[(（](?<id>\d+)[)）]$/;
const OWN_COLUMN = /(current|final|override) (score|points|grade|status)$|^root account$/i;
const POINTS_POSSIBLE = "    Points Possible";

export function isCanvasSheet(columns: Columns): boolean {
  const { headings } = columns.table;
  const isTelling =
    columns.has("SIS User ID", "SIS Login ID") ||
    assignmentsIn(headings).length > 0 ||
    headings.slice(0, 3).map(headingKey).join() === "student,id,section";
  return columns.has("ID") && columns.has("Student", "LastName") && isTelling;
}

export function readCanvasSheet(columns: Columns, target: Target): Roster {
  const { table } = columns;
  const id = Number(columnOf(table.headings, ["ID"]));
  const { read, ...timeColumns } = memberReader(columns, id);
  const choice = chooseAssignment(assignmentsIn(table.headings), columns, target);
  if (choice.kind === "unclear") throw table.errorAt(table.headingLine, undefined, choice.problem);
  const assignment = choice.kind === "chosen" ? choice.assignment : undefined;
  const members = table.rows
    .filter((row) => cellAt(row, id) !== "")
    .map(read)
    .filter(({ name }) => !/^(student, test|test student)$/i.test(name ?? ""))
    .map((member) => ({ ...member, excused: member.excused || /^ex$/i.test(cellAt(member.row, assignment?.column)) }));
  const points = table.rows.find(({ cells }) => cells.some((cell) => headingKey(cell) === "pointspossible"));
  columns.expect((heading, column) => OWN_COLUMN.test(heading) || points?.cells[column] === "(read only)");

  const { gradebook, attention } = uploadTo(table, assignment, points, target);
  if (gradebook) attention.push(...replacedGrades(choice, members));
  return { kind: "canvas", table, members, ...timeColumns, gradebook, attention };
}

function assignmentsIn(headings: string[]): Assignment[] {
  return headings.map(tidy).flatMap((heading, column) => {
    const parts = ASSIGNMENT.exec(heading)?.groups;
    return parts ? [{ column, heading, title: parts.title, id: parts.id }] : [];
  });
}

/** Where the gradebook has no assignment yet, the upload makes one. */
function uploadTo(
  table: Table,
  assignment: Assignment | undefined,
  points: Row | undefined,
  target: Target,
): Destination {
  const heading = assignment?.heading ?? target.title;
  const identity = identityColumns(table.headings);
  const render = (grades: Grade[]): string => {
    // That row would set the assignment's points, so it is only for a new one.
    const isNew = assignment === undefined && grades.length > 0;
    const pointsRow = isNew
      ? [[POINTS_POSSIBLE, ...identity.slice(1).map(() => ""), finalOf(grades[0].row).maxScore]]
      : [];
    const records = grades.map(({ member, row }) => [
      ...identity.map(({ name, read }) => (name === "ID" ? member.id : read(member.row))),
      finalOf(row).excused ? "EX" : scoreText(row),
    ]);
    return stringify([[...identity.map(({ name }) => name), heading], ...pointsRow, ...records], {
      bom: table.hasByteOrderMark,
    });
  };
  const gradebook = { system: "Canvas", column: heading, obstacle: () => undefined, render };
  if (assignment === undefined) return { gradebook, attention: [] };
  const maximum = points && readMaximum(table, points.line, assignment.column, cellAt(points, assignment.column));
  return destinationOf({ ...gradebook, maximum }, target);
}

/** In the order that the import insists on. It takes no SIS User ID without a SIS Login ID. */
function identityColumns(headings: string[]): { name: string; read: (row: Row) => string }[] {
  const cell = (row: Row, name: string): string => cellAt(row, columnOf(headings, [name]));
  const has = (name: string): boolean => columnOf(headings, [name]) !== undefined;
  const sis = has("SIS Login ID") ? ["SIS User ID", "SIS Login ID"].filter(has) : [];
  return [
    {
      name: "Student",
      read: (row) => (has("Student") ? cell(row, "Student") : `${cell(row, "LastName")}, ${cell(row, "FirstName")}`),
    },
    ...["ID", ...sis, "Section"].map((name) => ({ name, read: (row: Row) => cell(row, name) })),
  ];
}
