import type { Config } from "./config.js";

const SEED_VARIABLE = "TILTGRADE_SEED";
export const DEFAULT_SEED = "tiltgrade";

/** The seed that was asked for, else the environment's, else the configuration's, else a public one. */
export function chooseSeed(asked: string | undefined, config: Config | undefined): string {
  return asked ?? (process.env[SEED_VARIABLE] || String(config?.value.seed ?? DEFAULT_SEED));
}
