// Brightspace's download of an assignment: a file or a folder for each handing-in, named with its owner and its time.
import { groupBy } from "../../common/group-by.js";
import { compareText } from "../../common/text.js";
import { parseTime, TimeError } from "../../time/time.js";
import { type Attempt, type Entry, folderOfUploads, type Reading, readNames } from "../entry.js";
import type { Item } from "../item.js";

const TIME = String.raw`(?<date>(?:(?! - )[^_]){6,24}?) (?<hour>\d\d?)[:_]?(?<minute>\d\d)(?:\s?(?<half>[AP]M))?`;
const NAMES = [
  // 13001-80002 - Ana Reyes - Mar 2, 2026 926 PM - main.ts
  String.raw`^(?<prefix>(?<user>\d+)-\d+ - (?<name>.+?) - ${TIME})(?: - (?<file>.+))?$`,
  // A00123456_Ana Reyes_Mar 2, 2026 926 PM_main.ts, as some colleges have it
  `^(?<prefix>(?<user>[^_ ]+)_(?<name>[^_]+)_${TIME})(?:_(?<file>.+))?$`,
].map((pattern) => new RegExp(pattern, "isu"));
/** Brightspace's own list of the submissions. */
const LISTING = "index.html";

interface BrightspaceName {
  user: string;
  /** The student's name, which some sites begin with the username. */
  name: string;
  /** As 2026-03-02 21:26, in a zone that the download does not give. */
  time: string;
  /** All that comes before the file's own name. */
  prefix: string;
  /** Absent for a folder that holds the files. */
  file?: string;
}

type Upload = BrightspaceName & { item: Item };

export function readBrightspace(items: Item[]): Reading | undefined {
  const found = readNames(
    items.filter(({ name }) => name !== LISTING),
    brightspaceName,
  );
  return (
    found && { entries: [...groupBy(found.named, ({ user }) => user).values()].map(entryOf), others: found.others }
  );
}

function brightspaceName(text: string): BrightspaceName | undefined {
  const parts = NAMES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (parts === undefined) return undefined;
  const { user, name, prefix, file, date, hour, minute, half = "" } = parts;
  try {
    const time = parseTime(`${date} ${hour}:${minute} ${half}`, "UTC").start.toFormat("yyyy-MM-dd HH:mm");
    return { user, name, time, prefix, file };
  } catch (error) {
    if (error instanceof TimeError) return undefined;
    throw error;
  }
}

function entryOf(unsorted: Upload[]): Entry {
  const uploads = unsorted.toSorted((a, b) => compareText(a.time, b.time));
  const { user, name, prefix } = uploads[uploads.length - 1];
  const attempts = [...groupBy(uploads, ({ time }) => time).values()].map(attemptOf);
  return { id: user, name, keys: [user], layout: "brightspace", attempts, returnAs: `${prefix} - report` };
}

/** The files of one minute are one attempt. */
function attemptOf(uploads: Upload[]): Attempt {
  const [{ time }] = uploads;
  return { label: time, submittedAt: time, work: folderOfUploads(uploads) };
}
