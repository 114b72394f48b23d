import type { TaskId } from "../../skeleton/checks/case.js";
import { type JsonFile, readJsonFile } from "../common/json-file.js";
import { nearest } from "../common/text.js";
import { type DateOrder, isTimeZone, parseTime, TimeError } from "../common/time.js";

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

export interface LateSettings {
  deadline?: string;
  timeZone?: string;
  dateOrder?: DateOrder;
  graceMinutes?: number;
  percentPerDay?: number;
  maxPercent?: number;
  flatPercent?: number;
  percentOf?: "earned" | "total";
}

export type RosterColumn =
  "id" | "name" | "group" | "section" | "submitted" | "due" | "slipDays" | "grade" | "maximum" | "feedback";

/** As `schemas/config.schema.json` describes it. */
export interface Settings {
  seed?: string | number;
  scaleTo?: number;
  tasks?: Record<string, { points: number }>;
  checks?: Record<string, CheckSettings>;
  extraChecks?: ExtraCheck[];
  fixtures?: string[];
  withdraw?: string[];
  late?: LateSettings;
  attempts?: "best" | "last" | "first";
  rosterColumns?: Partial<Record<RosterColumn, string>> & { ignore?: string[] };
  encodings?: { sheets?: string; fileNames?: string };
}

export type Config = JsonFile<Settings>;

export function readConfig(path: string): Config {
  const config = readJsonFile<Settings>(path, "config");
  if (config.value.late) checkLateSettings(config.value.late, config);
  return config;
}

function checkLateSettings({ deadline, timeZone, dateOrder }: LateSettings, { errorAt }: Config): void {
  if (timeZone !== undefined && !isTimeZone(timeZone)) {
    const guess = nearest(timeZone.replaceAll(" ", "_"), Intl.supportedValuesOf("timeZone"));
    const advice = guess
      ? `Did you mean "${guess}"?`
      : 'Name a region and a city, such as "America/New_York", or "UTC".';
    throw errorAt(["late", "timeZone"], `"${timeZone}" does not name a time zone. ${advice}`);
  }
  try {
    if (deadline !== undefined) parseTime(deadline, timeZone, dateOrder);
  } catch (error) {
    throw error instanceof TimeError ? errorAt(["late", "deadline"], error.message) : error;
  }
}
