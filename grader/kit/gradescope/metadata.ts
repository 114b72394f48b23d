import { UsageError } from "../../common/errors.js";
import { readJsonFile } from "../../common/json-file.js";
import { parseTime, TimeError } from "../../common/time.js";
import type { Timing } from "../../course/late.js";
import type { LateSettings } from "../../suite/config.js";

interface Assignment {
  due_date?: string | null;
}

/** As `schemas/gradescope-metadata.schema.json` describes it. */
interface Metadata {
  created_at: string;
  assignment?: Assignment | null;
  users?: { assignment?: Assignment | null }[] | null;
}

/** Never from the clock, so that a regrade changes nothing. A file that cannot be read is a `TimeError`. */
export function readTiming(path: string, late: LateSettings): Timing {
  const { created_at, assignment, users } = readMetadata(path);
  const moment = (time: string): number => parseTime(time, late.timeZone, late.dateOrder).end.toMillis();
  const general = assignment?.due_date ?? undefined;
  const usual = late.deadline ?? general;
  // A student's own date that differs from the assignment's is an extension. A group has its members' latest.
  const own = (users ?? []).map((user) => user.assignment?.due_date);
  const deadlines = own.flatMap((date) => (date && general && moment(date) !== moment(general) ? date : (usual ?? [])));
  return { submittedAt: created_at, deadline: deadlines.toSorted((a, b) => moment(a) - moment(b)).at(-1) ?? usual };
}

function readMetadata(path: string): Metadata {
  try {
    return readJsonFile<Metadata>(path, "gradescope-metadata", { maxMiB: 256 }).value;
  } catch (error) {
    throw error instanceof UsageError ? new TimeError(error.message) : error;
  }
}
