// Moodle's offline grading worksheet, which goes back with its grades and comments filled in. Its headings and cells
// are in the teacher's language, so a column that has no English heading is found by its place.
import { stringify } from "csv-stringify/sync";
import type { Attention } from "../../contracts/result.js";
import { type Columns, HEADINGS } from "./columns.js";
import {
  cannotExcuse,
  type Destination,
  destinationOf,
  type Grade,
  noUpload,
  readMaximum,
  scoreText,
  type Target,
  withComment,
} from "./gradebook.js";
import { type Member, memberReader, type Roster, readCell } from "./member.js";
import { fromDateNumber, parseNumber } from "./numbers.js";
import { cellAt, columnOf, type Row, type Table, tidy } from "./table.js";

const PARTICIPANT = /^\D+(\d+)$/;
const ADDRESS = /^\S+@\S+$/;
const EXTENSION = /extension granted until:? (.+?)(?: - |$)/i;
const DRAFT = /^(draft|entwurf|brouillon|borrador|bozza|rascunho|concept|utkast|kladde|luonnos|черновик|草稿|下書き)/i;
const NO = /^(no|nein|non|não|nee|nej|nei|ei|nie|ne|нет|hayır|否|いいえ)$/i;
const GROUP = ["Gruppe", "Groupe", "Grupo", "Gruppo", "Groep", "Grupa", "Grupp"];
const DUE = ["Fälligkeitsdatum", "Date de remise", "Fecha de entrega", "Data de entrega", "Termine consegne"];
const OWN_COLUMN =
  /^(allow submissions from|cut-off date|marker|marking workflow state.*|online text|last modified \(grade\)|department|institution)$/i;

type Places = Record<"grade" | "maximum" | "scale" | "open" | "modified" | "feedback", number | undefined>;

/** In every language, "Last modified (submission)" and "Last modified (grade)" begin alike. */
export function timeColumns(headings: string[]): number[] {
  const stems = headings.map((heading) => /^(.+?) ?[(（]\D+[)）]$/.exec(tidy(heading))?.[1].toLowerCase());
  const pair = stems.flatMap((stem, column) =>
    stem && stems.filter((each) => each === stem).length === 2 ? [column] : [],
  );
  return pair.length === 2 && pair[0] >= 4 ? pair : [];
}

export function isMoodleSheet(columns: Columns): boolean {
  const { rows, headings } = columns.table;
  const id = idColumn(columns);
  const ids = rows.map((row) => cellAt(row, id)).filter(Boolean);
  const isEnglish = columns.has("Identifier") && columns.has("Last modified (grade)", "Maximum Grade");
  const isLaidOut = isEnglish || timeColumns(headings).length > 0 || columns.named.grade !== undefined;
  return isLaidOut && ids.filter((text) => PARTICIPANT.test(text)).length > ids.length / 2;
}

function idColumn(columns: Columns): number {
  return columns.forRole("id", ["Identifier"]) ?? columns.table.headings.findIndex(tidy);
}

export function readMoodleSheet(columns: Columns, target: Target): Roster {
  const { table } = columns;
  const id = columns.use(idColumn(columns));
  const places = findPlaces(columns);
  const { grade } = places;
  if (grade === undefined) {
    const advice = 'Name it in the configuration: "rosterColumns": { "grade": "...", "maximum": "..." }.';
    throw table.errorAt(table.headingLine, undefined, `The worksheet's column of grades was not found. ${advice}`);
  }
  const { read, submittedColumn = places.modified, dueColumn = columns.headed(DUE) } = memberReader(columns, id);
  const isTranslated = !columns.has("Identifier");
  const { name, address, status, group } = isTranslated
    ? translatedIdentity(columns, id, grade)
    : { status: columns.headed(["Status"]) };
  columns.expect((heading) => OWN_COLUMN.test(heading));

  const members = table.rows.flatMap((row) => {
    const [whole, number] = PARTICIPANT.exec(cellAt(row, id)) ?? [];
    if (whole === undefined) return [];
    const member = read(row);
    return {
      ...member,
      id: number,
      aliases: [...new Set([whole, ...member.aliases, cellAt(row, address)])].filter(Boolean),
      name: member.name ?? (cellAt(row, name) || undefined),
      group: member.group ?? (cellAt(row, group) || undefined),
      // A column "submitted" that staff have added need be filled only where Moodle's time is not to count.
      submittedAt: member.submittedAt ?? readCell(table, row, places.modified, fromDateNumber),
      dueAt: readCell(table, row, dueColumn, fromDateNumber),
      markedLate: /\blate\b/i.test(cellAt(row, status)),
      grantedUntil: EXTENSION.exec(cellAt(row, status))?.[1],
    };
  });
  const { gradebook, attention } = uploadTo(table, { ...places, grade }, target);
  attention.push(...drafts(members, status));
  return { kind: "moodle", table, members, submittedColumn, dueColumn, gradebook, attention };
}

/** The name follows the id, and the status follows the address. Blind marking leaves out both name and address. */
function translatedIdentity(
  columns: Columns,
  id: number,
  grade: number,
): Partial<Record<"name" | "address" | "status" | "group", number>> {
  const { rows } = columns.table;
  const address = [2, 3, 4].map((step) => id + step).find((at) => rows.some((row) => ADDRESS.test(cellAt(row, at))));
  const status = columns.headed(["Status"]) ?? (address ?? id) + 1;
  // Where the column before the grade is not the group, no harm is done: no work bears the name that it gives.
  const group = columns.headed(GROUP) ?? (grade - 1 > id + 1 && grade - 1 !== status ? grade - 1 : undefined);
  const found = { name: address === undefined ? undefined : id + 1, address, status, group };
  for (const column of Object.values(found)) columns.use(column);
  return found;
}

/** Moodle's order is: grade, maximum or scale, perhaps the workflow's state, whether it is open, the two times, comment. */
function findPlaces(columns: Columns): Places {
  const { rows, headings } = columns.table;
  const [modified, graded] = timeColumns(headings);
  const holds = (test: (cell: string) => boolean) => (column: number) =>
    rows.some((row) => test(row.cells[column] ?? ""));
  const isMaximum = holds((cell) => parseNumber(tidy(cell)) !== undefined);
  const isScale = holds((cell) => cell.trim().includes("\n"));

  const known = columns.forRole("grade", ["Grade"]);
  const candidates = known !== undefined ? [known + 1] : modified === undefined ? [] : [modified - 2, modified - 3];
  const limit = candidates.find((column) => isMaximum(column) || isScale(column));
  const isByPlace = limit !== undefined && modified !== undefined && !columns.has("Grade");
  const places = {
    grade: known ?? (limit === undefined ? undefined : limit - 1),
    maximum:
      columns.forRole("maximum", ["Maximum Grade"]) ?? (limit !== undefined && isMaximum(limit) ? limit : undefined),
    scale: columns.headed(["Scale"]) ?? (limit !== undefined && isScale(limit) ? limit : undefined),
    open: columns.headed(["Grade can be changed"]) ?? (isByPlace ? modified - 1 : undefined),
    modified: columnOf(headings, ["Last modified (submission)"]) ?? modified,
    feedback:
      columns.forRole("feedback", ["Feedback comments"]) ??
      (isByPlace && graded + 1 < headings.length && !isStaffColumn(headings[graded + 1]) ? graded + 1 : undefined),
  };
  for (const column of Object.values(places)) columns.use(column);
  if (isByPlace) columns.expect((_, column) => column > limit && column <= graded);
  return places;
}

function isStaffColumn(heading: string): boolean {
  return columnOf([heading], Object.values(HEADINGS).flat()) !== undefined;
}

function drafts(members: Member[], status: number | undefined): Attention[] {
  const message = (row: Row): string =>
    `Moodle has this work as "${cellAt(row, status)}". It was graded like the rest; an override can set another score.`;
  return members
    .filter(({ row }) => DRAFT.test(cellAt(row, status)))
    .map(({ id, row }) => ({ id, kind: "draft", message: message(row) }));
}

function uploadTo(table: Table, places: Places & { grade: number }, target: Target): Destination {
  const { grade, maximum, scale, open, feedback } = places;
  if (scale !== undefined && maximum === undefined) {
    const advice = 'Set its grade type to "Point", and download the worksheet again.';
    return noUpload(`The assignment is graded on a scale, and Moodle takes only that scale's words. ${advice}`);
  }
  const first = table.rows.find((row) => !["", "-"].includes(cellAt(row, maximum)));
  const written = first ? cellAt(first, maximum) : "";
  const most = first && readMaximum(table, first.line, maximum, written);
  if (most === undefined && target.scaleTo === undefined) {
    const advice = 'Name its column under "rosterColumns" as "maximum", or set "scaleTo" in the configuration.';
    return noUpload(`The worksheet's maximum grade was not found, and Moodle skips any grade above it. ${advice}`);
  }

  const filled = ({ member, row }: Grade): string[] => {
    const score = scoreText(row, most || undefined);
    const cells = member.row.cells.with(grade, /,\d*$/.test(written) ? score.replace(".", ",") : score);
    return feedback === undefined ? cells : cells.with(feedback, withComment(cells[feedback], row));
  };
  return destinationOf(
    {
      system: "Moodle",
      column: tidy(table.headings[grade]),
      maximum: most,
      aboveMaximum: `Moodle takes at most ${most}, so that stands in the upload.`,
      obstacle: (each) =>
        cannotExcuse("Moodle", each) ??
        (NO.test(cellAt(each.member.row, open)) ? "The grade is locked in Moodle." : undefined),
      render: (grades) => stringify([table.headings, ...grades.map(filled)], { bom: table.hasByteOrderMark }),
    },
    target,
  );
}
