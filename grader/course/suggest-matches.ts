// Work that matched nobody by its id but bears one student's name, as rows of overrides for staff to confirm.
import { groupBy } from "../common/group-by.js";
import type { Member } from "./sheets/member.js";
import type { Student } from "./student.js";

export interface SuggestedMatch {
  member: Member;
  /** The row of the work that has no owner. */
  stranger: Student;
}

/** Only where the name fits one student, who has no work yet and whom no other work fits. */
export function suggestMatches(students: Student[], alike: (text: string) => Member[]): SuggestedMatch[] {
  const served = new Set(students.filter(({ entries }) => entries.length > 0).map(({ member }) => member));
  const pairs = students.flatMap((stranger) => {
    const [entry] = stranger.member ? [] : stranger.entries;
    const fitting = new Set(entry ? [...entry.keys, entry.name ?? ""].flatMap(alike) : []);
    return fitting.size === 1 ? [{ member: [...fitting][0], stranger }] : [];
  });
  const byMember = groupBy(pairs, ({ member }) => member);
  return pairs.filter(({ member }) => !served.has(member) && byMember.get(member)?.length === 1);
}
