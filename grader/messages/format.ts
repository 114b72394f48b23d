// Fills in one sentence of ICU's message format.
import { type Formatters, formatToParts, IntlMessageFormat } from "intl-messageformat";

type Syntax = ReturnType<IntlMessageFormat["getAst"]>;

const parsed = new Map<string, Syntax>();

/** The first use of `Intl` costs a run 20 ms, so English does without it. Numbers stay as code writes them. */
const FORMATTERS = {
  getNumberFormat: () => ({ format: String }),
  getPluralRules: (locale: string) =>
    locale === "en" ? { select: (amount: number) => (amount === 1 ? "one" : "other") } : new Intl.PluralRules(locale),
} as unknown as Formatters;

export function parse(sentence: string): Syntax {
  const syntax = parsed.get(sentence) ?? IntlMessageFormat.__parse?.(sentence, { ignoreTag: true }) ?? [];
  parsed.set(sentence, syntax);
  return syntax;
}

/**
 * It throws where the sentence has a placeholder that `values` lacks. A `select` may ask whether a value was left out:
 * `{note, select, undefined {} other {: {note}}}`.
 */
export function format(sentence: string, locale: string, values: Record<string, string | number>): string {
  if (!/[{']/.test(sentence)) return sentence;
  const absent = [...sentence.matchAll(/(\w+), select, undefined /g)].map(([, name]) => [name, "undefined"]);
  const all = { ...Object.fromEntries(absent), ...values };
  const parts = formatToParts(parse(sentence), locale, FORMATTERS, IntlMessageFormat.formats, all, 0, sentence);
  return parts.map(({ value }) => value).join("");
}
