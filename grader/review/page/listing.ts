// Which students are listed, in which order, and under which names.
import type { ClassView, ListedStudent } from "../api.js";
import { state } from "./state.js";

const COVER = "▒▒▒";

/** How many students have each value, in the order of the values. */
export type Counts = Map<string, number>;

/** All that takes a pass over the class. It is worked out once, since the page is drawn again at every key. */
interface Index {
  byKey: Map<string, ListedStudent>;
  /** The keys of those with an item that is not settled. */
  flagged: Set<string | undefined>;
  sections: Counts;
  mistakes: Counts;
  progress: { withWork: number; done: number; unreviewed: number };
  /** Those who passed the filter when it was last applied. */
  listed?: Pick<typeof state, "filter" | "hidesNames"> & { students: ListedStudent[] };
  /** For hidden names: an order that says nothing about them, and each student's number in it. */
  shuffled?: Map<ListedStudent, number>;
}

const indexes = new WeakMap<ClassView, Index>();

export function index(): Index {
  const found = indexes.get(state.class) ?? indexOf(state.class);
  indexes.set(state.class, found);
  return found;
}

function indexOf({ students, attention }: ClassView): Index {
  const withWork = students.filter((student) => student.state !== "absent");
  return {
    byKey: new Map(students.map((student) => [student.key, student])),
    flagged: new Set(attention.filter(({ settled }) => !settled).map(({ student }) => student)),
    sections: countsOf(students.flatMap(({ section }) => section ?? [])),
    mistakes: countsOf(students.flatMap(({ mistakes }) => mistakes)),
    progress: {
      withWork: withWork.length,
      done: withWork.filter((student) => !needsReview(student)).length,
      unreviewed: withWork.filter((student) => student.state === "unreviewed").length,
    },
  };
}

function countsOf(values: string[]): Counts {
  const counts: Counts = new Map();
  for (const value of values.sort()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function shuffled(): Map<ListedStudent, number> {
  const scatter = (text: string): number =>
    [...text, "", "", ""].reduce(
      (sum, letter) => Math.imul(sum ^ (sum >>> 15) ^ (letter.codePointAt(0) ?? 0), 0x2c1b3c6d),
      7,
    );
  const found = index();
  found.shuffled ??= new Map(
    state.class.students
      .map((student) => ({ student, place: scatter(student.key) }))
      .sort((a, b) => a.place - b.place)
      .map(({ student }, place) => [student, place + 1]),
  );
  return found.shuffled;
}

function inOrder(): ListedStudent[] {
  return state.hidesNames ? [...shuffled().keys()] : state.class.students;
}

export function nameOf(key: string | undefined): string {
  const student = index().byKey.get(key ?? "");
  if (key === undefined) return "The class";
  if (!state.hidesNames) return student?.name ?? student?.id ?? key;
  return student ? `Student ${shuffled().get(student)}` : COVER;
}

/** With names hidden, covers these names and ids, and each of their words, wherever they stand alone in a text. */
export function coverFor(names: (string | undefined)[]): (text: string) => string {
  const words = names
    .flatMap((name = "") => name.replace(/@.*|\.(ts|js|java|zip)$/, "").match(/[\p{L}\p{M}]{2,}|\d{3,}/gu) ?? [])
    .sort((a, b) => b.length - a.length);
  if (!state.hidesNames || words.length === 0) return (text) => text;
  const pattern = new RegExp(`(?<!\\p{Script=Latin})(${words.join("|")})(?!\\p{Script=Latin})`, "giu");
  return (text) => text.replace(pattern, COVER);
}

function needsReview(student: ListedStudent): boolean {
  return student.state === "unreviewed" || student.state === "changed";
}

function passes(student: ListedStudent): boolean {
  const { search, show, section, mistake, least, most } = state.filter;
  const { key, id, score } = student;
  const called = (): string => (state.hidesNames ? nameOf(key) : `${nameOf(key)} ${id} ${key}`).toLowerCase();
  return (
    (search === "" || called().includes(search.trim().toLowerCase())) &&
    (show === "" || (show === "attention" ? index().flagged.has(key) : student.state === show)) &&
    (section === "" || student.section === section) &&
    (mistake === "" || student.mistakes.includes(mistake)) &&
    (least === "" || (score !== null && score >= Number(least))) &&
    (most === "" || (score !== null && score <= Number(most)))
  );
}

export function listed(): ListedStudent[] {
  const [found, { filter, hidesNames }] = [index(), state];
  if (found.listed?.filter !== filter || found.listed.hidesNames !== hidesNames) {
    found.listed = { filter, hidesNames, students: inOrder().filter(passes) };
  }
  return found.listed.students;
}

/** The key of the next listed student in this direction. It goes round, and works from one who is no longer listed. */
export function neighbour(step: 1 | -1, wanted = (_: ListedStudent): boolean => true): string | undefined {
  const all = inOrder();
  const here = all.findIndex(({ key }) => key === state.key);
  for (let distance = 1; distance <= all.length; distance++) {
    const student = all.at((here + step * distance) % all.length) as ListedStudent;
    if (student.key !== state.key && wanted(student) && passes(student)) return student.key;
  }
  return undefined;
}

export function unreviewed(): string | undefined {
  return neighbour(1, needsReview);
}

export function mistakeName(mistake: string): string {
  return mistake.replace("/", ": ").replaceAll("-", " ");
}
