// Times as people, spreadsheets and LMSs write them. What could mean two moments is refused, never guessed.
import { DateTime, FixedOffsetZone, IANAZone, type Zone } from "luxon";
import { UsageError } from "../common/errors.js";
import { monthNamed } from "./months.js";

const EXAMPLE = "Write it as 2026-03-01 23:59.";

const ZONE = / ?(?<![a-z])(?:(?:z|utc|gmt)|(?:utc|gmt)?(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?)$/;
const CLOCK =
  /(?:,? (?:at )?|t)(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)? ?(?:(?<half>[ap])\.?m\.?)?$/;
/** A weekday in any language: a word before the day's number. If the year follows that number, it is the month. */
const WEEKDAY = /^[\p{L}-]+\.?,? (?!\d\d?(?:st|nd|rd|th)?,? \d{4})|(?<=日) ?(?:\(.*?\)|(?:星期|周|週).|.曜日)/u;
const DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  /^(?<year>\d{4}) ?年 ?(?<month>\d\d?) ?月 ?(?<day>\d\d?) ?日$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?(?: de)?[ -](?<month>\p{L}{3,})\.?,?(?: de)?[ -](?<year>\d{4})$/u,
  /^(?<day>\d\d?)-(?<month>[a-z]{3})-(?<year>\d\d)$/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
  /^(?<first>\d\d?)[-/](?<second>\d\d?)[-/](?<year>\d{4}|\d\d)$/,
];

/** Why a time cannot be read, as sentences that end with the fix. Whoever knows where it was written adds that. */
export class TimeError extends UsageError {}

export type DateOrder = "month-first" | "day-first";

export interface Time {
  /** The first moment that the text can mean. */
  start: DateTime;
  /** The last: 23:59 runs to the end of that minute, and a date alone to the end of that day. */
  end: DateTime;
}

/** Whether this names a zone. Abbreviations do not: EST knows no summer time, and BST is taken for Bangladesh. */
export function isTimeZone(name: string): boolean {
  return /\/|^(UTC|GMT)$/i.test(name) && IANAZone.isValidZone(name);
}

/** Reads a time. `timeZone` is for a text that has no offset of its own. The machine's zone is never used. */
export function parseTime(written: string, timeZone: string | undefined, order?: DateOrder): Time {
  const text = written.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
  const { rest, zone = timeZone } = splitZone(text);
  const clock = CLOCK.exec(rest);
  const hasClock = clock?.groups?.minute !== undefined || clock?.groups?.half !== undefined;
  const date = dateOf(hasClock ? rest.slice(0, clock?.index) : rest, written, order);
  const parts = hasClock ? clock?.groups : undefined;
  const fields = { ...date, ...(parts && clockOf(parts)) };
  const options = { zone: zone ?? "utc", locale: "en-US" };
  const start = Object.values(fields).every(Number.isInteger) ? DateTime.fromObject(fields, options) : undefined;
  if (!start?.isValid) throw new TimeError(`"${written}" is not a real date and time. ${EXAMPLE}`);
  if (zone === undefined) {
    throw new TimeError(
      `"${written}" has no time zone. Set "timeZone" under "late" in the configuration, such as "America/New_York".`,
    );
  }
  // When the clocks go back, an hour comes twice.
  const [first, last = first] = start.getPossibleOffsets().sort((a, b) => a.toMillis() - b.toMillis());
  if (parts === undefined) return { start: first, end: last.endOf("day") };
  const unit = parts.second === undefined ? 60_000 : 1000;
  return { start: first, end: last.plus(unit - 1 - last.millisecond) };
}

function splitZone(text: string): { rest: string; zone?: Zone } {
  const match = ZONE.exec(text);
  // An offset comes only after a time of day: the end of 2026-03-01 is no offset.
  if (!match || !/:\d\d|[ap]m$/.test(text.slice(0, match.index))) return { rest: text };
  const { sign, hours = 0, minutes = 0 } = match.groups ?? {};
  if (Number(hours) > 14 || Number(minutes) > 59) return { rest: text };
  const offset = (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
  return { rest: text.slice(0, match.index), zone: FixedOffsetZone.instance(offset) };
}

function dateOf(text: string, written: string, order?: DateOrder): { year: number; month: number; day: number } {
  const parts = DATES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (parts === undefined) throw new TimeError(`"${written}" cannot be read as a date and time. ${EXAMPLE}`);
  const year = Number(parts.year.padStart(4, "20"));
  if (parts.first === undefined) {
    const month = /^\d/.test(parts.month) ? Number(parts.month) : monthNamed(parts.month);
    return { year, month, day: Number(parts.day) };
  }
  const [first, second] = [Number(parts.first), Number(parts.second)];
  if (order) return order === "month-first" ? { year, month: first, day: second } : { year, month: second, day: first };
  const [month, day] = [Math.min(first, second), Math.max(first, second)];
  if (parts.year.length === 4 && (day > 12 || day === month)) return { year, month, day };
  const advice = 'Set "dateOrder" under "late" in the configuration, or write it as 2026-03-01 23:59.';
  throw new TimeError(`In "${written}" it is not sure which number is the month. ${advice}`);
}

function clockOf({ hour, minute = "0", second = "0", fraction = "", half }: Record<string, string>) {
  const onTwelve = Number(hour) >= 1 && Number(hour) <= 12 ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number.NaN;
  const millisecond = Number(fraction.padEnd(3, "0").slice(0, 3));
  return { hour: half ? onTwelve : Number(hour), minute: Number(minute), second: Number(second), millisecond };
}

/** A time for people to read, in the course's zone if there is one. */
export function showTime(time: DateTime, timeZone: string | undefined): string {
  return (timeZone ? time.setZone(timeZone) : time).toFormat("yyyy-MM-dd HH:mm:ss ZZ");
}

/** As `showTime`, for a time that is only shown. One that cannot be read is left as it was written. */
export function showWritten(written: string, settings: { timeZone?: string; dateOrder?: DateOrder } = {}): string {
  try {
    return showTime(parseTime(written, settings.timeZone, settings.dateOrder).start, settings.timeZone);
  } catch (error) {
    if (error instanceof TimeError) return written;
    throw error;
  }
}
