// Canvas's gradebook export, and the file that its gradebook imports.
import { stringify } from "csv-stringify/sync";
import { finalOf } from "../scale.js";
import { type Grade, type Gradebook, memberReader, type Named, type Roster } from "./member.js";
import { parseNumber } from "./numbers.js";
import { cellAt, columnOf, headingKey, type Row, type Table, tidy } from "./table.js";

const TITLE = "2048";
const ASSIGNMENT = /^(?<title>.*?) ?[(（](?<id>\d+)[)）]$/;
const POINTS_POSSIBLE = "    Points Possible";

export function isCanvasSheet({ headings }: Table): boolean {
  const has = (...names: string[]): boolean => columnOf(headings, names) !== undefined;
  const isTelling = has("SIS User ID", "SIS Login ID") || headings.some((heading) => ASSIGNMENT.test(tidy(heading)));
  return (
    has("ID") &&
    has("Student", "LastName") &&
    (isTelling || headings.slice(0, 3).map(headingKey).join() === "student,id,section")
  );
}

export function readCanvasSheet(table: Table, named: Named): Roster {
  const id = Number(columnOf(table.headings, ["ID"]));
  const column = assignmentColumn(table, named.grade);
  const read = memberReader(table, named, id);
  const members = table.rows
    .filter((row) => cellAt(row, id) !== "")
    .map((row) => ({ ...read(row), excused: /^ex$/i.test(cellAt(row, column)) }))
    .filter(({ name }) => !/^(student, test|test student)$/i.test(name ?? ""));
  return { kind: "canvas", table, members, attention: [], gradebook: gradebookOf(table, column) };
}

/** Undefined where the gradebook has no assignment yet, and Canvas will make one. */
function assignmentColumn(table: Table, wanted: string | undefined): number | undefined {
  const assignments = table.headings.flatMap((cell, column) => {
    const heading = tidy(cell);
    const parts = ASSIGNMENT.exec(heading)?.groups;
    return parts ? [{ column, heading, title: parts.title, id: parts.id }] : [];
  });
  const fitting = assignments.filter(({ heading, title, id }) =>
    wanted === undefined
      ? assignments.length === 1 || title.includes(TITLE)
      : [heading, title, id].some((name) => name.toLowerCase() === tidy(wanted).toLowerCase()),
  );
  if (fitting.length === 1 || (assignments.length === 0 && wanted === undefined)) return fitting[0]?.column;
  const choices = (fitting.length > 0 ? fitting : assignments).map(({ heading }) => `"${heading}"`).join(", ");
  const problem =
    wanted === undefined || fitting.length > 0 ? "Which assignment is this?" : `There is no assignment "${wanted}".`;
  const advice = choices
    ? `Give --assignment with one of ${choices}.`
    : "Create it in Canvas, and export the gradebook again.";
  throw table.errorAt(table.headingLine, undefined, `${problem} ${advice}`);
}

function gradebookOf(table: Table, column: number | undefined): Gradebook {
  const points = table.rows.find(({ cells }) => cells.some((cell) => headingKey(cell) === "pointspossible"));
  const written = points ? cellAt(points, column) : "";
  const maximum = parseNumber(written);
  if (points && written !== "" && maximum === undefined) {
    throw table.errorAt(points.line, column, `"${written}" is not a number of points. Write it as 100 or 12.5.`);
  }
  const heading = column === undefined ? TITLE : tidy(table.headings[column]);
  const identity = identityColumns(table.headings);
  const render = (grades: Grade[]): string => {
    // That row would set the assignment's points, so it is only for a new one.
    const isNew = column === undefined && grades.length > 0;
    const pointsRow = isNew
      ? [[POINTS_POSSIBLE, ...identity.slice(1).map(() => ""), finalOf(grades[0].row).maxScore]]
      : [];
    const records = grades.map(({ member, row }) => [
      ...identity.map(({ name, read }) => (name === "ID" ? member.id : read(member.row))),
      row.adjusted?.excused ? "EX" : finalOf(row).score?.toFixed(2),
    ]);
    return stringify([[...identity.map(({ name }) => name), heading], ...pointsRow, ...records], {
      bom: table.hasByteOrderMark,
    });
  };
  return { column: heading, maximum: maximum || undefined, obstacle: () => undefined, render };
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
