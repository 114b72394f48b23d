// Brightspace's grade export, and the file that it imports.
import { stringify } from "csv-stringify/sync";
import type { Columns } from "./columns.js";
import {
  type Assignment,
  cannotExcuse,
  chooseAssignment,
  type Destination,
  destinationOf,
  noUpload,
  readMaximum,
  replacedGrades,
  scoreText,
  type Target,
} from "./gradebook.js";
import type { Member, Roster } from "./member.js";
import { cellAt, columnOf, type Table, tidy } from "./table.js";

/** Such as `Lab 1 Points Grade <Numeric MaxPoints:100 Weight:10>`. The import's heading is the part before `<`. */
const GRADE_ITEM = /^(?<bare>(?<title>.+) Points Grade)(?: ?<(?<details>.*)>)?$/i;
const MAXIMUM = /Max ?Points: ?([\d.,]+)/i;
const END_OF_LINE = "End-of-Line Indicator";
const KEYS = ["OrgDefinedId", "Username"];
const OWN_COLUMN = /(points|weighted|text) grade|(grade|scheme) symbol|numerator|denominator|^end.of.line indicator$/i;

type GradeItem = Assignment & { bare: string; points: string };

export function isBrightspaceSheet(columns: Columns): boolean {
  return columns.has(...KEYS) && columns.has("OrgDefinedId", END_OF_LINE);
}

/** Its students are read as those of a plain roster. A class list, which has no grade item, gives no upload. */
export function withBrightspaceUpload(plain: Roster, columns: Columns, target: Target): Roster {
  const roster = { ...plain, members: plain.members.map(withoutHashes) };
  const items = roster.table.headings.map(tidy).flatMap((heading, column): GradeItem[] => {
    const { bare, title, details = "" } = GRADE_ITEM.exec(heading)?.groups ?? {};
    return bare ? [{ column, heading, title, bare, points: MAXIMUM.exec(details)?.[1] ?? "" }] : [];
  });
  const choice = chooseAssignment(items, columns, target);
  columns.expect((heading) => OWN_COLUMN.test(heading));
  if (choice.kind === "unclear") return { ...roster, ...noUpload(choice.problem) };
  if (choice.kind === "none") {
    const reason = 'The roster has no grade item. Export the assignment\'s from Grades, with "Points grade" ticked.';
    return columns.has(END_OF_LINE) ? { ...roster, ...noUpload(reason) } : roster;
  }
  const { gradebook, attention } = uploadTo(roster.table, choice.assignment, target);
  return {
    ...roster,
    gradebook,
    attention: gradebook ? [...attention, ...replacedGrades(choice, roster.members)] : attention,
  };
}

/** The export puts `#` before each id, even an empty one. That form stays an alias, for overrides copied from it. */
function withoutHashes(member: Member): Member {
  const written = [member.id, ...member.aliases].filter((id) => id !== "#");
  const [id = member.id, ...aliases] = new Set([...written.map((each) => each.replace(/^#/, "")), ...written]);
  return { ...member, id, aliases };
}

function uploadTo(table: Table, { column, bare, points }: GradeItem, target: Target): Destination {
  const keys = KEYS.filter((name) => columnOf(table.headings, [name]) !== undefined);
  const keysOf = ({ row }: Member): string[] => keys.map((name) => cellAt(row, columnOf(table.headings, [name])));
  const maximum = readMaximum(table, table.headingLine, column, points);
  return destinationOf(
    {
      system: "Brightspace",
      column: bare,
      maximum,
      aboveMaximum: `Brightspace cuts it to ${maximum}, unless the grade item may exceed its maximum.`,
      caution: "Brightspace publishes an imported grade to the student at once, if its item belongs to an assignment.",
      obstacle: (grade) => cannotExcuse("Brightspace", grade),
      render: (grades) => {
        const records = grades.map(({ member, row }) => [...keysOf(member), scoreText(row), "#"]);
        return stringify([[...keys, bare, END_OF_LINE], ...records], { bom: table.hasByteOrderMark });
      },
    },
    target,
  );
}
