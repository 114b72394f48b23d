import type { DateTime } from "luxon";
import { count } from "../common/text.js";
import { parseTime, showTime } from "../common/time.js";
import type { LateSettings } from "../suite/config.js";

/** What is known of when a submission came. A time is text in any form that `parseTime` reads. */
export interface Timing {
  submittedAt?: string;
  /** The LMS calls it late. This counts only where there is no time to hold against a deadline. */
  markedLate?: boolean;
  /** This student's own deadline, in place of the configured one. */
  deadline?: string;
  /** An extension from the LMS. It counts where it is later than the deadline that the student has otherwise. */
  grantedUntil?: string;
  /** How much later than the deadline this student may hand in. */
  extension?: { days: number } | { hours: number };
}

export interface Penalty {
  percent: number;
  /** A sentence without its full stop. */
  cause: string;
}

/** Undefined where the submission is on time, or nothing shows that it is not. */
export function penaltyFor(late: LateSettings | undefined, timing: Timing): Penalty | undefined {
  if (late === undefined) return undefined;
  const { timeZone, graceMinutes = 0, percentPerDay = 0, flatPercent = 0, maxPercent = 100 } = late;
  const deadline = deadlineOf(late, timing);
  if (deadline === undefined || timing.submittedAt === undefined) {
    // With no time, nothing shows that an extension was overrun.
    const isExtended = timing.deadline !== undefined || timing.extension !== undefined;
    if (!timing.markedLate || isExtended) return undefined;
    return { percent: Math.min(flatPercent, maxPercent), cause: "Marked late" };
  }

  const submitted = parseTime(timing.submittedAt, timeZone, late.dateOrder).start;
  if (submitted <= deadline.plus({ minutes: graceMinutes })) return undefined;
  const days = daysBegun(deadline, submitted);
  const times = `handed in ${showTime(submitted, timeZone)}, due ${showTime(deadline, timeZone)}`;
  const percent = late.percentPerDay === undefined ? flatPercent : days * percentPerDay;
  return { percent: Math.min(percent, maxPercent), cause: `${count(days, "day")} late (${times})` };
}

function deadlineOf({ deadline: usual, timeZone, dateOrder }: LateSettings, timing: Timing) {
  const { deadline = usual, extension = {}, grantedUntil } = timing;
  if (deadline === undefined) return undefined;
  const endOf = (time: string): DateTime => {
    const { end } = parseTime(time, timeZone, dateOrder);
    return timeZone ? end.setZone(timeZone) : end;
  };
  const own = endOf(deadline).plus(extension);
  return grantedUntil !== undefined && endOf(grantedUntil) > own ? endOf(grantedUntil) : own;
}

/** By the calendar of the deadline's zone, so that a change of the clocks costs nobody a day. */
function daysBegun(deadline: DateTime, submitted: DateTime): number {
  let days = Math.max(1, Math.floor(submitted.diff(deadline).as("days")) - 1);
  while (submitted > deadline.plus({ days })) days++;
  return days;
}
