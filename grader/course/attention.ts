// What a person should look at, beyond who is who.
import type { Attention } from "../common/result.js";
import { count } from "../common/text.js";
import type { Marked } from "./mark.js";
import type { Plan } from "./plan.js";
import { rowWith } from "./ruling.js";
import { type Student, timingOf } from "./student.js";

export function aboutResult(
  student: Student,
  { result, submission, attempt }: Marked,
  { settings: { late } }: Plan,
): Attention[] {
  const { id } = student;
  const items: Attention[] = [];
  if (result.score === null) {
    const message = result.reason ?? result.tasks.find(({ score }) => score === null)?.error?.message;
    items.push({ id, kind: "grader-error", message: message ?? "The grader failed. The report says why." });
  } else if (result.reason !== undefined && student.entries.length > 0) {
    items.push({ id, kind: "no-code", message: result.reason });
  }
  if (submission.language === "unknown") return items;
  items.push(...submission.warnings.map(({ kind, message }) => ({ id, kind, message })));

  const { submittedAt, markedLate } = timingOf(student, attempt);
  const isTimed = submittedAt !== undefined && late?.deadline !== undefined;
  if (markedLate && !isTimed && late?.flatPercent === undefined && !rowWith(student.overrides, "extension")) {
    items.push({ id, kind: "late", message: 'Marked late, with no penalty: the configuration has no "flatPercent".' });
  }
  return items;
}

export function aboutClass({ students, absent, roster, settings: { late, scaleTo } }: Plan): Attention[] {
  const missing = [...absent, ...students.filter(({ entries }) => entries.length === 0)];
  const items: Attention[] = missing.map(({ id, name }) => ({
    id,
    kind: "no-submission",
    message: `${name ?? id} handed in nothing.`,
  }));

  const isUntimed = (student: Student): boolean =>
    student.attempts.some((attempt) => {
      const { submittedAt } = timingOf(student, attempt);
      return attempt.work.kind !== "none" && submittedAt === undefined && attempt.markedLate === undefined;
    });
  const untimed = late?.deadline === undefined ? 0 : students.filter(isUntimed).length;
  if (untimed > 0) {
    const advice = 'A roster can give times in a column "submitted".';
    items.push({
      kind: "late",
      message: `No time is known for ${count(untimed, "submission")}, so the deadline was not applied there. ${advice}`,
    });
  }
  const maximum = roster?.gradebook?.maximum;
  if (maximum !== undefined && scaleTo !== undefined && scaleTo < maximum) {
    items.push({
      kind: "other-total",
      message: `Scores are out of ${scaleTo}, as "scaleTo" says, but the assignment has ${maximum} points.`,
    });
  }
  return items;
}
