/** With a decimal point or a decimal comma. Undefined for anything else, and for 1,000, which could be 1 or 1000. */
export function parseNumber(written: string): number | undefined {
  const text = written
    .normalize("NFKC")
    .trim()
    .replace(/^'?[\u2212\u2013-]\s?/, "-")
    .replace(/^'?\+\s?/, "");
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
