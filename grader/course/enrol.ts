// Joins the entries of a class, its roster and its overrides into one list of students.
import { groupBy } from "../common/group-by.js";
import type { Attention } from "../common/result.js";
import { compareText } from "../common/text.js";
import type { Attempt, Entry } from "../intake/entry.js";
import { assignOverrides } from "./assign.js";
import type { Directory } from "./directory.js";
import { type Match, matchEntries } from "./match.js";
import { movesScore, refuseConflicts } from "./ruling.js";
import type { Member } from "./sheets/member.js";
import type { Override } from "./sheets/overrides.js";
import type { Student } from "./student.js";

export interface Enrolment {
  /** Sorted by id. */
  students: Student[];
  /** On the roster, with no work and no score from staff. */
  absent: Member[];
  attention: Attention[];
}

const NOTHING: Attempt = { label: "none", work: { kind: "none", reason: "Nothing was handed in." } };

export function enrol(entries: Entry[], directory: Directory | undefined, overrides: Override[]): Enrolment {
  const matches = directory
    ? matchEntries(entries, directory)
    : entries.map((entry): Match => ({ entry, members: [] }));
  const everyone = gather(matches, directory?.roster.members ?? []);
  giveUniqueIds(everyone);
  const unused = assignOverrides(overrides, everyone, directory);

  // An entry that matched nobody needs no row of its own once staff have said whose it is.
  const claimed = new Set(everyone.flatMap(({ member, entries: own }) => (member ? own : [])));
  const kept = everyone.filter(({ member, entries: [entry] }) => member || !claimed.has(entry));
  const hasRow = (student: Student): boolean => student.entries.length > 0 || movesScore(student.overrides);
  const students = kept.filter(hasRow).sort((a, b) => compareText(a.id, b.id));
  for (const student of students) {
    refuseConflicts(student.id, student.overrides);
    const attempts = [...new Set(student.entries.flatMap((entry) => entry.attempts))];
    student.attempts = attempts.length > 0 ? attempts : [NOTHING];
  }

  const doubts = new Map(matches.map(({ entry, doubt }) => [entry, [entry.doubt, doubt]]));
  const attention = [
    ...students.flatMap((student) => matchNotes(student, doubts, directory)),
    ...unused.map(({ id, place }) => ({
      id,
      kind: "unused-override",
      message: `${place} names ${id}, who has no submission.`,
    })),
  ];
  return { students, absent: kept.flatMap((student) => (hasRow(student) ? [] : (student.member ?? []))), attention };
}

/** A student has their entry's id, roster or no roster. Only shared work, or several entries, need the roster's. */
function gather(matches: Match[], members: Member[]): Student[] {
  const credits = matches.flatMap((match) => match.members.map((member) => ({ member, match })));
  const byMember = groupBy(credits, ({ member }) => member);
  const listed = members.map((member): Student => {
    const own = byMember.get(member)?.map(({ match }) => match) ?? [];
    const sole = own.length === 1 && !own[0].isGroup ? own[0].entry : undefined;
    const entries = own.map(({ entry }) => entry);
    return { id: sole?.id ?? member.id, name: member.name ?? sole?.name, member, entries, attempts: [], overrides: [] };
  });
  const strangers = matches.filter((match) => match.members.length === 0);
  return [
    ...listed,
    ...strangers.map(({ entry }) => ({
      id: entry.id,
      name: entry.name,
      entries: [entry],
      attempts: [],
      overrides: [],
    })),
  ];
}

function giveUniqueIds(students: Student[]): void {
  const taken = new Set(students.map(({ id }) => id));
  for (const [id, sharing] of groupBy(students, (student) => student.id)) {
    const keeper = sharing.length === 1 ? sharing[0] : sharing.find(({ member }) => member);
    for (const student of sharing.filter((each) => each !== keeper)) {
      const mark = student.entries[0]?.keys.find((key) => key !== id) ?? student.name ?? "other";
      student.id = `${id} (${mark})`;
      for (let copy = 2; taken.has(student.id); copy++) student.id = `${id} (${mark} ${copy})`;
      taken.add(student.id);
    }
  }
}

function matchNotes(
  { id, member, entries, overrides }: Student,
  doubts: Map<Entry, (string | undefined)[]>,
  directory?: Directory,
): Attention[] {
  const isSettled = overrides.some(({ submission }) => submission !== undefined);
  const said = entries
    .flatMap((entry) => (isSettled ? [] : (doubts.get(entry) ?? [])))
    .filter((doubt) => doubt !== undefined);
  const notes: Attention[] = said.map((message) => ({ id, kind: "ambiguous-match", message }));
  if (entries.length > 1) {
    const message = `${entries.map((entry) => entry.id).join(" and ")} are this student's, and were taken as attempts.`;
    notes.push({ id, kind: "several-submissions", message });
  }
  if (directory && member === undefined) {
    const [like] = [...entries[0].keys, entries[0].name ?? ""].flatMap((key) => directory.alike(key));
    const hint = like ? `It may be ${like.id}${like.name ? ` (${like.name})` : ""}. ` : "";
    const message = `This work matches nobody on the roster. ${hint}The overrides' column "submission" gives it to a student.`;
    notes.push({ id, kind: "not-on-roster", message });
  }
  return notes;
}
