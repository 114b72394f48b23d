// What a person should look at, and which of staff's decisions settles each item.

import { count, plainLine } from "../common/text.js";
import type { Attention, Result } from "../contracts/result.js";
import type { Submission } from "../contracts/submission.js";
import type { Attempt } from "../intake/entry.js";
import type { GradedStudent } from "./grade-student.js";
import { deadlineOf, hasExtension } from "./late.js";
import type { Plan } from "./plan.js";
import { type Reason, type ReasonCode, sentenceOf } from "./reasons.js";
import { rowWith } from "./sheets/overrides.js";
import { type Student, timingOf } from "./student.js";

/** An attention item before it is held against staff's decisions. */
export interface Item extends Attention {
  /** It was so before staff changed whose work, or which work, is graded. That change settles it. */
  isPast?: boolean;
  /** A decision that was made in another student's row. */
  settledBy?: Reason;
}

const CHANGES_OF_WORK: ReasonCode[] = ["entry-given", "entry-taken", "work-replaced", "file-chosen", "commit-chosen"];

/** The kinds that no decision about the score answers. They have to be settled by name. */
const ABOUT_REVIEWS = ["review-clash", "changed-since-review", "unused-review"];

/** The decisions that answer one kind of item, besides those that settle every kind. */
const ANSWERS: Record<string, ReasonCode[] | undefined> = {
  "no-submission": ["extended", "extended-in-lms", "work-replaced", "points-added"],
  "no-code": ["points-added", "extended"],
  "zero-with-work": ["points-added"],
  "copy-of-reference": ["points-added"],
  "several-submissions": ["attempt-chosen", "file-chosen", "commit-chosen", "work-replaced"],
  "ambiguous-match": ["entry-given", "entry-taken"],
  "other-branch": ["commit-chosen", "work-replaced", "points-added"],
  "after-deadline": ["commit-chosen", "work-replaced", "points-added", "time-set"],
  "not-a-clone": ["file-chosen", "work-replaced", "points-added"],
  "unread-file": ["file-chosen"],
  late: ["points-added", "extended", "extended-for-group", "time-set"],
  draft: [...CHANGES_OF_WORK, "attempt-chosen", "points-added", "extended", "time-set"],
};

function settles(decision: Reason, { kind, isPast }: Item): boolean {
  // Only the mark itself lets the student into the upload, so nothing else may hide this.
  if (kind === "unmarked") return false;
  if (ABOUT_REVIEWS.includes(kind)) return decision.code === "settled" && decision.item === kind;
  if (decision.code === "settled") return (decision.item ?? kind) === kind;
  if (isPast) return CHANGES_OF_WORK.includes(decision.code);
  const replacesScore = ["score-set", "excused", "excused-in-lms"].includes(decision.code);
  const confirmsScore = decision.code === "remark" || (decision.code === "points-added" && decision.points === 0);
  // A remark gives no score where there is none, and a score or an excusal may be just what the LMS does not take.
  if (kind === "grader-error") return replacesScore;
  // The decisions of a row that names nobody were applied to nobody.
  if (kind === "unused-override") return false;
  if (kind === "not-uploaded") return confirmsScore;
  return replacesScore || confirmsScore || (ANSWERS[kind]?.includes(decision.code) ?? false);
}

/** The item as `results.json` holds it. `decisions` are those about its student, or about the class if it has none. */
export function settle(item: Item, decisions: Reason[]): Attention {
  const { id, kind, message, settledBy } = item;
  const settling = settledBy ? [settledBy] : decisions.filter((decision) => settles(decision, item));
  const settled = plainLine(settling.map(sentenceOf).join(" "), 2000) || undefined;
  return { id, kind, message: plainLine(message, 2000), settled };
}

/** `handedIn` is the work that staff set aside when they chose another file, commit or replacement. */
export function aboutResult(
  student: Student,
  graded: GradedStudent,
  handedIn: Submission[],
  { settings: { late }, known, notableMistakes = {} }: Plan,
): Item[] {
  const { result, submission, attempt, calculation } = graded;
  const hasWork = student.entries.length > 0 || rowWith(student.overrides, "replacement");
  const items = hasWork && !("graderError" in submission) ? aboutSubmission(submission) : [];
  if (result.score === null) {
    const message = result.reason ?? result.tasks.find(({ score }) => score === null)?.error?.message;
    items.unshift({ kind: "grader-error", message: message ?? "The grader failed. The report says why." });
  }
  const past = handedIn.flatMap(aboutSubmission).filter(({ kind }) => !items.some((item) => item.kind === kind));
  items.push(...past.map((item) => ({ ...item, isPast: true })));

  if (submission.language !== "unknown") {
    items.push(...aboutZero(result), ...aboutMistakes(result, notableMistakes));
    if (result.score === result.maxScore && known.isCopyOfReference(submission)) {
      const message = "The code is the reference solution, but for names, comments and layout.";
      items.push({ kind: "copy-of-reference", message });
    }
    const timing = timingOf(student, attempt, late);
    const { daysLate, slipDaysLeft = 0 } = calculation.lateness;
    const isOnlyMarked = timing.markedLate && daysLate === undefined;
    if (isOnlyMarked && late?.flatPercent === undefined) {
      items.push({ kind: "late", message: 'Marked late, with no penalty: the configuration has no "flatPercent".' });
    }
    if (isOnlyMarked && slipDaysLeft >= 1 && !hasExtension(timing)) {
      const message =
        'Marked late, but by how much is not known, so no slip day was spent. Give the time under "submitted".';
      items.push({ kind: "slip-days", message });
    }
  }
  if (calculation.unmarked.length > 0) {
    const titles = calculation.unmarked.map(({ title }) => title).join(", ");
    items.push({
      kind: "unmarked",
      message: `Not marked yet: ${titles}. The score is not final, and is in no upload.`,
    });
  }
  return [...items, ...graded.marking.attention].map((item) => ({ ...item, id: student.id }));
}

function aboutSubmission(submission: Submission): Item[] {
  if (submission.language !== "unknown") return submission.warnings.map(({ kind, message }) => ({ kind, message }));
  return [{ kind: submission.graderError ? "grader-error" : "no-code", message: submission.reason }];
}

/** Code that was worked on and earned nothing often has one small fault, such as a missing brace. */
function aboutZero({ score, tasks }: Result): Item[] {
  const started = tasks.filter(({ status }) => status !== "not-started");
  const earnedAny = tasks.some(({ checks }) => checks.some((check) => check.score && !check.credited));
  if (score === null || earnedAny || started.length === 0) return [];
  const cause = started.find(({ error }) => error)?.error?.message ?? "The report says what goes wrong.";
  return [{ kind: "zero-with-work", message: `The code has been worked on, but earns no points. ${cause}` }];
}

/** A mistake that the exercise wants staff to see. Its id is the kind of the item. */
function aboutMistakes({ tasks }: Result, notable: Record<string, string>): Item[] {
  return Object.entries(notable).flatMap(([kind, reason]) => {
    const where = tasks.filter(({ checks }) => checks.some(({ failure }) => failure?.mistake?.id === kind));
    return where.length === 0 ? [] : { kind, message: `In ${where.map(({ id }) => id).join(" and ")}: ${reason}` };
  });
}

export function aboutClass(plan: Plan): Item[] {
  const { total, settings } = plan;
  const maximum = plan.roster?.gradebook?.maximum;
  const items = aboutLateRules(plan);
  if (maximum !== undefined && settings.scaleTo !== undefined && total < maximum) {
    items.push({
      kind: "other-total",
      message: `Scores are out of ${total}, as ${settings.manual?.length ? '"scaleTo" and "manual" say' : '"scaleTo" says'}, but the assignment has ${maximum} points.`,
    });
  }
  return items;
}

/** Where a late rule, or a date or balance in the roster, could not be applied. */
function aboutLateRules({ students, settings: { late, repositories } }: Plan): Item[] {
  const items: Item[] = [];
  // The deadline has been applied to a clone by the choice of its commit.
  const needsTime = ({ commits }: Student, attempt: Attempt): boolean =>
    attempt.work.kind !== "none" && !(repositories?.beforeDeadline && commits?.has(attempt));
  const timings = students.map((student) =>
    student.attempts.flatMap((attempt) => (needsTime(student, attempt) ? timingOf(student, attempt, late) : [])),
  );
  const untimed = timings.filter((own) =>
    own.some((timing) => (timing.submittedAt ?? timing.markedLate) === undefined && deadlineOf(late, timing)),
  ).length;
  if (late && untimed > 0) {
    const advice = 'A roster can give times in a column "submitted".';
    items.push({
      kind: "late",
      message: `No time is known for ${count(untimed, "submission")}, so the deadline was not applied there. ${advice}`,
    });
  }
  const rule = (["percentPerDay", "percentPerHour", "percentByDay", "slipDays", "slipDaysFrom"] as const).find(
    (name) => late?.[name] !== undefined,
  );
  const hasBalances = students.some(({ slipDays }) => slipDays !== undefined);
  const deadline = deadlineOf(late);
  if ((rule || hasBalances) && !deadline && !timings.flat().some((timing) => deadlineOf(late, timing))) {
    const unused = rule ? `"${rule}" was` : "The roster's slip days were";
    const message = `${unused} not used, because there is no deadline. Set "deadline" under "late".`;
    items.push({ kind: "unused-setting", message });
  }
  const isEarlier = (dueAt: string | undefined): boolean =>
    deadline !== undefined && dueAt !== undefined && Number(deadlineOf(late, { deadline: dueAt })) < Number(deadline);
  const dueEarlier = students.filter(({ member }) => isEarlier(member?.dueAt)).length;
  if (dueEarlier > 0) {
    const advice = 'To use the roster\'s dates, remove "deadline" and keep "timeZone".';
    const message = `For ${count(dueEarlier, "student")} the roster has a due date before the deadline, which counts instead. ${advice}`;
    items.push({ kind: "unused-setting", message });
  }
  return items;
}
