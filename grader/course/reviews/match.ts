// Finds each student's review, and names the reviews that are of no use to anybody.
import type { Attention } from "../../contracts/result.js";
import type { ManualItem } from "../../suite/config.js";
import { chosenWork } from "../names.js";
import type { Student } from "../student.js";
import type { ReviewFile, Reviews } from "./folder.js";
import { hasMarking } from "./format.js";

export interface MatchedReviews extends Reviews {
  byStudent: Map<Student, ReviewFile>;
  attention: Attention[];
}

/** What a review may call a student, the surest first. The later ones find it after a roster is added or left out. */
const NAMES: ((student: Student) => string[])[] = [
  (student) => [reviewKeyOf(student)],
  ({ id, member }) => [id, ...(member?.aliases ?? [])],
  ({ entries, partners }) => (partners.length > 0 ? [] : entries.flatMap(({ id, keys }) => [id, ...keys])),
];

/** What a new review calls its student. An id on the roster stays when their file gets another name. */
export function reviewKeyOf({ id, member }: Student): string {
  return member?.id ?? id;
}

export function matchReviews(reviews: Reviews, students: Student[], manual: ManualItem[] = []): MatchedReviews {
  const free = new Map(reviews.files);
  const byStudent = new Map<Student, ReviewFile>();
  for (const namesOf of NAMES) {
    for (const student of students) {
      const name = byStudent.has(student) ? undefined : namesOf(student).find((each) => free.has(each));
      if (name === undefined) continue;
      byStudent.set(student, free.get(name) as ReviewFile);
      free.delete(name);
    }
  }
  const used = [...reviews.files.values()].flatMap(({ value }) => [
    ...Object.keys(value.marks ?? {}),
    ...(value.comments ?? []).map(({ comment }) => reviews.comments.get(comment)?.item),
  ]);
  const ofMistakes = [...reviews.comments.values()].flatMap(({ mistake, item }) => (mistake ? item : []));
  const unknown = [...new Set([...used, ...ofMistakes])].filter((id) => id && !manual.some((item) => item.id === id));
  const messages = [
    ...[...free.values()]
      .filter(({ value }) => hasMarking(value))
      .map(({ path, value }) => `The marks and comments in ${path} were not used: no work here is ${value.student}'s.`),
    ...unknown.map((id) => `The reviews' points for "${id}" were not used, because "manual" has no such id.`),
    ...reviews.unread.map((path) => `${path} was not read, because its name does not end in .json.`),
  ];
  return { ...reviews, byStudent, attention: messages.map((message) => ({ kind: "unused-review", message })) };
}

/** The review whose marks and comments a student has: their own, or else that of a partner with the same work. */
export function markedReviewOf(student: Student, { byStudent }: MatchedReviews): ReviewFile | undefined {
  return [student, ...student.partners.filter((partner) => chosenWork(partner) === chosenWork(student))]
    .map((each) => byStudent.get(each))
    .find((file) => file && hasMarking(file.value));
}
