// The names of each student's files.
import { groupBy } from "../common/group-by.js";
import { sha256 } from "../common/hash.js";
import type { Layout } from "../intake/entry.js";
import { canvasSpelling } from "../intake/lms/canvas-names.js";
import { moodleReturnName } from "../intake/lms/moodle.js";
import type { Student } from "./student.js";

const UNPORTABLE = /[<>:"/\\|?*\p{Cc}]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/giu;
const MAX_BYTES = 200;

export interface FileNames {
  /** Under `submissions/`. */
  folder: string;
  /** In `return/`. */
  returned: string;
}

/** `gradebook` is the kind of roster, whose ids an LMS needs for the members of a group. */
export function nameFiles(students: Student[], gradebook: string | undefined): Map<string, FileNames> {
  const ids = students.map(({ id }) => id);
  const wanted = students.map((student) => returnName(student, gradebook));
  const [folders, returned] = [portable(ids, ids), portable(wanted, ids)];
  return new Map(ids.map((id, index) => [id, { folder: folders[index], returned: `${returned[index]}.html` }]));
}

function returnName({ id, name = "", member, entries }: Student, gradebook: string | undefined): string {
  const isFor = (layout: Layout): boolean => gradebook === layout && member !== undefined;
  if (isFor("moodle")) return moodleReturnName(name || "Participant", member?.id);
  const own = entries.find((entry) => entry.id === id || entry.id === member?.id) ?? (member ? undefined : entries[0]);
  return own?.returnAs ?? (isFor("canvas") ? `${canvasSpelling(name)}_${member?.id}_report` : id);
}

/** Names that every file system accepts and tells apart. Each is the one that was wanted, where it can be. */
function portable(names: string[], ids: string[]): string[] {
  const fold = (name: string): string => name.normalize().toLowerCase();
  const uses = groupBy(names, fold);
  return names.map((name, index) => {
    const safe = name.toWellFormed().replace(UNPORTABLE, "_");
    const isUsable =
      safe === name && name !== "" && Buffer.byteLength(name) <= MAX_BYTES && uses.get(fold(name))?.length === 1;
    return isUsable ? name : `${[...safe].slice(0, MAX_BYTES / 4).join("")}-${sha256(ids[index]).slice(0, 8)}`;
  });
}
