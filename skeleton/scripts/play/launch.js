// Reads the command line of `npm run play` and `npm run play:web`.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { CannotStart } from "./setup.js";

const OPTIONS = /** @type {const} */ ({
  size: { type: "string" },
  seed: { type: "string" },
  "only-twos": { type: "boolean" },
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
});

/** @param {string} script */
function usage(script) {
  return `To give options, run: node scripts/${script.replace(":", "-")}.js --size 5 --seed monday
  --size N      The cells along an edge, from 2 to 8
  --seed TEXT   The same seed and the same moves give the same game
  --only-twos   Every new tile is a 2
  --port N      The port of play:web`;
}

/**
 * @param {string} script
 * @param {(setup: import("./setup.js").Setup) => Promise<void>} play
 */
export async function launch(script, play) {
  try {
    const { size = "4", seed, port, "only-twos": onlyTwos = false, help } = readOptions();
    if (help) return console.log(usage(script));
    if (seed === "") throw new CannotStart("--seed needs a value.");
    if (port !== undefined && script === "play") throw new CannotStart("--port only goes with npm run play:web.");

    const root = fileURLToPath(new URL("../..", import.meta.url));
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
  const taken = ["size", "seed", "only-twos", "port"].find(
    (name) => process.env[`npm_config_${name.replace("-", "_")}`],
  );
  if (taken) throw new CannotStart(`npm took --${taken} for itself.`);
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
  throw new CannotStart(`--${name} needs a whole number from ${least} to ${most}, not "${typed}".`);
}
