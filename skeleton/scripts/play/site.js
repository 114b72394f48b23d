// What the server has to offer. Each page is made when it is asked for, so it is never out of date.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bundleGiven } from "./bundle.js";
import { say } from "./language.js";
import { makeProgram } from "./program.js";

/** Editors keep files of their own beside yours, under names that start with a dot or end differently. */
const SOURCE_FILE = /(^|[\\/])[^.\\/][^\\/]*\.(m?[jt]s|json|css|html)$/;

/**
 * @param {import("./setup.js").Setup} setup
 * @returns {Map<string, { type: string, make: () => string | Promise<string> }>}
 */
export function siteFor(setup) {
  const { root } = setup;
  return new Map([
    ["/", { type: "text/html", make: () => page(root) }],
    ["/style.css", { type: "text/css", make: () => bundleGiven(root, "web/style.css") }],
    ["/game.js", { type: "text/javascript", make: () => script(setup) }],
    ["/version", { type: "text/plain", make: () => versionOf(setup) }],
  ]);
}

/** @param {string} root */
function page(root) {
  const html = readFileSync(join(root, "src", "game", "web", "index.html"), "utf8");
  return html
    .replace(/\{(page\.[\w-]+)\}/g, (_, code) => say(code))
    .replace('lang="en"', `lang="${say("page.language")}"`);
}

/**
 * @param {import("./setup.js").Setup} setup
 * @returns {Promise<string>}
 */
async function script(setup) {
  // The version is taken first, so that a save during the build leads to one more reload.
  const version = versionOf(setup);
  const [game, program] = await Promise.all([bundleGiven(setup.root, "web/main.ts"), makeProgram(setup, "web")]);
  const { settings, rules } = setup;
  return `const SETUP = ${JSON.stringify({ program, settings, rules, version })};\n${game}`;
}

/**
 * A text that changes whenever a file in `src/` does. Looking, unlike waiting for the system to report a change, works
 * with every editor and on every kind of drive.
 * @param {import("./setup.js").Setup} setup
 */
function versionOf({ root, settings }) {
  const folder = join(root, "src");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => SOURCE_FILE.test(file));
  const stamps = files.sort().map((file) => {
    const stats = statSync(join(folder, file), { throwIfNoEntry: false });
    return [file, stats?.mtimeMs, stats?.size];
  });
  return createHash("sha256").update(JSON.stringify({ settings, stamps })).digest("hex");
}
