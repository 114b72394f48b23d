// Joins the entries of a class, its roster and its overrides into one list of students.

import { groupBy } from "../common/group-by.js";
import { compareText } from "../common/text.js";
import type { Attempt, Entry } from "../intake/entry.js";
import { worded } from "../messages/index.js";
import { assignOverrides } from "./assign.js";
import type { Item } from "./attention.js";
import { givesResult, refuseConflicts } from "./decisions.js";
import { type Match, matchEntries } from "./match.js";
import type { RosterIndex } from "./roster-index.js";
import type { Member } from "./sheets/member.js";
import type { Override } from "./sheets/overrides.js";
import { unusedTimes } from "./sheets/unused-times.js";
import type { Student } from "./student.js";
import { type SuggestedMatch, suggestMatches } from "./suggest-matches.js";

export interface Enrolment {
  /** Those who get a result, sorted by id. */
  students: Student[];
  /** Those on the roster with no work and no score from staff. */
  absent: Student[];
  /** The rows of overrides that name no student: they are about the whole class, or about nobody in it. */
  looseOverrides: Override[];
  /** Whose the work that matched nobody probably is. */
  suggestions: SuggestedMatch[];
  attention: Item[];
}

export function enrol(entries: Entry[], index: RosterIndex | undefined, overrides: Override[]): Enrolment {
  const matches = index ? matchEntries(entries, index) : entries.map((entry): Match => ({ entry, members: [] }));
  const everyone = gather(matches, index?.roster.members ?? []);
  giveUniqueIds(everyone);
  const matched = new Map(everyone.map((student) => [student, student.entries]));
  const { unused, clashes } = assignOverrides(
    overrides.filter(({ id }) => id !== undefined),
    everyone,
    index,
  );

  // An entry that matched nobody needs no row of its own once staff have said whose it is.
  const owners = new Map(everyone.flatMap((each) => (each.member ? each.entries.map((entry) => [entry, each]) : [])));
  const kept = everyone.filter(({ member, entries: [entry] }) => member || (entry && !owners.has(entry)));
  for (const student of kept) {
    const { member, lostEntries } = student;
    if (member && lostEntries.some(({ id }) => id === student.id)) student.id = member.id;
  }
  giveUniqueIds(kept);
  const hasResult = (student: Student): boolean => student.entries.length > 0 || givesResult(student.overrides);
  const students = kept.filter(hasResult).sort((a, b) => compareText(a.id, b.id));
  for (const student of students) refuseConflicts(student.id, student.overrides);
  giveAttempts(students);

  const doubts = new Map(matches.map(({ entry, doubt }) => [entry, [entry.doubt, doubt]]));
  const attention = [
    ...everyone
      .toSorted((a, b) => compareText(a.id, b.id))
      .flatMap((student) => aboutMatch(student, matched.get(student) ?? [], { doubts, owners, index })),
    ...unusedTimes(students),
    ...clashes,
    ...unused
      .filter((row) => !(row.isFromReview && row.settled))
      .map(({ id, place }) => ({
        id,
        kind: "unused-override",
        message: `${place} names ${id}, who has no submission.`,
      })),
  ];
  const looseOverrides = [...overrides.filter(({ id }) => id === undefined), ...unused];
  const suggestions = index ? suggestMatches(students, index) : [];
  return { students, absent: kept.filter((student) => !hasResult(student)), looseOverrides, suggestions, attention };
}

/** A student has their entry's id, roster or no roster. Only shared work, or several entries, need the roster's. */
function gather(matches: Match[], members: Member[]): Student[] {
  const credits = matches.flatMap((match) => match.members.map((member) => ({ member, match })));
  const byMember = groupBy(credits, ({ member }) => member);
  const blank = () => ({ attempts: [], overrides: [], lostEntries: [], partners: [] });
  const listed = members.map((member): Student => {
    const own = byMember.get(member)?.map(({ match }) => match) ?? [];
    const sole = own.length === 1 && !own[0].isGroup ? own[0].entry : undefined;
    const entries = own.map(({ entry }) => entry);
    const { slipDays } = member;
    return { ...blank(), id: sole?.id ?? member.id, name: member.name ?? sole?.name, member, entries, slipDays };
  });
  const strangers = matches.filter((match) => match.members.length === 0);
  return [
    ...listed,
    ...strangers.map(({ entry }) => ({ ...blank(), id: entry.id, name: entry.name, entries: [entry] })),
  ];
}

function giveUniqueIds(students: Student[]): void {
  const taken = new Set(students.map(({ id }) => id));
  for (const [id, sharing] of groupBy(students, (student) => student.id)) {
    const keeper = sharing.length === 1 ? sharing[0] : sharing.find(({ member }) => member);
    for (const student of sharing.filter((each) => each !== keeper)) {
      const suffix = student.entries[0]?.keys.find((key) => key !== id) ?? student.name ?? "other";
      student.id = `${id} (${suffix})`;
      for (let copy = 2; taken.has(student.id); copy++) student.id = `${id} (${suffix} ${copy})`;
      taken.add(student.id);
    }
  }
}

/** Sets each student's attempts, and the partners who share one. */
function giveAttempts(students: Student[]): void {
  for (const student of students) {
    const attempts = [...new Set(student.entries.flatMap((entry) => entry.attempts))];
    const nothing: Attempt = { label: "none", work: { kind: "none", reason: worded("intake.nothing-handed-in") } };
    student.attempts = attempts.length > 0 ? attempts : [nothing];
  }
  const shares = students.flatMap((student) => student.attempts.map((attempt) => ({ student, attempt })));
  const byAttempt = groupBy(shares, ({ attempt }) => attempt);
  for (const student of students) {
    const sharing = student.attempts.flatMap((attempt) => byAttempt.get(attempt) ?? []).map((share) => share.student);
    student.partners = [...new Set(sharing)].filter((other) => other !== student);
  }
}

interface Matching {
  /** What was guessed about each entry, as sentences. */
  doubts: Map<Entry, (string | undefined)[]>;
  /** A student on the roster who has each entry, after the overrides. */
  owners: Map<Entry, Student>;
  index?: RosterIndex;
}

/** What is in doubt about whose work is whose. `matched` are the student's entries before the overrides. */
function aboutMatch(student: Student, matched: Entry[], { doubts, owners, index }: Matching): Item[] {
  const { id, member, entries } = student;
  const items: Item[] = [];
  const owner = member ? undefined : owners.get(matched[0]);
  const settledBy: Item["settledBy"] = owner && { code: "entry-assigned", student: owner.id };
  for (const message of matched.flatMap((entry) => doubts.get(entry) ?? [])) {
    if (message !== undefined) items.push({ id, kind: "ambiguous-match", message, settledBy });
  }
  if (index && member === undefined) {
    const [like] = [...matched[0].keys, matched[0].name ?? ""].flatMap((key) => index.alike(key));
    const hint = like ? `It may be ${like.id}${like.name ? ` (${like.name})` : ""}. ` : "";
    const message = `This work matches nobody on the roster. ${hint}The overrides' column "submission" gives it to a student.`;
    items.push({ id, kind: "not-on-roster", message, settledBy });
  }

  const names = (some: Entry[]): string => some.map((entry) => entry.id).join(" and ");
  if (entries.length > 1) {
    const message = `${names(entries)} are this student's, and were taken as attempts.`;
    items.push({ id, kind: "several-submissions", message });
  } else if (matched.length > 1) {
    items.push({ id, kind: "several-submissions", message: `${names(matched)} bear this student's id.`, isPast: true });
  }
  if (member && entries.length === 0) {
    items.push({ id, kind: "no-submission", message: `${student.name ?? id} handed in nothing.` });
  } else if (member && matched.length === 0) {
    items.push({ id, kind: "no-submission", message: `No work bears the id of ${student.name ?? id}.`, isPast: true });
  }
  return items;
}
