// The values in a file of overrides. Each reader throws a `UsageError` that ends with the fix.
import { UsageError } from "../../common/errors.js";
import type { LateSettings, ManualItem } from "../../suite/config.js";
import { parseTime } from "../../time/time.js";
import type { Allowance } from "../late.js";
import { rounded } from "../scale.js";
import { fromDateNumber, parseNumber } from "./numbers.js";

const MAX_DAYS = 366;

export function readExtension(text: string, late: LateSettings | undefined): Pick<Allowance, "deadline" | "extension"> {
  const [, amount = "", unit = "days"] =
    /^(\+?[\d.,]+) ?(d|days?|h|hrs?|hours?|w|weeks?)?$/i.exec(text.normalize("NFKC")) ?? [];
  const number = parseNumber(amount);
  if (fromDateNumber(text) !== text || (number === undefined && /\d{4}|\d[-/].+[-/]\d/.test(text))) {
    return { deadline: readTime(text, late) };
  }
  const isHours = /^h/i.test(unit);
  const days = Number(number) * (/^w/i.test(unit) ? 7 : isHours ? 1 / 24 : 1);
  if (days <= MAX_DAYS) return days === 0 ? {} : { extension: isHours ? { hours: Number(number) } : { days } };
  throw new UsageError(
    `"${text}" is not an extension. Write "2 days", "12 hours", or a new deadline such as 2026-03-04 23:59.`,
  );
}

/** Checks that the text is a time, and returns it as text for `parseTime`. */
export function readTime(text: string, late: LateSettings | undefined): string {
  const time = fromDateNumber(text);
  parseTime(time, late?.timeZone, late?.dateOrder);
  return time;
}

export function readYesOrNo(text: string): boolean {
  if (/^(y|yes|true|x|1|ex|excused)$/i.test(text)) return true;
  if (/^(n|no|false|0)$/i.test(text)) return false;
  throw new UsageError(`"${text}" is neither yes nor no. Write "yes", or leave the cell empty.`);
}

/** Points out of `total`, a percentage of it, or a fraction such as 45/50. */
export function readPoints(text: string, total: number, owner = "the assignment"): number {
  const [, amount, percent, outOf] = /^(.*?) ?(?:(%)|\/ ?(.+))?$/s.exec(text) ?? [];
  const whole = percent ? 100 : outOf === undefined ? total : parseNumber(outOf);
  const number = parseNumber(amount);
  if (number === undefined || whole === undefined || (outOf !== undefined && whole <= 0)) {
    throw new UsageError(
      `"${text}" is not a number of points. Write it as 12.5, -5 or 90%, with no mark for thousands.`,
    );
  }
  if (Math.abs(number) > whole) {
    throw new UsageError(
      `"${text}" is more than ${owner}'s ${total} points. Give points out of ${total}, or a percentage.`,
    );
  }
  return whole === total ? number : (number * total) / whole;
}

export function readMark(text: string, { id, title = id, points }: ManualItem): number {
  const mark = readPoints(text, points, title);
  if (mark < 0) throw new UsageError(`A mark cannot be negative. Give the points that are left of ${points}.`);
  return rounded(mark);
}

export function readScore(text: string, total: number): number {
  const score = readPoints(text, total);
  if (score < 0) throw new UsageError(`A score cannot be negative. To take points off, use the column "adjustment".`);
  return score;
}
