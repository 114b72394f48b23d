// The class page's lists: what needs a person, what has been settled, and which scores have changed.
import { groupBy } from "../../common/group-by.js";
import { plainLine } from "../../common/text.js";
import type { Attention, ResultRow, ScoreChange, StudentRow } from "../../contracts/result.js";
import { headingOf, points } from "../wording.js";
import { MAX_MESSAGE, MAX_NAME } from "./problem.js";
import { studentsById } from "./student.js";

const MAX_UNFOLDED = 5;

/** For the kinds whose own name would not say enough. */
const HEADINGS = new Map([
  ["after-deadline", "Commits after the deadline"],
  ["commit-dates", "Students set the dates of commits"],
  ["copy-of-reference", "A copy of the reference solution"],
  ["not-a-clone", "Not a clone of a repository"],
  ["other-branch", "Better work on another branch"],
  ["other-candidates", "Several files could be the work"],
  ["released-early", "Hidden cases are shown before a student's deadline"],
  ["review-clash", "A review and the overrides disagree"],
  ["unmarked", "Not marked yet"],
  ["setting-left-out", "The last run had other settings"],
  ["zero-with-work", "No points for code that was worked on"],
]);

/** Adds what the rows themselves show, so that a student without a score is never overlooked. Those come first. */
export function withOwnAttention(given: Attention[], rows: ResultRow[]): Attention[] {
  const listed = new Set(given.map(({ kind, id }) => `${kind} ${id}`));
  const own = rows.flatMap(({ id, score, reason }): Attention[] => {
    if (score === null) return [{ id, kind: "grader-error", message: reason ?? "No score. The report says why." }];
    return reason === undefined || listed.has(`no-submission ${id}`) ? [] : [{ id, kind: "no-code", message: reason }];
  });
  const urgency = ({ kind }: Attention): number => (kind === "grader-error" ? 0 : 1);
  return [...own.filter(({ kind, id }) => !listed.has(`${kind} ${id}`)), ...given].sort(
    (a, b) => urgency(a) - urgency(b),
  );
}

export function attentionHeading(kind: string): string {
  return HEADINGS.get(kind) ?? plainLine(headingOf(kind), MAX_NAME);
}

/** One group for each kind. */
export function attentionView(items: Attention[], students: StudentRow[]): object[] {
  const whoIs = studentsById(students);
  return [...groupBy(items, ({ kind }) => kind)].map(([kind, ofKind]) => ({
    heading: attentionHeading(kind),
    open: ofKind.length <= MAX_UNFOLDED,
    items: ofKind.map(({ id, message, settled }) => ({
      student: id !== undefined && whoIs(id),
      message: plainLine(message, MAX_MESSAGE),
      settled: settled && plainLine(settled, MAX_MESSAGE),
    })),
  }));
}

export function changesView(changes: ScoreChange[], students: StudentRow[]): object | undefined {
  if (changes.length === 0) return undefined;
  // A student who has left the class is in no row, and is named by the change alone.
  const whoIs = studentsById([...changes, ...students]);
  const shown = (score: ScoreChange["before"]): string =>
    score ? points({ ...score, excused: score.score === null }) : "no score";
  return {
    open: changes.length <= MAX_UNFOLDED,
    items: changes.map(({ id, before, after, why }) => ({
      student: whoIs(id),
      before: shown(before),
      after: shown(after),
      why: plainLine(why, MAX_MESSAGE),
    })),
  };
}
