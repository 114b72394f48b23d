import type { TaskId } from "../../skeleton/checks/case.js";
import { type JsonFile, readJsonFile } from "../common/json-file.js";

export interface CheckSettings {
  points?: number;
  hidden?: boolean;
  credit?: boolean;
}

export interface ExtraCheck extends CheckSettings {
  task: TaskId;
  id: string;
  title?: string;
  points: number;
}

/** As `schemas/config.schema.json` describes it. */
export interface Settings {
  seed?: string | number;
  scaleTo?: number;
  checks?: Record<string, CheckSettings>;
  extraChecks?: ExtraCheck[];
  fixtures?: string[];
  withdraw?: string[];
}

export type Config = JsonFile<Settings>;

export const SEED_VARIABLE = "TILTGRADE_SEED";
const DEFAULT_SEED = "tiltgrade";

export function readConfig(path: string): Config {
  return readJsonFile<Settings>(path, "config");
}

/** The seed that was asked for, else the environment's, else the configuration's, else a public one. */
export function chooseSeed(asked: string | undefined, config: Config | undefined): string {
  return asked ?? (process.env[SEED_VARIABLE] || String(config?.value.seed ?? DEFAULT_SEED));
}
