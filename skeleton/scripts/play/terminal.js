import { bundleGiven } from "./bundle.js";
import { makeProgram } from "./program.js";

/** @param {import("./setup.js").Setup} setup */
export async function playInTerminal(setup) {
  const [game, program] = await Promise.all([
    bundleGiven(setup.root, "terminal/main.ts", { platform: "node", format: "esm" }),
    makeProgram(setup, "terminal"),
  ]);
  // Without a name, an error in the game would print all of its code as the address.
  const named = `${game}\n//# sourceURL=game.js`;
  /** @type {typeof import("../../src/game/terminal/main.js")} */
  const { play } = await import(`data:text/javascript,${encodeURIComponent(named)}`);
  play(program, setup.settings, setup.rules);
}
