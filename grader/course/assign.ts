import { groupBy } from "../common/group-by.js";
import { nearest } from "../common/text.js";
import { type Directory, fold } from "./directory.js";
import type { Member } from "./sheets/member.js";
import type { Override } from "./sheets/overrides.js";
import type { Student } from "./student.js";

/** Gives each override to whom it names, and returns those that name nobody. */
export function assignOverrides(
  overrides: Override[],
  students: Student[],
  directory: Directory | undefined,
): Override[] {
  if (overrides.length === 0) return [];
  const named = finder(students, directory);
  const nobody = (override: Override, column: "id" | "submission", id: string): Error => {
    const guess = nearest(
      id,
      students.map((student) => student.id),
    );
    return override.errorAt(
      column,
      `"${id}" is not in this class. ${guess ? `Did you mean "${guess}"?` : "Correct it, or remove the row."}`,
    );
  };
  const unused: Override[] = [];
  for (const override of overrides) {
    const found = named(override, "id");
    if (found.length === 0 && directory) throw nobody(override, "id", override.id);
    if (found.length === 0) unused.push(override);
    const lent =
      override.submission === undefined ? [] : named(override, "submission").flatMap(({ entries }) => entries);
    if (override.submission !== undefined && lent.length === 0)
      throw nobody(override, "submission", override.submission);
    for (const student of found) {
      student.overrides.push(override);
      student.entries = [...new Set([...student.entries, ...lent])];
    }
  }
  return unused;
}

/** By a row's id, then by an id on the roster, then by what an entry or a group is called. */
function finder(students: Student[], directory: Directory | undefined) {
  const byId = groupBy(students, ({ id }) => id);
  const byMember = new Map(students.map((student) => [student.member, student]));
  const names = students.flatMap((student) =>
    [student.id, ...student.entries.flatMap(({ id, keys }) => [id, ...keys])].map((key) => ({
      key: fold(key),
      student,
    })),
  );
  const byName = groupBy(names, ({ key }) => key);
  const studentsOf = (members: Member[] = []): Student[] => members.flatMap((member) => byMember.get(member) ?? []);
  return (override: Override, column: "id" | "submission"): Student[] => {
    const id = String(override[column]);
    const called = [...new Set(byName.get(fold(id))?.map(({ student }) => student))];
    const found = [byId.get(id) ?? [], studentsOf(directory?.withId(id)), called].find((each) => each.length > 0);
    if (found === undefined) return studentsOf(directory?.inGroup(id));
    if (found.every(({ entries }) => entries.some((entry) => found[0].entries.includes(entry))) || found.length === 1)
      return found;
    throw override.errorAt(
      column,
      `"${id}" could be ${found.map((each) => `"${each.id}"`).join(" or ")}. Write one of those.`,
    );
  };
}
