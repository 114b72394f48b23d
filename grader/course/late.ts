// How late a submission is, how many slip days that takes, and what share of the score it costs.
import { DateTime } from "luxon";
import type { LateSettings } from "../suite/config.js";
import { parseTime, showTime } from "../time/time.js";
import type { Reason } from "./reasons.js";
import { rounded } from "./scale.js";

/** What moves one student's deadline away from the class's. A time is text in any form that `parseTime` reads. */
export interface Allowance {
  /** A deadline in place of the configured one. */
  deadline?: string;
  /** How much later than the deadline the student may hand in. */
  extension?: { days: number } | { hours: number };
  /** The student's due date in the LMS. It counts where it is the later one, or the only one. */
  dueAt?: string;
  /** The end of an extension in the LMS. It counts where it is the later one. */
  grantedUntil?: string;
}

/** What is known of when a submission came and when it was due. */
export interface Timing extends Allowance {
  submittedAt?: string;
  /** The LMS calls it late. This counts only where there is no time to hold against a deadline. */
  markedLate?: boolean;
  /** Of the others who share this work. A group has its members' latest deadline. */
  partners?: Allowance[];
  /** The balance before this assignment, in place of the configured number. */
  slipDays?: number;
  /** The zone whose calendar counts the days, where the configuration names none. */
  timeZone?: string;
}

export interface Lateness {
  /** The share that is taken off. */
  percent: number;
  /** The days begun after the deadline, before slip days. Absent without both a time and a deadline. */
  daysLate?: number;
  /** Both are absent where there are no slip days. */
  slipDaysUsed?: number;
  slipDaysLeft?: number;
  reasons: Reason[];
}

export function latenessOf(
  settings: LateSettings | undefined,
  timing: Timing,
  { spendsSlipDays = true } = {},
): Lateness {
  const late = settings ?? {};
  const { timeZone = timing.timeZone, graceMinutes = 0, maxPercent = 100, percentOf: of = "earned" } = late;
  const balance = timing.slipDays ?? late.slipDays;
  const spending = (used: number) =>
    balance === undefined ? {} : { slipDaysUsed: used, slipDaysLeft: balance - used };
  const deadline = deadlineOf({ ...late, timeZone }, timing);

  if (settings === undefined || deadline === undefined || timing.submittedAt === undefined) {
    // With no time, nothing shows that an extension was overrun.
    const isLate = timing.markedLate && settings !== undefined && !hasExtension(timing);
    const percent = isLate ? Math.min(late.flatPercent ?? 0, maxPercent) : 0;
    return { percent, ...spending(0), reasons: isLate ? [{ code: "marked-late", percent, of }] : [] };
  }
  const time = parseTime(timing.submittedAt, timeZone, late.dateOrder).start;
  if (time <= deadline.plus({ minutes: graceMinutes })) return { percent: 0, daysLate: 0, ...spending(0), reasons: [] };

  const daysLate = daysBegun(deadline, time);
  const available = spendsSlipDays ? (balance ?? 0) : 0;
  const used = Math.min(daysLate, Math.max(0, Math.floor(available)));
  const submitted = showTime(time, timeZone);
  const reasons: Reason[] = [];
  if (used > 0) {
    reasons.push({
      code: "slip-days-spent",
      used,
      left: available - used,
      submitted,
      due: showTime(deadline, timeZone),
    });
  }
  if (used === daysLate) return { percent: 0, daysLate, ...spending(used), reasons };

  // Each slip day moves the deadline by a day, and the penalty counts from there.
  const due = deadline.plus({ days: used });
  const unit = late.percentPerHour === undefined ? "day" : "hour";
  const amount = unit === "day" ? daysLate - used : Math.ceil(time.diff(due).as("hours"));
  const percent = Math.min(percentAfter(amount, late), maxPercent);
  reasons.push({ code: "late", amount, unit, submitted, due: showTime(due, timeZone), percent: rounded(percent), of });
  return { percent, daysLate, ...spending(used), reasons };
}

/** `amount` is in hours under `percentPerHour`, and otherwise in days. */
function percentAfter(amount: number, late: LateSettings): number {
  const { percentByDay, percentPerHour, percentPerDay, flatPercent = 0 } = late;
  if (percentByDay) return percentByDay[Math.min(amount, percentByDay.length) - 1];
  const rate = percentPerHour ?? percentPerDay;
  return rate === undefined ? flatPercent : amount * rate;
}

/** Whether staff gave the student, or a partner, more time. */
export function hasExtension({ partners = [], ...own }: Timing): boolean {
  return [own, ...partners].some(({ deadline, extension }) => (deadline ?? extension) !== undefined);
}

/** The last moment that is on time, before grace and slip days. */
export function deadlineOf(late: LateSettings = {}, { partners = [], ...own }: Timing = {}): DateTime | undefined {
  const { timeZone, dateOrder } = late;
  const endOf = (time: string): DateTime => {
    const { end } = parseTime(time, timeZone, dateOrder);
    return timeZone ? end.setZone(timeZone) : end;
  };
  const ends = [own, ...partners].flatMap(({ dueAt, grantedUntil, extension = {}, ...allowance }) => {
    const deadline = allowance.deadline ?? late.deadline ?? dueAt;
    if (deadline === undefined) return [];
    return [endOf(deadline).plus(extension), ...[dueAt, grantedUntil].flatMap((time) => (time ? endOf(time) : []))];
  });
  return DateTime.max(...ends);
}

/** Counts by the calendar of the deadline's zone, so that a change of the clocks costs nobody a day. */
function daysBegun(deadline: DateTime, submitted: DateTime): number {
  let days = Math.max(1, Math.floor(submitted.diff(deadline).as("days")) - 1);
  while (submitted > deadline.plus({ days })) days++;
  return days;
}
