// Work that matched nobody by its id but bears one student's name, as rows of overrides for staff to confirm.
import { groupBy } from "../common/group-by.js";
import { renderTable } from "../report/csv.js";
import type { RosterIndex } from "./roster-index.js";
import type { Member } from "./sheets/member.js";
import type { Student } from "./student.js";

export interface SuggestedMatch {
  member: Member;
  /** The row of the work that has no owner. */
  stranger: Student;
}

/** Only where the name fits one student, who has no work yet and whom no other work fits. */
export function suggestMatches(students: Student[], roster: RosterIndex): SuggestedMatch[] {
  const served = new Set(students.filter(({ entries }) => entries.length > 0).map(({ member }) => member));
  const pairs = students.flatMap((stranger) => {
    const [entry] = stranger.member ? [] : stranger.entries;
    const fitting = new Set(entry ? [...entry.keys, entry.name ?? ""].flatMap((text) => roster.alike(text)) : []);
    return fitting.size === 1 ? [{ member: [...fitting][0], stranger }] : [];
  });
  const byMember = groupBy(pairs, ({ member }) => member);
  return pairs.filter(({ member }) => !served.has(member) && byMember.get(member)?.length === 1);
}

export function renderSuggestions(suggestions: SuggestedMatch[]): string {
  const rows = suggestions.map(({ member, stranger }) => [member.id, stranger.id, member.name, stranger.name]);
  return renderTable([["id", "submission", "name", "note"], ...rows]);
}
