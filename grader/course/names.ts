// The names of each student's files.
import { groupBy } from "../common/group-by.js";
import { sha256 } from "../common/hash.js";
import type { Entry } from "../intake/entry.js";
import { canvasSpelling } from "../intake/lms/canvas-names.js";
import { moodleReturnName } from "../intake/lms/moodle.js";
import type { Roster } from "./sheets/member.js";
import type { Student } from "./student.js";

const UNPORTABLE = /[<>:"/\\|?*\p{Cc}]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/giu;
const MAX_BYTES = 200;

export interface FileNames {
  /** Under `submissions/`. */
  folder: string;
  /** In `return/`. */
  returned: string;
  /** The group whose members all see this file, which therefore holds nothing about any one of them. */
  group?: string;
}

/** A file of `return/`. Its owner is a student's id, or a group's entry. */
interface Report {
  owner: string | Entry;
  name: string;
  group?: string;
}

/** `roster` is the kind of roster, whose ids an LMS needs. */
export function nameFiles(students: Student[], roster: Roster["kind"] | undefined): Map<string, FileNames> {
  const ids = students.map(({ id }) => id);
  const folders = portable(ids, ids);
  const reports = students.map(reportNamer(students, roster));
  const distinct = [...new Map(reports.map((report) => [report.owner, report])).values()];
  const names = portable(
    distinct.map(({ name }) => name),
    distinct.map(({ owner, group }) => (typeof owner === "string" ? owner : `${owner.id}/${group}`)),
  );
  const returned = new Map(distinct.map(({ owner }, index) => [owner, `${names[index]}.html`]));
  return new Map(
    reports.map(({ owner, group }, index) => [
      ids[index],
      { folder: folders[index], returned: String(returned.get(owner)), group },
    ]),
  );
}

/** A name that an LMS would hand to somebody else is never used: the student's id stands in for it. */
function reportNamer(students: Student[], roster: Roster["kind"] | undefined): (student: Student) => Report {
  const credits = students.flatMap((student) => student.entries.map((entry) => ({ student, entry })));
  const holders = groupBy(credits, ({ entry }) => entry);
  const teams = groupBy(students.filter(moodleGroupWork), moodleGroupWork);
  return (student) => {
    const { id, name = "", member, entries } = student;
    const work = moodleGroupWork(student);
    if (work?.returnAs && hasGroupsReport(student, teams.get(work) ?? [])) {
      return { owner: work, name: work.returnAs, group: work.name };
    }
    const isOwn = (entry: Entry): boolean =>
      entry.layout === "brightspace"
        ? holders.get(entry)?.length === 1
        : !teams.has(entry) &&
          !isOfGroup(entry, student) &&
          (member === undefined || entry.id === id || entry.id === member.id);
    const own = entries.find(isOwn);
    // Where work is handed in by groups, Moodle reads every number as a group's.
    if (member && roster === "moodle" && teams.size === 0)
      return { owner: id, name: moodleReturnName(name, member.id) };
    const forCanvas = member && roster === "canvas" ? `${canvasSpelling(name)}_${member.id}_report` : undefined;
    // Canvas shows the report of the member who uploaded to the whole group.
    const isShown = own?.layout === "canvas" && holders.get(own)?.length !== 1;
    return { owner: id, name: own?.returnAs ?? forCanvas ?? id, group: isShown ? member?.group : undefined };
  };
}

/** The student's one entry, if it is a Moodle group's. */
function moodleGroupWork(student: Student): Entry | undefined {
  const [entry] = student.entries;
  return student.entries.length === 1 && isOfGroup(entry, student) ? entry : undefined;
}

function isOfGroup({ layout, name = "" }: Entry, { member }: Student): boolean {
  return layout === "moodle" && member?.group !== undefined && canvasSpelling(member.group) === canvasSpelling(name);
}

/** What staff chose to grade in place of the usual file, as one text. It is empty if they chose nothing. */
export function chosenWork({ overrides }: Student): string {
  return overrides.flatMap(({ file, replacement }) => file ?? replacement?.path ?? []).join();
}

/** A member for whom alone staff chose other work has a report that is not the group's. */
function hasGroupsReport(student: Student, team: Student[]): boolean {
  return chosenWork(student) === "" || team.every((other) => chosenWork(other) === chosenWork(student));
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
