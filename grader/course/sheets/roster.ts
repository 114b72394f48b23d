import type { Settings } from "../../suite/config.js";
import { isCanvasSheet, readCanvasSheet } from "./canvas.js";
import { findColumn, HEADINGS, type Member, memberReader, type Named, type Roster } from "./member.js";
import { isMoodleSheet, readMoodleSheet, timeColumns } from "./moodle.js";
import { cellAt, headingKey, readTable, type Table } from "./table.js";

/** A plain CSV, Canvas's gradebook export or Moodle's worksheet. */
export async function readRoster(path: string, settings: Settings = {}, assignment?: string): Promise<Roster> {
  const { ignore: _, ...named } = settings.rosterColumns ?? {};
  const known = new Set([...Object.values(HEADINGS).flat(), ...Object.values(named)].map(headingKey));
  const weigh = (headings: string[]): number =>
    new Set(headings.map(headingKey).filter((key) => known.has(key))).size + timeColumns(headings).length;
  const table = await readTable(path, weigh, settings.encodings?.sheets);
  const roster = isCanvasSheet(table)
    ? readCanvasSheet(table, { ...named, grade: assignment ?? named.grade })
    : (isMoodleSheet(table, named) ? readMoodleSheet : readPlain)(table, named);
  if (roster.members.length === 0)
    throw table.errorAt(table.headingLine, undefined, "There is no student below these headings. Check the file.");
  return { ...roster, members: withoutRepeats(roster) };
}

function readPlain(table: Table, named: Named): Roster {
  const id = findColumn(table, named, "id", HEADINGS.id);
  if (id === undefined) {
    const advice = 'Call it "id", or name it in the configuration: "rosterColumns": { "id": "..." }.';
    throw table.errorAt(table.headingLine, undefined, `No column of students' ids was found. ${advice}`);
  }
  const submitted = findColumn(table, named, "submitted", HEADINGS.submitted);
  const read = memberReader(table, named, id);
  const members = table.rows
    .map((row) => ({ ...read(row), submittedAt: cellAt(row, submitted).replace(/^-$/, "") || undefined }))
    .filter((member) => /[\p{L}\p{N}]/u.test(member.id));
  return { kind: "plain", table, members, attention: [], submittedColumn: submitted };
}

/** A student in two sections can be listed twice. Two students with one id would share a grade. */
function withoutRepeats({ members, table }: Roster): Member[] {
  const byId = new Map<string, Member>();
  for (const member of members) {
    const first = byId.get(member.id.toLowerCase()) ?? member;
    byId.set(member.id.toLowerCase(), first);
    const differing = (["name", "group", "submittedAt"] as const).find(
      (field) => first[field]?.toLowerCase() !== member[field]?.toLowerCase(),
    );
    if (differing === undefined) continue;
    const what = differing === "submittedAt" ? "time" : differing;
    throw table.errorAt(
      member.row.line,
      undefined,
      `The id "${member.id}" is on line ${first.row.line} too, with another ${what}. Correct one of them.`,
    );
  }
  return [...byId.values()];
}
