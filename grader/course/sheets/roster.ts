// Recognises which kind of roster a file is, and reads it.
import { UsageError } from "../../common/errors.js";
import { groupBy } from "../../common/group-by.js";
import type { Settings } from "../../suite/config.js";
import { isBlackboardSheet, withBlackboardUpload } from "./blackboard.js";
import { isBrightspaceSheet, withBrightspaceUpload } from "./brightspace.js";
import { isCanvasSheet, readCanvasSheet } from "./canvas.js";
import { Columns, HEADINGS } from "./columns.js";
import type { Target } from "./gradebook.js";
import { type Member, memberReader, type Roster } from "./member.js";
import { isMoodleSheet, readMoodleSheet, timeColumns } from "./moodle.js";
import { cellAt, headingKey, readTable, tidy } from "./table.js";
import { unusedAllowances } from "./unused-times.js";

export const NO_ASSIGNMENTS =
  "--assignment names a column of a Canvas, Blackboard or Brightspace gradebook. Give that export with --roster.";

/** How a last row of sums begins. */
const TOTALS = /^((grand )?totals?|average):?$/i;

/** What two rows of one student must agree on, with its name in a message. */
const SINGLE = {
  name: "name",
  group: "group",
  submittedAt: "time",
  dueAt: "due date",
  slipDays: "number of slip days",
};

/** A plain list of students, or the gradebook of Canvas, Moodle, Blackboard or Brightspace. */
export async function readRoster(
  path: string,
  settings: Settings = {},
  assignment?: string,
  title = "",
): Promise<Roster> {
  const { ignore: _, ...named } = settings.rosterColumns ?? {};
  const known = new Set([...Object.values(HEADINGS).flat(), ...Object.values(named)].map(headingKey));
  const weigh = (headings: string[]): number =>
    new Set(headings.map(headingKey).filter((key) => known.has(key))).size + timeColumns(headings).length;
  const table = await readTable(path, weigh, settings.encodings?.sheets);
  const columns = new Columns(table, settings.rosterColumns);
  const roster = readKind(columns, { assignment, title, scaleTo: settings.scaleTo });
  if (roster.members.length === 0)
    throw table.errorAt(table.headingLine, undefined, "There is no student below these headings. Check the file.");
  const attention = [
    ...table.attention,
    ...roster.attention,
    ...columns.unused(),
    ...unusedAllowances(roster, settings.late),
  ];
  return { ...roster, members: withoutRepeats(roster), attention };
}

function readKind(columns: Columns, target: Target): Roster {
  if (isCanvasSheet(columns)) return readCanvasSheet(columns, target);
  if (isBlackboardSheet(columns)) return withBlackboardUpload(readPlain(columns), columns, target);
  if (isBrightspaceSheet(columns)) return withBrightspaceUpload(readPlain(columns), columns, target);
  if (target.assignment !== undefined) throw new UsageError(NO_ASSIGNMENTS);
  return isMoodleSheet(columns) ? readMoodleSheet(columns, target) : readPlain(columns);
}

function readPlain(columns: Columns): Roster {
  const { table } = columns;
  const id = columns.forRole("id", HEADINGS.id);
  if (id === undefined) {
    const advice = 'Call it "id", or name it in the configuration: "rosterColumns": { "id": "..." }.';
    throw table.errorAt(table.headingLine, undefined, `No column of students' ids was found. ${advice}`);
  }
  const { read, ...times } = memberReader(columns, id);
  const members = table.rows
    .filter((row) => row !== table.rows.at(-1) || !TOTALS.test(cellAt(row, row.cells.findIndex(tidy))))
    .map(read)
    .filter(({ id, aliases }) => /[\p{L}\p{N}]/u.test(id === "#" ? aliases.join() : id));
  return { kind: "plain", table, members, ...times, attention: [] };
}

/** A student in two sections can be listed twice. Two students with one id would share a grade. */
function withoutRepeats({ members, table }: Roster): Member[] {
  return [...groupBy(members, ({ id }) => id.toLowerCase()).values()].map((rows) => {
    const [first] = rows;
    for (const [field, what] of Object.entries(SINGLE) as [keyof typeof SINGLE, string][]) {
      const other = rows.find((each) => String(each[field]).toLowerCase() !== String(first[field]).toLowerCase());
      if (other === undefined) continue;
      const problem = `The id "${other.id}" is on line ${first.row.line} too, with another ${what}.`;
      throw table.errorAt(other.row.line, undefined, `${problem} Correct one of them.`);
    }
    return {
      ...first,
      aliases: [...new Set(rows.flatMap(({ aliases }) => aliases))],
      section: [...new Set(rows.flatMap(({ section }) => section ?? []))].join(" and ") || undefined,
      excused: rows.some(({ excused }) => excused),
    };
  });
}
