// Which languages there are, and which one a reader gets. The build writes `dist/messages/`, with a file for each but English.
import { readdirSync, readFileSync } from "node:fs";
import { UsageError } from "../common/errors.js";
import { packagePath } from "../common/package.js";
import { addOwnTexts, addTranslations, ENGLISH, inLocale } from "./catalogue.js";
import type { Catalogue } from "./message.js";

/** As `scripts/build-messages.js` writes it: the engine's and the shipped exercises' together. */
interface BuiltCatalogue {
  sentences: Catalogue;
  ownTexts: Record<string, string>;
}

const loaded = new Set([ENGLISH]);

export function knownLocales(): string[] {
  return [ENGLISH, ...readdirSync(packagePath("dist", "messages")).map((file) => file.replace(".json", ""))];
}

/** The language of a name such as `zh`, `zh-CN` or `zh_CN.UTF-8`, if tiltgrade has it. */
export function findLocale(name: string): string | undefined {
  const [language] = name.toLowerCase().split(/[-_.@]/);
  return language === ENGLISH ? ENGLISH : knownLocales().find((known) => known === language);
}

/** What to tell someone who names a language that tiltgrade does not have. */
export function unknownLocale(name: string): string {
  return `There is no language "${name}". Use ${knownLocales().join(" or ")}.`;
}

/** The language that was asked for: by the option, else by the environment, else by a configuration or a handout. */
export function askedLocale(option?: string, configured?: string): string | undefined {
  const sources = [
    ["locale", option],
    ["TILTGRADE_LOCALE", process.env.TILTGRADE_LOCALE],
  ];
  const [source, name] = sources.find(([, value]) => value) ?? [];
  if (name === undefined) return configured && findLocale(configured);
  const locale = findLocale(name);
  if (locale === undefined) throw new UsageError(`${source}: ${unknownLocale(name)}`);
  return locale;
}

/** The language of text on standard output. Unless one was asked for, a terminal follows the system, and a pipe gets English. */
export function terminalLocale(asked: string | undefined): string {
  if (asked !== undefined || !process.stdout.isTTY) return asked ?? ENGLISH;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const name =
    LC_ALL || LC_MESSAGES || LANG || (process.platform === "win32" && Intl.DateTimeFormat().resolvedOptions().locale);
  // A terminal with an older encoding would garble the text.
  return (name && !/\.(?!utf-?8)/i.test(name) && findLocale(name)) || ENGLISH;
}

/** Has `show` speak this language, whose catalogue is read when it is first needed. Without one, the language stays as it is. */
export function speaking<T>(locale: string | undefined, show: () => T): T {
  if (locale !== undefined && !loaded.has(locale)) {
    const { sentences, ownTexts }: BuiltCatalogue = JSON.parse(
      readFileSync(packagePath("dist", "messages", `${locale}.json`), "utf8"),
    );
    addTranslations(locale, sentences);
    addOwnTexts(locale, ownTexts, { yields: true });
    loaded.add(locale);
  }
  return inLocale(locale, show);
}
