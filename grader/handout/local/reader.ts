// The language in which a student's copy speaks.
import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package.js";
import { askedLocale, speaking, terminalLocale } from "../../messages/locales.js";
import { adoptLanguage, LANGUAGE_PATH } from "../language.js";

let chosen: { locale?: string } | undefined;

/** By TILTGRADE_LOCALE, or else the handout's own. Undefined if neither names one. */
export function chosenLocale(): string | undefined {
  const path = packagePath("..", "..", "..", LANGUAGE_PATH);
  chosen ??= { locale: askedLocale(undefined, adoptLanguage(existsSync(path) ? readFileSync(path) : undefined)) };
  return chosen.locale;
}

/** Words what is about to be printed. */
export function forTerminal<T>(word: () => T): T {
  return speaking(terminalLocale(chosenLocale()), word);
}
