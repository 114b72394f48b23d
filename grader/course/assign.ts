// Gives each row of overrides to the students whom it names, and each entry to those whom staff say it belongs to.
import { groupBy } from "../common/group-by.js";
import { nearest } from "../common/text.js";
import type { Entry } from "../intake/entry.js";
import type { Item } from "./attention.js";
import { yieldToFile } from "./reviews/decisions.js";
import { fold, type RosterIndex } from "./roster-index.js";
import { MAX_ROWS_A_STUDENT, NO_ENTRY, type Override } from "./sheets/overrides.js";
import type { Student } from "./student.js";

type NameColumn = "id" | "submission";

/** An override's word that some work is `student`'s. */
interface Claim {
  student: Student;
  /** Whose work it is without the override. */
  owners: Student[];
  /** The one entry that was named. Absent where the owners were named, and so all of their work. */
  entry?: Entry;
}

interface Leftovers {
  /** The rows that name nobody. With a roster that is an error, unless the row is only a remark or a review's. */
  unused: Override[];
  clashes: Item[];
}

/** The rows of the overrides' file come before those of reviews. */
export function assignOverrides(overrides: Override[], students: Student[], index?: RosterIndex): Leftovers {
  if (overrides.length === 0) return { unused: [], clashes: [] };
  const named = finder(students, index);
  const nobody = (override: Override, column: NameColumn, advice = "Correct it, or remove the row."): Error => {
    const name = String(override[column]);
    const ids = students.flatMap(({ id, entries }) => [id, ...entries.map((entry) => entry.id)]);
    const guess = nearest(name, ids);
    return override.errorAt(column, `"${name}" is not in this class. ${guess ? `Did you mean "${guess}"?` : advice}`);
  };
  const unused: Override[] = [];
  const claims: Claim[] = [];
  const clashes: Item[] = [];
  const fromFile = overrides.filter(({ isFromReview }) => !isFromReview);
  for (const row of overrides) {
    const found = named(row, "id");
    if (found.length === 0 && index && !row.isRemark && !row.isFromReview) throw nobody(row, "id");
    if (found.length === 0) unused.push(row);
    const yielded = row.isFromReview && (found.length > 0 ? yieldToFile(row, found[0], fromFile) : { clashes: [] });
    if (yielded) clashes.push(...yielded.clashes);
    const override = yielded ? yielded.rest : row;
    if (override === undefined) continue;
    for (const student of found) {
      if (student.overrides.push(override) <= MAX_ROWS_A_STUDENT) continue;
      throw override.errorAt("id", `${student.id} has more than ${MAX_ROWS_A_STUDENT} rows. Join or remove some.`);
    }

    const { submission } = override;
    if (submission === undefined || submission === NO_ENTRY) continue;
    const owners = named(override, "submission").filter(({ entries }) => entries.length > 0);
    if (owners.length === 0) {
      throw nobody(override, "submission", 'A file from outside the class goes under "replacement".');
    }
    const isOwnersId = index?.withId(submission).length;
    const entry = isOwnersId || owners.length > 1 ? undefined : entryCalled(submission, owners[0].entries);
    claims.push(...found.map((student) => ({ student, owners, entry })));
  }
  settleClaims(claims, students);
  return { unused, clashes };
}

function entryCalled(name: string, entries: Entry[]): Entry | undefined {
  return (
    entries.find(({ id }) => id === name) ??
    entries.find(({ id, keys }) => [id, ...keys].map(fold).includes(fold(name)))
  );
}

/**
 * A named entry leaves an owner who has other work: it only bore their id by mistake. An owner's only work is shared,
 * as partners do. Entries move before anything is shared, so that a partner never gets one that has left.
 */
function settleClaims(claims: Claim[], students: Student[]): void {
  const give = (student: Student, entries: Entry[]): void => {
    student.entries = [...new Set([...student.entries, ...entries])];
  };
  const take = (student: Student, entries: Entry[]): void => {
    student.entries = student.entries.filter((entry) => !entries.includes(entry));
    student.lostEntries = [...new Set([...student.lostEntries, ...entries])];
  };
  const byStudent = groupBy(claims, ({ student }) => student);
  const claimedBy = (student: Student): Entry[] => byStudent.get(student)?.flatMap(({ entry }) => entry ?? []) ?? [];

  for (const { student, entry } of claims) if (entry) give(student, [entry]);
  const moves = claims.flatMap(({ student, owners: [owner], entry }) => {
    if (entry === undefined || claimedBy(owner).includes(entry)) return [];
    return owner.entries.some((other) => !claimedBy(student).includes(other)) ? [{ owner, entry }] : [];
  });
  for (const { owner, entry } of moves) take(owner, [entry]);
  for (const { student, owners, entry } of claims) {
    if (entry === undefined) for (const owner of owners) give(student, owner.entries);
  }

  for (const student of students) {
    const row = student.overrides.find(({ submission }) => submission === NO_ENTRY);
    if (row === undefined) continue;
    const disowned = student.entries;
    take(student, disowned);
    const orphan = disowned.find((entry) => !students.some(({ entries }) => entries.includes(entry)));
    if (orphan) throw row.errorAt("submission", `${orphan.id} would be nobody's. Give it to its owner in another row.`);
  }
}

/** Finds whom a cell names: by a row's id, then by an id on the roster, then by what an entry or a group is called. */
function finder(students: Student[], index: RosterIndex | undefined) {
  const byId = groupBy(students, ({ id }) => id);
  const byMember = new Map(students.map((student) => [student.member, student]));
  const names = students.flatMap((student) =>
    [student.id, ...student.entries.flatMap(({ id, keys }) => [id, ...keys])].map((key) => ({
      key: fold(key),
      student,
    })),
  );
  const byName = groupBy(names, ({ key }) => key);
  const studentsOf = (members: Student["member"][] = []): Student[] =>
    members.flatMap((member) => byMember.get(member) ?? []);
  return (override: Override, column: NameColumn): Student[] => {
    const id = String(override[column]);
    const called = [...new Set(byName.get(fold(id))?.map(({ student }) => student))];
    const found = [byId.get(id) ?? [], studentsOf(index?.withId(id)), called].find((each) => each.length > 0);
    if (found === undefined) return studentsOf(index?.inGroup(id));
    const areOneGroup = found.every(({ entries }) => entries.some((entry) => found[0].entries.includes(entry)));
    if (areOneGroup || found.length === 1) return found;
    throw override.errorAt(
      column,
      `"${id}" could be ${found.map((each) => `"${each.id}"`).join(" or ")}. Write one of those.`,
    );
  };
}
