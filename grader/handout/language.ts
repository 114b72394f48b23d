// The language that a handout was written in, and its exercise's own translations. The local tests, the game and the action read it.
import { decodeText } from "../files/decode.js";
import { validatorOf } from "../files/schema.js";
import { addOwnTexts } from "../messages/catalogue.js";
import { findLocale } from "../messages/locales.js";
import { CASES_FOLDER } from "./stored-format.js";

/** An English handout of an exercise with no translations has no such file. No task's id has a hyphen. */
export const LANGUAGE_PATH = `${CASES_FOLDER}reader-language.json`;

/** As `schemas/handout-language.schema.json` describes it. */
export interface StoredLanguage {
  schemaVersion: 1;
  locale?: string;
  ownTexts: Record<string, Record<string, string>>;
}

/** Makes the stored translations known, and gives the handout's language. No point depends on it, so a damaged file means English. */
export function adoptLanguage(bytes: Uint8Array | undefined): string | undefined {
  const stored = bytes && parse(bytes);
  for (const [locale, texts] of Object.entries(stored?.ownTexts ?? {})) addOwnTexts(locale, texts, { yields: true });
  return stored?.locale && findLocale(stored.locale);
}

function parse(bytes: Uint8Array): StoredLanguage | undefined {
  try {
    const value: unknown = JSON.parse(decodeText(bytes));
    return validatorOf<StoredLanguage>("handout-language")(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
