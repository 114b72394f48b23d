import type { TextOptions } from "./text.js";

/** Colour only on a terminal or when forced, and never under NO_COLOR. */
export function textOptions(): TextOptions {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : process.stdout.isTTY && TERM !== "dumb";
  return { colour: !NO_COLOR && wanted === true, width: Math.min(100, process.stdout.columns || 100) };
}
