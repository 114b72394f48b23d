// Chooses the player's language, and says the scripts' own sentences in it. They are in src/game/messages/.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @type {Record<string, string>} */
export let sentences = {};

/**
 * The language that was asked for, else the handout's, else on a terminal the system's, else English.
 * False if the game does not have the one that was asked for.
 * @param {string} root
 * @param {string | undefined} asked
 */
export function chooseLanguage(root, asked = process.env.TILTGRADE_LOCALE || undefined) {
  const folder = join(root, "src", "game", "messages");
  const known = readdirSync(folder).map((file) => file.replace(".json", ""));
  /** @param {string | undefined} name Such as zh, zh-CN or zh_CN.UTF-8. */
  const find = (name) => known.find((each) => each === name?.toLowerCase().split(/[-_.@]/)[0]);
  const chosen = find(asked ?? handoutLanguage(root) ?? (process.stdout.isTTY ? systemLanguage() : "en"));
  sentences = { ...readJson(join(folder, "en.json")), ...readJson(join(folder, `${chosen ?? "en"}.json`)) };
  return asked === undefined || chosen !== undefined;
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [values]
 */
export function say(code, values = {}) {
  return sentences[code].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} root
 * @returns {string | undefined}
 */
function handoutLanguage(root) {
  const path = join(root, "tests", "cases", "reader-language.json");
  try {
    return existsSync(path) ? readJson(path).locale : undefined;
  } catch {
    // The game can be played without it.
    return undefined;
  }
}

function systemLanguage() {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const name = LC_ALL || LC_MESSAGES || LANG;
  if (!name) return process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "en";
  // A terminal with an older encoding would garble the text.
  return /\.(?!utf-?8)/i.test(name) ? "en" : name;
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}
