/**
 * With a decimal point or a decimal comma, also as a spreadsheet's 1.25E+01 or (2.5). Undefined for anything else, and
 * for 1,000, which could be 1 or 1000.
 */
export function parseNumber(written: string): number | undefined {
  const text = written
    .normalize("NFKC")
    .trim()
    .replace(/^'?[\u2212\u2013-]\s?/, "-")
    .replace(/^'?\+\s?/, "")
    .replace(/^\((.+)\)$/, "-$1");
  if (/^-?\d([.,]\d+)?E[+-]\d\d$/.test(text)) return Number(text.replace(",", "."));
  if (/^-?(\d+([.,]\d*)?|[.,]\d+)$/.test(text)) {
    return /^-?[1-9]\d{0,2},\d{3}$/.test(text) ? undefined : Number(text.replace(",", "."));
  }
  const grouped = /^(-?[1-9]\d{0,2}(?:([., '])\d{3})(?:\2\d{3})*)(?!\2)[.,](\d+)$/.exec(text);
  return grouped ? Number(`${grouped[1].replace(/[^\d-]/g, "")}.${grouped[3]}`) : undefined;
}

/** An id as it was before a spreadsheet took it for a number. Undefined where digits were lost for good. */
export function restoreId(text: string): string | undefined {
  return /^\d([.,]\d+)?E\+\d+$/i.test(text) ? undefined : text.replace(/^(\d+)[.,]0{1,2}$/, "$1");
}

export const LOST_DIGITS =
  "is an id that a spreadsheet has rounded. Use the file as it was downloaded, or format the column as text.";

const DAY_ZERO = Date.UTC(1899, 11, 30);
const SECONDS_A_DAY = 86_400;

/** A spreadsheet's number for a date, such as 46085.5, as "2026-03-04 12:00". Any other text stays as it is. */
export function fromDateNumber(text: string): string {
  // From 2009 to 2064, so that no number of days or hours is taken for a date.
  const [, days, decimals = ""] = /^([45]\d{4})(?:[.,](\d+))?$/.exec(text) ?? [];
  if (days === undefined) return text;
  const seconds = Number(`${days}.${decimals}0`) * SECONDS_A_DAY;
  // 46082.9993 is 23:59 to four decimals, though it works out half a second short.
  const minute = 60 * Math.round(seconds / 60);
  const isWholeMinute = Math.abs(seconds - minute) <= SECONDS_A_DAY / 10 ** decimals.length / 2;
  return showDate(new Date(DAY_ZERO + 1000 * (isWholeMinute ? minute : seconds)), /[1-9]/.test(decimals));
}

/** A spreadsheet's date, which has no zone and is held as if it were UTC, in a form that `parseTime` reads. */
export function showDate(date: Date, hasClock: boolean): string {
  const text = new Date(1000 * Math.round(date.getTime() / 1000)).toISOString();
  return hasClock ? text.slice(0, 19).replace("T", " ").replace(/:00$/, "") : text.slice(0, 10);
}
