import { nearest } from "../common/text.js";
import { type JsonFile, readJsonFile } from "../files/json-file.js";
import { isEncoding } from "../files/legacy-encodings.js";
import { findLocale, unknownLocale } from "../messages/locales.js";
import { type DateOrder, isTimeZone, parseTime, TimeError } from "../time/time.js";

export interface CheckSettings {
  points?: number;
  hidden?: boolean;
  credit?: boolean;
}

export interface ExtraCheck extends CheckSettings {
  task: string;
  id: string;
  title?: string;
  points: number;
}

export interface LateSettings {
  deadline?: string;
  timeZone?: string;
  dateOrder?: DateOrder;
  graceMinutes?: number;
  slipDays?: number;
  slipDaysFrom?: string;
  percentPerDay?: number;
  percentPerHour?: number;
  percentByDay?: number[];
  maxPercent?: number;
  flatPercent?: number;
  percentOf?: "earned" | "total";
}

/** Something that a person marks. Its points are added after scaling. */
export interface ManualItem {
  id: string;
  title?: string;
  points: number;
}

export type RosterColumn =
  "id" | "name" | "group" | "section" | "submitted" | "due" | "slipDays" | "grade" | "maximum" | "feedback";

/** As `schemas/config.schema.json` describes it. */
export interface Settings {
  exercise?: string;
  locale?: string;
  requireBubblewrap?: boolean;
  suspects?: boolean;
  hints?: boolean;
  seed?: string | number;
  scaleTo?: number;
  manual?: ManualItem[];
  tasks?: Record<string, { points: number }>;
  checks?: Record<string, CheckSettings>;
  extraChecks?: ExtraCheck[];
  handout?: { title?: string; deadline?: string; section?: string };
  fixtures?: string[];
  withdraw?: string[];
  late?: LateSettings;
  repositories?: { branch?: string; tag?: string; beforeDeadline?: boolean };
  attempts?: "best" | "last" | "first";
  roster?: string;
  overrides?: string;
  reviews?: string;
  neverLower?: boolean;
  similarity?: boolean;
  releaseHidden?: boolean;
  rosterColumns?: Partial<Record<RosterColumn, string>> & { ignore?: string[] };
  encodings?: { sheets?: string; fileNames?: string };
}

export type Config = JsonFile<Settings>;

export function readConfig(path: string): Config {
  const config = readJsonFile<Settings>(path, "config");
  if (config.value.late) checkLateSettings(config.value.late, config);
  for (const [key, name] of Object.entries(config.value.encodings ?? {})) {
    if (isEncoding(name)) continue;
    const advice = 'Name one such as "windows-1251", "shift_jis", "big5" or "macintosh".';
    throw config.errorAt(["encodings", key], `"${name}" is not an encoding. ${advice}`);
  }
  const { locale } = config.value;
  if (locale !== undefined && findLocale(locale) === undefined) throw config.errorAt(["locale"], unknownLocale(locale));
  checkRepositories(config);
  const ids = (config.value.manual ?? []).map(({ id }) => id.toLowerCase().replace(/[-_]/g, ""));
  const repeated = ids.findIndex((id, index) => ids.indexOf(id) !== index);
  if (repeated !== -1) throw config.errorAt(["manual", repeated, "id"], "Another item has this id. Choose another.");
  return config;
}

function checkRepositories({ value: { repositories = {}, late }, errorAt }: Config): void {
  if (repositories.branch !== undefined && repositories.tag !== undefined) {
    throw errorAt(["repositories", "tag"], 'Only one commit can be graded. Keep "branch" or "tag".');
  }
  if (repositories.beforeDeadline && late?.deadline === undefined) {
    throw errorAt(["repositories", "beforeDeadline"], 'This needs "deadline" under "late". Set it there.');
  }
}

function checkLateSettings(late: LateSettings, { errorAt }: Config): void {
  const { deadline, timeZone, dateOrder, percentByDay = [] } = late;
  const rates = (["percentPerDay", "percentPerHour", "percentByDay"] as const).filter((name) => name in late);
  if (rates.length > 1) throw errorAt(["late", rates[1]], `"${rates[0]}" sets the penalty too. Keep one of them.`);
  const drop = percentByDay.findIndex((percent, day) => percent < percentByDay[day - 1]);
  if (drop !== -1) {
    const problem =
      "This day would cost less than the one before. Give each day's whole penalty, such as [10, 25, 50].";
    throw errorAt(["late", "percentByDay", drop], problem);
  }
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
