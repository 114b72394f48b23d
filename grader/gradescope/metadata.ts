import { IANAZone } from "luxon";
import { UsageError } from "../common/errors.js";
import type { Timing } from "../course/late.js";
import { readJsonFile } from "../files/json-file.js";
import type { LateSettings } from "../suite/config.js";
import { parseTime, TimeError } from "../time/time.js";

interface Assignment {
  due_date?: string | null;
}

/** As `schemas/gradescope-metadata.schema.json` describes it. */
interface Metadata {
  created_at: string;
  assignment?: Assignment | null;
  users?: { assignment?: Assignment | null }[] | null;
}

/** The zone in which Gradescope usually writes its times. */
const USUAL_ZONE = "America/Los_Angeles";

/**
 * When the work came and was due. The clock is never read, so that a regrade changes nothing.
 * A file that cannot be read is a `TimeError`.
 */
export function readTiming(path: string, late: LateSettings): Timing {
  const { created_at, assignment, users } = readMetadata(path);
  const moment = (time: string): number => parseTime(time, late.timeZone, late.dateOrder).end.toMillis();
  const general = dueDateOf(assignment);
  const usual = late.deadline ?? general;
  // A student's own date that differs from the assignment's is an extension. A group has its members' latest.
  const own = (users ?? []).map((user) => dueDateOf(user.assignment));
  const deadlines = own.flatMap((date) => (date && general && moment(date) !== moment(general) ? date : (usual ?? [])));
  const deadline = deadlines.toSorted((a, b) => moment(a) - moment(b)).at(-1) ?? usual;
  const timeZone = late.timeZone ?? (deadline && zoneOfBoth(deadline, created_at, late));
  return { submittedAt: created_at, deadline, timeZone };
}

/** Staff set a due date to the minute, and Gradescope adds zeros. Without them it runs to the end of its minute. */
function dueDateOf(assignment: Assignment | null | undefined): string | undefined {
  return assignment?.due_date?.replace(/(?<=\d\d:\d\d):00(\.0+)?(?![.\d])/, "") ?? undefined;
}

/** A zone whose clocks changed between two times as their offsets did, so that days can be counted by its calendar. */
function zoneOfBoth(first: string, second: string, { dateOrder }: LateSettings): string | undefined {
  const times = [first, second].map((time) => parseTime(time, undefined, dateOrder).start);
  if (Math.abs(times[0].offset - times[1].offset) !== 60) return undefined;
  return [USUAL_ZONE, ...Intl.supportedValuesOf("timeZone")].find((name) =>
    times.every((time) => IANAZone.create(name).offset(time.toMillis()) === time.offset),
  );
}

function readMetadata(path: string): Metadata {
  try {
    return readJsonFile<Metadata>(path, "gradescope-metadata", { maxMiB: 256 }).value;
  } catch (error) {
    throw error instanceof UsageError ? new TimeError(error.message) : error;
  }
}
