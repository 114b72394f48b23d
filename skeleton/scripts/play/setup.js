/**
 * All that is needed to start a game.
 * @typedef {object} Setup
 * @property {string} root The folder that holds `src/`.
 * @property {string} model The file with the four tasks.
 * @property {import("../../src/game/state.js").Settings} settings
 * @property {import("../../src/game/rules/rules.js").Rules} [rules] Used in place of `src/game/rules/rules.json`.
 * @property {number} [port]
 */

/** The game cannot start. The message says why, and what to do. */
export class CannotStart extends Error {}
