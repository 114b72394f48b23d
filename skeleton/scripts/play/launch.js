// Reads the command line of `npm run play` and `npm run play:web`.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chooseLanguage, say } from "./language.js";
import { CannotStart } from "./setup.js";

const OPTIONS = /** @type {const} */ ({
  size: { type: "string" },
  seed: { type: "string" },
  "only-twos": { type: "boolean" },
  locale: { type: "string" },
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
});

/** @param {string} script */
function usage(script) {
  return say("start.usage", { script: script.replace(":", "-") });
}

/**
 * @param {string} script
 * @param {(setup: import("./setup.js").Setup) => Promise<void>} play
 */
export async function launch(script, play) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  chooseLanguage(root);
  try {
    const { size = "4", seed, port, locale, "only-twos": onlyTwos = false, help } = readOptions();
    if (!chooseLanguage(root, locale)) throw new CannotStart(say("start.no-language"));
    if (help) return console.log(usage(script));
    if (seed === "") throw new CannotStart(say("start.empty-seed"));
    if (port !== undefined && script === "play") throw new CannotStart(say("start.port-without-web"));

    await play({
      root,
      model: join(root, "src", "model.ts"),
      settings: { size: wholeNumber("size", size, 2, 8), seed, onlyTwos },
      port: port === undefined ? undefined : wholeNumber("port", port, 0, 65535),
    });
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    console.error(`${error.message}\n\n${usage(script)}`);
    process.exitCode = 2;
  }
}

function readOptions() {
  // Without a "--", which PowerShell drops, npm keeps an option for itself, and leaves only this trace of it.
  const taken = ["size", "seed", "only-twos", "port", "locale"].find(
    (name) => process.env[`npm_config_${name.replace("-", "_")}`],
  );
  if (taken) throw new CannotStart(say("start.npm-took", { name: taken }));
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    throw new CannotStart(error instanceof Error ? error.message : String(error));
  }
}

/**
 * @param {string} name
 * @param {string} typed
 * @param {number} least
 * @param {number} most
 */
function wholeNumber(name, typed, least, most) {
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new CannotStart(say("start.whole-number", { name, least, most, typed }));
}
