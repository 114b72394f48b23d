import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { bundleGiven } from "./bundle.js";
import { makeProgram } from "./program.js";

/** @param {import("./setup.js").Setup} setup */
export async function playInTerminal(setup) {
  const [game, program] = await Promise.all([
    bundleGiven(setup.root, "terminal/main.ts", { platform: "node", format: "cjs" }),
    makeProgram(setup, "terminal"),
  ]);
  const module = { exports: {} };
  compileFunction(game, ["module", "require"], { filename: "game.js" })(module, createRequire(import.meta.url));
  const { play } = /** @type {typeof import("../../src/game/terminal/main.js")} */ (module.exports);
  play(program, setup.settings, setup.rules);
}
