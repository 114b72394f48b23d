// What staff have decided for one student: in the rows of overrides that name them, and in the LMS.

import type { Attempt } from "../intake/entry.js";
import type { LateSettings } from "../suite/config.js";
import { showTime, showWritten } from "../time/time.js";
import { deadlineOf, hasExtension, type Timing } from "./late.js";
import { type Reason, withCode } from "./reasons.js";
import { rounded } from "./scale.js";
import { NO_ENTRY, type Override, type OverrideColumn, rowWith } from "./sheets/overrides.js";
import { type Student, timingOf } from "./student.js";

/** The columns that can be decided only once for a student. */
const SINGLE = [
  "extension",
  "submitted",
  "score",
  "file",
  "attempt",
  "commit",
  "replacement",
] as const satisfies OverrideColumn[];

/** The order in which decisions are told: whose work, which work, its time, and then its points. */
const ORDER = [
  ...["entry-given", "entry-taken", "work-replaced", "file-chosen", "commit-chosen", "attempt-chosen"],
  ...["time-set", "extended", "extended-in-lms", "extended-for-group"],
  ...["score-set", "points-added", "excused", "excused-in-lms", "remark", "settled"],
];

export function refuseConflicts(id: string, overrides: Override[]): void {
  for (const column of SINGLE) {
    const [first, ...others] = overrides.filter((override) => override[column] !== undefined);
    const other = others.find((override) => JSON.stringify(override[column]) !== JSON.stringify(first[column]));
    if (other) throw other.errorAt(column, `${id} is given another ${column} at ${first.place}. Keep one.`);
  }
  const marks = overrides.flatMap((row) =>
    Object.entries(row.marks ?? {}).map(([item, points]) => ({ row, item, points })),
  );
  for (const { row, item, points } of marks) {
    const first = marks.find((mark) => mark.item === item);
    if (first?.points === points) continue;
    throw row.errorAt("id", `${id} is given another mark for ${item} at ${first?.row.place}. Keep one.`);
  }
}

/** Whether the overrides give a student who handed in nothing a result all the same. */
export function givesResult(overrides: Override[]): boolean {
  return overrides.some(({ score, adjustment, excused, replacement, marks }) => {
    return score !== undefined || adjustment || excused || replacement || marks;
  });
}

/** Every decision about a student. `attempt` is the one that counts, whose group may have a later deadline. */
export function decisionsOf(student: Student, attempt: Attempt | undefined, late: LateSettings | undefined): Reason[] {
  const { member, overrides, lostEntries } = student;
  const timing = timingOf(student, attempt, late);
  const until = deadlineOf(late, { ...timing, partners: [] });
  const shown = until && showTime(until, late?.timeZone);
  const decisions = [
    ...lostEntries.map(({ id }): Reason => ({ code: "entry-taken", entry: id })),
    ...overrides.flatMap((row) => decisionsInRow(row, shown, late)),
    ...extensionsFromElsewhere(timing, late),
  ];
  // A score from staff ends an excusal that only the gradebook has.
  if (member?.excused && !rowWith(overrides, "score") && !rowWith(overrides, "excused")) {
    decisions.push({ code: "excused-in-lms" });
  }
  // Rows that say the same are told once, but equal adjustments each count.
  const distinct = new Map(
    decisions.map((each, index) => [each.code === "points-added" ? index : JSON.stringify(each), each]),
  );
  return [...distinct.values()].sort((a, b) => ORDER.indexOf(a.code) - ORDER.indexOf(b.code));
}

/** Leaves out what staff wrote for each other, and what is about somebody else's work. */
export function toldToStudent(decisions: Reason[]): Reason[] {
  const withheld: Reason[] = withCode(decisions, "settled", "entry-taken");
  return decisions.filter((decision) => !withheld.includes(decision));
}

/** The decisions in one row; `until` is the student's deadline. The reason goes with each, or is a remark if there is none. */
export function decisionsInRow(row: Override, until?: string, late?: LateSettings): Reason[] {
  const { submission, replacement, file, commit, attempt, submitted, extension, score, adjustment, reason: note } = row;
  const all: (Reason | false)[] = [
    submission !== undefined && submission !== NO_ENTRY && { code: "entry-given", entry: submission, note },
    replacement !== undefined && { code: "work-replaced", file: replacement.name, note },
    file !== undefined && { code: "file-chosen", file, note },
    commit !== undefined && { code: "commit-chosen", commit, note },
    attempt !== undefined && { code: "attempt-chosen", attempt, note },
    submitted !== undefined && { code: "time-set", submitted: showWritten(submitted, late), note },
    extension !== undefined && hasExtension(extension) && { code: "extended", until, note },
    score !== undefined && { code: "score-set", score: rounded(score), note },
    adjustment !== undefined && { code: "points-added", points: adjustment, note },
    row.excused === true && { code: "excused", note },
  ];
  const decisions = all.filter((decision) => decision !== false);
  if (decisions.length === 0 && row.marks === undefined && note !== undefined) decisions.push({ code: "remark", note });
  if (row.settled !== undefined) decisions.push({ code: "settled", note: row.settled, item: row.item });
  return decisions;
}

/** More time from the LMS or through a partner. The partner's reason is private, so it is not passed on. */
function extensionsFromElsewhere(timing: Timing, late: LateSettings | undefined): Reason[] {
  const { deadline, extension, dueAt } = timing;
  const fromStaff = deadlineOf(late, { deadline, extension, dueAt: late?.deadline === undefined ? dueAt : undefined });
  const own = deadlineOf(late, { ...timing, partners: [] });
  const shared = deadlineOf(late, timing);
  const reasons: Reason[] = [];
  if (own && fromStaff && own > fromStaff)
    reasons.push({ code: "extended-in-lms", until: showTime(own, late?.timeZone) });
  const isThroughPartner =
    shared && own ? shared > own : hasExtension(timing) && !hasExtension({ deadline, extension });
  if (isThroughPartner) reasons.push({ code: "extended-for-group", until: shared && showTime(shared, late?.timeZone) });
  return reasons;
}
