import { UsageError } from "../common/errors.js";
import { suggest } from "../common/text.js";
import type { Result } from "../contracts/result.js";
import { validatorOf } from "../files/schema.js";
import { findLocale, unknownLocale } from "../messages/locales.js";
import { FORMATS } from "../report/format-names.js";
import { renderAs } from "../report/formats.js";
import { renderHtml } from "../report/html.js";

export type Format = "html" | (typeof FORMATS)[number];

/** A result as the command prints it, without colours, or as `report.html`. It shows all that the result holds, in English or in `options.locale`. */
export function renderResult(result: Result, format: Format = "text", options: { locale?: string } = {}): string {
  const formats = ["html", ...FORMATS];
  if (!formats.includes(format)) {
    throw new UsageError(`There is no format "${format}". ${suggest(String(format), formats)}`);
  }
  if (!validatorOf("result")(result)) {
    throw new UsageError("This is not a result. Give what gradeSubmission resolves to, or a parsed result.json.");
  }
  const locale = options.locale === undefined ? undefined : findLocale(String(options.locale));
  if (options.locale !== undefined && locale === undefined) throw new UsageError(unknownLocale(options.locale));
  return format === "html"
    ? renderHtml(result, { locale })
    : renderAs(format, result, { environment: process.env, locale });
}
