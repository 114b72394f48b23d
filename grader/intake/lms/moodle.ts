import { groupBy } from "../../common/group-by.js";
import { type Entry, folderOfUploads, type Reading, readNames, TYPED_TEXT } from "../entry.js";
import type { Item } from "../item.js";

const NAME = /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/s;
/** In characters, each of which can take four bytes. */
const MAX_NAME_LENGTH = 40;

interface MoodleName {
  name: string;
  /** Of the participant, or of the group. The default group has none. */
  id?: string;
  plugin: string;
  /** Absent or empty where the export has folders. */
  file?: string;
}

function moodleName(text: string): MoodleName | undefined {
  const parts = NAME.exec(text)?.groups;
  return parts && { name: parts.name, id: parts.id, plugin: parts.plugin, file: parts.file };
}

/** Moodle splits it at "_" and goes by the id. The name is only for people, so it gives way to what file systems allow. */
export function moodleReturnName(name: string, id: string | undefined): string {
  const words = name.match(/(?![.~])[^\s_<>:"/\\|?*\p{Cc}]+/gu) ?? ["Participant"];
  const shown = [...words.join(" ")].slice(0, MAX_NAME_LENGTH).join("").trim();
  return `${shown}${id === undefined ? "" : `_${id}`}_assignsubmission_file_report`;
}

export function readMoodle(items: Item[]): Reading | undefined {
  const found = readNames(items, moodleName);
  // A group and a participant can have the same number.
  const owners = groupBy(found?.named ?? [], ({ name, id }) => `${id}/${name}`);
  return found && { entries: [...owners.values()].map(entryOf), others: found.others };
}

function entryOf(parts: (MoodleName & { item: Item })[]): Entry {
  const { name, id } = parts[0];
  const uploads = parts.filter(({ plugin }) => plugin === "file");
  const work = uploads.length === 0 ? TYPED_TEXT : folderOfUploads(uploads);
  return {
    id: id ?? name,
    name,
    keys: id === undefined ? [] : [id],
    layout: "moodle",
    attempts: [{ label: id === undefined ? name : `${name}_${id}`, work }],
    returnAs: moodleReturnName(name, id),
  };
}
