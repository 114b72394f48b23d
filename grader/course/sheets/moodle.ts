// Moodle's offline grading worksheet, which goes back with its grades and comments filled in.
import { stringify } from "csv-stringify/sync";
import type { ResultRow } from "../../common/result.js";
import { finalOf } from "../scale.js";
import { findColumn, type Grade, type Gradebook, HEADINGS, memberReader, type Named, type Roster } from "./member.js";
import { parseNumber } from "./numbers.js";
import { cellAt, columnOf, type Table, tidy } from "./table.js";

const PARTICIPANT = /^\D+(\d+)$/;
const EXTENSION = /extension granted until:? (.+?)(?: - |$)/i;
const GROUP = ["Gruppe", "Groupe", "Grupo", "Gruppo", "Groep", "Grupa", "Grupp"];
const OUR_COMMENT = "Autograder:";

type Columns = Record<"grade" | "maximum" | "open" | "submitted" | "feedback", number | undefined>;

/** Headings are translated, but in every language "Last modified (submission)" and "(grade)" begin alike. */
export function timeColumns(headings: string[]): number[] {
  const stems = headings.map((heading) => /^(.+?) ?[(（]\D+[)）]$/.exec(tidy(heading))?.[1].toLowerCase());
  const pair = stems.flatMap((stem, column) =>
    stem && stems.filter((each) => each === stem).length === 2 ? [column] : [],
  );
  return pair.length === 2 && pair[0] >= 4 ? pair : [];
}

export function isMoodleSheet(table: Table, named: Named): boolean {
  const id = idColumn(table, named);
  const ids = table.rows.map((row) => cellAt(row, id)).filter(Boolean);
  const isEnglish = [["Identifier"], ["Last modified (grade)", "Maximum Grade"]].every(
    (names) => columnOf(table.headings, names) !== undefined,
  );
  const isLaidOut = isEnglish || timeColumns(table.headings).length > 0 || named.grade !== undefined;
  return isLaidOut && ids.filter((text) => PARTICIPANT.test(text)).length > ids.length / 2;
}

function idColumn(table: Table, named: Named): number {
  return findColumn(table, named, "id", ["Identifier"]) ?? table.headings.findIndex(tidy);
}

export function readMoodleSheet(table: Table, named: Named): Roster {
  const id = idColumn(table, named);
  const columns = findColumns(table, named);
  const status = columnOf(table.headings, ["Status"]);
  const read = memberReader(table, named, id);
  const isTranslated = columnOf(table.headings, ["Identifier"]) === undefined;
  const group = isTranslated ? translatedGroupColumn(table, id, columns) : undefined;
  const members = table.rows.flatMap((row) => {
    const [whole, number] = PARTICIPANT.exec(cellAt(row, id)) ?? [];
    if (whole === undefined) return [];
    const member = read(row);
    const addresses = row.cells
      .slice(id, id + 5)
      .map(tidy)
      .filter((cell) => /^\S+@\S+$/.test(cell));
    return {
      ...member,
      id: number,
      aliases: [...new Set([whole, ...member.aliases, ...addresses])],
      name: member.name ?? (isTranslated && addresses.length > 0 ? cellAt(row, id + 1) : undefined),
      group: member.group ?? (cellAt(row, group) || undefined),
      submittedAt: cellAt(row, columns.submitted).replace(/^-$/, "") || undefined,
      markedLate: /\blate\b/i.test(cellAt(row, status)),
      grantedUntil: EXTENSION.exec(cellAt(row, status))?.[1],
    };
  });
  return {
    kind: "moodle",
    table,
    members,
    attention: [],
    submittedColumn: columns.submitted,
    gradebook: gradebookOf(table, columns),
  };
}

/** Else the column before the grade. Where that is the status no harm is done, since no work bears its name. */
function translatedGroupColumn({ headings }: Table, id: number, { grade = 0 }: Columns): number | undefined {
  return columnOf(headings, GROUP) ?? (grade - 1 > id + 1 ? grade - 1 : undefined);
}

function findColumns(table: Table, named: Named): Columns {
  const [submitted, graded] = timeColumns(table.headings);
  const isNumeric = (column: number): boolean =>
    table.rows.some((row) => parseNumber(cellAt(row, column)) !== undefined);
  const byPlace = (column: number): number | undefined =>
    graded !== undefined && isNumeric(submitted - 2) && column < table.headings.length ? column : undefined;
  const isEnglish = columnOf(table.headings, ["Grade"]) !== undefined;
  return {
    grade: findColumn(table, named, "grade", ["Grade"]) ?? byPlace(submitted - 3),
    maximum: findColumn(table, named, "maximum", ["Maximum Grade"]) ?? byPlace(submitted - 2),
    open: columnOf(table.headings, ["Grade can be changed"]),
    submitted: findColumn(table, named, "submitted", HEADINGS.submitted) ?? submitted,
    feedback:
      findColumn(table, named, "feedback", ["Feedback comments"]) ?? (isEnglish ? undefined : byPlace(graded + 1)),
  };
}

function gradebookOf(table: Table, { grade, maximum, open, feedback }: Columns): Gradebook {
  if (grade === undefined) {
    const advice = 'Name it in the configuration: "rosterColumns": { "grade": "..." }.';
    throw table.errorAt(table.headingLine, undefined, `The worksheet's column of grades was not found. ${advice}`);
  }
  const first = table.rows.find((row) => !["", "-"].includes(cellAt(row, maximum)));
  const written = first ? cellAt(first, maximum) : "";
  const most = parseNumber(written);
  if (first && most === undefined)
    throw table.errorAt(first.line, maximum, `"${written}" is not a number of points. Write it as 100 or 12.5.`);

  const filled = ({ member, row }: Grade): string[] => {
    const score = Math.min(Number(finalOf(row).score), most ?? Number.POSITIVE_INFINITY).toFixed(2);
    const cells = member.row.cells.with(grade, /,\d*$/.test(written) ? score.replace(".", ",") : score);
    return feedback === undefined ? cells : cells.with(feedback, withComment(cells[feedback], row));
  };
  return {
    column: tidy(table.headings[grade]),
    maximum: most || undefined,
    isCapped: true,
    obstacle: ({ member, row }) => {
      if (row.adjusted?.excused) return "Moodle's worksheet cannot excuse a student; do that in its gradebook.";
      return /^no$/i.test(cellAt(member.row, open)) ? "The grade is locked in Moodle." : undefined;
    },
    render: (grades) => stringify([table.headings, ...grades.map(filled)], { bom: table.hasByteOrderMark }),
  };
}

/** What staff wrote stays, and a comment from an earlier upload is replaced. Moodle reads the cell as HTML. */
function withComment(existing: string, row: ResultRow): string {
  const tasks = row.tasks.map(({ id, score, maxScore }) => `${id} ${score ?? "-"}/${maxScore}`).join(", ");
  const ours = [OUR_COMMENT, row.reason ?? `${tasks}.`, ...(row.adjusted?.reasons ?? [])].join(" ");
  const escaped = ours.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `${existing.replace(new RegExp(`${OUR_COMMENT}.*`), "").trim()} ${escaped}`.trim();
}
