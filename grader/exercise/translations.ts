// An exercise's translations of its own texts: `translations/zh.json` maps each English title or hint to its Chinese.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../common/errors.js";
import { type JsonFile, readJsonFile } from "../files/json-file.js";
import { ENGLISH } from "../messages/catalogue.js";
import { knownLocales } from "../messages/locales.js";

export const TRANSLATIONS_FOLDER = "translations";

/** The files of an exercise's folder, by their languages. */
export function readTranslations(folder: string): [locale: string, file: JsonFile<Record<string, string>>][] {
  const place = join(folder, TRANSLATIONS_FOLDER);
  const names = existsSync(place) ? readdirSync(place).filter((name) => !/^\.|~$|^Thumbs\.db$/.test(name)) : [];
  return names.sort().map((name) => {
    const usable = knownLocales().flatMap((locale) => (locale === ENGLISH ? [] : `${locale}.json`));
    if (!usable.includes(name)) {
      throw new UsageError(
        `${join(place, name)}:1: tiltgrade has no such language. Name the file ${usable.join(" or ")}.`,
      );
    }
    return [name.replace(".json", ""), readJsonFile(join(place, name), "translations")];
  });
}
