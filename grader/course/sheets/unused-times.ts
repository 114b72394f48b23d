// The times and balances on a roster that were read, but that no rule applies.

import { count } from "../../common/text.js";
import type { Attention } from "../../contracts/result.js";
import type { LateSettings } from "../../suite/config.js";
import { parseTime, TimeError } from "../../time/time.js";
import type { Student } from "../student.js";
import type { Roster } from "./member.js";

const notice = (message: string): Attention[] => [{ kind: "unused-column", message }];

export function unusedAllowances({ kind, members, table: { path } }: Roster, late?: LateSettings): Attention[] {
  const dueDates = members.flatMap(({ dueAt }) => dueAt ?? []);
  if (late === undefined) {
    // Moodle writes its due dates whether or not a course has a penalty. Elsewhere somebody added them for a purpose.
    const isGiven = (kind !== "moodle" && dueDates.length > 0) || members.some((each) => each.slipDays !== undefined);
    return isGiven
      ? notice(`The due dates or slip days in ${path} were not used: the configuration has no "late" rules.`)
      : [];
  }
  const { deadline, timeZone } = late;
  if (dueDates.length > 0 && (deadline ?? timeZone) === undefined) {
    return notice(`The due dates in ${path} were not used. Set "timeZone" under "late" in the configuration.`);
  }
  const early = deadline === undefined ? 0 : dueDates.filter((due) => isBefore(due, deadline, late)).length;
  const rule = 'An override can give an earlier one under "extension".';
  return early > 0
    ? notice(`${path} has ${count(early, "due date")} before "deadline", which counts instead. ${rule}`)
    : [];
}

/** A time that cannot be read is refused later, with its line. */
function isBefore(time: string, other: string, { timeZone, dateOrder }: LateSettings): boolean {
  try {
    return parseTime(time, timeZone, dateOrder).end < parseTime(other, timeZone, dateOrder).start;
  } catch (error) {
    if (error instanceof TimeError) return false;
    throw error;
  }
}

/** The download's own time comes before the roster's. */
export function unusedTimes(students: Student[]): Attention[] {
  const { length } = students.filter(
    ({ member, attempts }) => member?.submittedAt && attempts.every(({ submittedAt }) => submittedAt),
  );
  const rule = 'An override can change one under "submitted".';
  return length > 0
    ? notice(`The roster's time was not used for ${count(length, "student")}, since the download has its own. ${rule}`)
    : [];
}
