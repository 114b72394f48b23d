/** Moodle writes dates in its user's language. */
const LANGUAGES = "en de fr es it pt nl sv da nb fi pl ru tr id".split(" ");

const monthNames = new Map<string, string[]>();

/** From the whole name or its beginning. NaN where it is no month's, or could be either of two. */
export function monthNamed(word: string): number {
  const monthsIn = (language: string): number[] =>
    namesIn(language).flatMap((name, index) => (name.startsWith(word) ? [index + 1] : []));
  const english = monthsIn("en");
  const months = new Set(english.length > 0 ? english : LANGUAGES.flatMap(monthsIn));
  return months.size === 1 ? [...months][0] : Number.NaN;
}

/** As they stand beside a day, which in some languages changes their ending. */
function namesIn(language: string): string[] {
  if (!monthNames.has(language)) {
    const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });
    const nameOf = (month: number): string =>
      format.formatToParts(Date.UTC(2000, month, 1)).find(({ type }) => type === "month")?.value ?? "";
    monthNames.set(
      language,
      Array.from({ length: 12 }, (_, month) => nameOf(month).toLowerCase()),
    );
  }
  return monthNames.get(language) ?? [];
}
