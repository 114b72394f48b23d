// The class page's table, with a row for everybody. A row's tags are the filters that show it.

import { plainLine } from "../../common/text.js";
import type { ResultRow } from "../../contracts/result.js";
import type { Digest } from "../class-page-digest.js";
import { type Person, resultOf } from "../people.js";
import { points, signOf, statusWords } from "../wording.js";
import { bandOf } from "./distribution.js";
import { MAX_MESSAGE, MAX_NAME } from "./problem.js";
import { studentView } from "./student.js";

/** Beyond this, the browser is told to lay out only the rows that are on the screen. */
const LONG = 300;

interface Known {
  digests: Digest[];
  tagsOf: (digest: Digest) => string[];
  /** The ids that need attention. */
  flagged: Set<string | undefined>;
  /** The ids whose score has changed since the last run. */
  changed: Set<string>;
}

/** Their result, if it belongs in the mean and the histogram. */
export function countedResultOf(person: Person): ResultRow | undefined {
  return person.isAbsent || person.isExcused ? undefined : resultOf(person);
}

export function tableView(people: Person[], known: Known): object {
  const rows = people.flatMap((person) => resultOf(person) ?? []);
  const digestsById = new Map(known.digests.map((digest) => [digest.id, digest]));
  const hasAdjusted = rows.some(({ adjusted }) => adjusted);
  const shared = sharedReasons(rows);
  const tasks = taskIdsOf(rows);
  // A heading may break between the words of its name.
  const headings = tasks.map((id) => ({ id, words: id.split(/(?=[A-Z])|(?<=[-_])/) }));
  // Where terms give a task different totals, a score says what it is out of.
  const totalsOf = (id: string): number[] =>
    rows.flatMap((row) => (row.language !== "unknown" && row.tasks.find((task) => task.id === id)?.maxScore) || []);
  const uneven = tasks.filter((id) => new Set(totalsOf(id)).size > 1);
  const sections = [...new Set(people.flatMap(({ row }) => row.section ?? []))].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  return {
    long: people.length > LONG,
    hasAdjusted,
    shared: plainLine(shared.join(" ")),
    sections: sections.map((name, index) => ({ tag: `s${index}`, name: plainLine(name, MAX_NAME) })),
    tasks: headings,
    longestWord: Math.max(0, ...headings.flatMap(({ words }) => words.map(({ length }) => length))),
    rows: people.map((person) => {
      const { row, isAbsent, isExcused } = person;
      const result = resultOf(person);
      const digest = digestsById.get(row.id);
      const final = result ? points(result.adjusted ?? result) : isExcused ? "excused" : "-";
      const earned = result && !isAbsent ? points(result) : "-";
      return {
        student: studentView(row),
        section: row.section && plainLine(row.section, MAX_NAME),
        tags: [...tagsOn(person, sections, known), ...(digest ? known.tagsOf(digest) : [])].join(" "),
        scores: hasAdjusted ? [earned, final] : [final],
        tasks: tasks.map((id) => {
          const task = isAbsent ? undefined : result?.tasks.find((each) => each.id === id);
          return task
            ? {
                ...signOf(task.status),
                score: task.score === null ? "" : uneven.includes(id) ? points(task) : task.score,
              }
            : {};
        }),
        notes: notesOn(person, digest, shared),
      };
    }),
  };
}

/** Every task that anybody has. An entry with no code has no list of its own, so it counts only if all are so. */
function taskIdsOf(rows: ResultRow[]): string[] {
  const withCode = rows.filter(({ language }) => language !== "unknown");
  return [...new Set((withCode.length > 0 ? withCode : rows).flatMap(({ tasks }) => tasks.map(({ id }) => id)))];
}

/** Such as scaling: it is said once, and not on every row. */
function sharedReasons(rows: ResultRow[]): string[] {
  return (rows[0]?.adjusted?.reasons ?? []).filter((reason) =>
    rows.every(({ adjusted, decisions }) => adjusted?.reasons.includes(reason) && !decisions?.includes(reason)),
  );
}

function tagsOn(person: Person, sections: string[], { flagged, changed }: Known): string[] {
  const { id, section, decisions = [] } = person.row;
  const counted = countedResultOf(person);
  const band = counted && bandOf(counted);
  return [
    band !== undefined && `b${band}`,
    counted && counted.score !== null && counted.score < counted.maxScore && "lost",
    Number(resultOf(person)?.daysLate) > 0 && "late",
    person.isAbsent && "absent",
    person.isExcused && "excused",
    flagged.has(id) && "attention",
    decisions.length > 0 && "decided",
    changed.has(id) && "changed",
    section !== undefined && `s${sections.indexOf(section)}`,
  ].filter((tag) => typeof tag === "string");
}

function notesOn(person: Person, digest: Digest | undefined, shared: string[]): string {
  const { reason, tasks = [], adjusted } = resultOf(person) ?? {};
  const statuses = tasks.filter(({ status }) => status !== "passed" && status !== "failed");
  const aboutWork = reason ? [plainLine(reason, MAX_NAME)] : statuses.map(({ status }) => statusWords(status));
  const notes = [
    ...(person.isAbsent ? ["Handed in nothing."] : aboutWork),
    ...(digest?.mistakes.map(({ id }) => id) ?? []),
    ...(adjusted?.reasons.filter((text) => !shared.includes(text)) ?? []),
    ...(person.row.decisions ?? []),
  ];
  return [...new Set(notes)].map((note) => plainLine(note, MAX_MESSAGE)).join(" · ");
}
