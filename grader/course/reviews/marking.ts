// What a person has given one student's work: the marks of `manual`, and comments at their lines.
import { fingerprint } from "../../common/hash.js";
import { plainLine, plainText } from "../../common/text.js";
import { type Comment, type Mark, type Result, visibleFailure } from "../../contracts/result.js";
import type { Submission } from "../../contracts/submission.js";
import type { ManualItem } from "../../suite/config.js";
import type { Item } from "../attention.js";
import type { Plan } from "../plan.js";
import { rounded } from "../scale.js";
import type { Student } from "../student.js";
import { follow, type Listing, type Place } from "./anchors.js";
import { clashOver } from "./decisions.js";
import type { ReviewFile } from "./folder.js";
import type { Anchor, CommentText } from "./format.js";
import { markedReviewOf } from "./match.js";

/** A report shows a comment's line below this many of those before it. */
const LINES_BEFORE = 2;
const MAX_LINE = 2000;

/** A comment with where it came from, which a result leaves out. */
export interface GivenComment extends Comment {
  /** The id of its text. */
  comment: string;
  /** Absent where the student has it for a mistake. */
  placement?: string;
}

export interface Marking {
  marks: Mark[];
  comments: GivenComment[];
  /** The points of the comments that move the total, and no mark. */
  commentPoints: number;
  /** What the overrides say beside their marks. */
  notes: string[];
  /** Those that the student made, each as `TASK/MISTAKE`. */
  mistakes: string[];
  /** `changed` was reviewed, but the code is no longer the same. */
  state: "unreviewed" | "reviewed" | "changed";
  attention: Item[];
}

export function markingOf(student: Student, submission: Submission, result: Result, plan: Plan): Marking {
  const { reviews, settings } = plan;
  const file = markedReviewOf(student, reviews);
  const placements = file?.value.comments ?? [];
  const mistakes = mistakesOf(result);
  const ofMistakes = [...reviews.comments].filter(([, { mistake }]) => mistake && mistakes.has(mistake));
  const listings = placements.length + ofMistakes.length > 0 ? listingsOf(submission) : [];
  const comments: GivenComment[] = [
    ...placements.map(({ id, comment, at }) => ({
      ...shown(reviews.comments.get(comment) as CommentText),
      ...(at && whereNow(at, listings)),
      comment,
      placement: id,
    })),
    ...ofMistakes
      .filter(([id]) => !placements.some(({ comment }) => comment === id))
      .map(([comment, text]) => ({
        ...shown(text),
        ...excerpt(mistakes.get(String(text.mistake)), listings),
        comment,
      })),
  ].sort((a, b) => rankOf(a, listings) - rankOf(b, listings) || (a.line ?? 0) - (b.line ?? 0));

  const attention: Item[] = [];
  const marks = (settings.manual ?? []).map((item) => markOf(item, student, file, comments, attention));
  const isChanged = file?.value.work !== undefined && file.value.work !== workOf(submission);
  if (isChanged) {
    const message = "The code has changed since it was reviewed. Its marks and comments count until you look again.";
    attention.push({ id: student.id, kind: "changed-since-review", message });
  }
  const isReviewed = marks.length > 0 ? marks.every(({ score }) => score !== null) : file?.value.done;
  return {
    marks,
    comments,
    commentPoints: pointsOf(comments, undefined),
    notes: student.overrides.flatMap((row) => (row.marks && row.reason) || []),
    mistakes: [...mistakes.keys()],
    state: isChanged ? "changed" : isReviewed ? "reviewed" : "unreviewed",
    attention,
  };
}

/** The result with the marks and comments in place of any that it had. */
export function withMarking(result: Result, { marks, comments }: Marking): Result {
  const stored = comments.map(({ comment: _, placement: __, ...comment }) => comment);
  return { ...result, manual: marks.length > 0 ? marks : undefined, comments: stored.length > 0 ? stored : undefined };
}

/** The files as staff and students see them. */
export function listingsOf(submission: Submission): Listing[] {
  return (submission.language === "unknown" ? [] : submission.files).map(({ path, text }) => ({
    path,
    lines: text
      .trimEnd()
      .split("\n")
      .map((line) => plainText(line, MAX_LINE)),
  }));
}

/** A fingerprint of the code alone: an LMS renames a file that is handed in again. */
export function workOf(submission: Submission): string {
  return fingerprint(JSON.stringify(submission.language === "unknown" ? [] : submission.files.map(({ text }) => text)));
}

/** Each mistake as `TASK/MISTAKE`, with the likeliest line for it, or else the task's own. */
function mistakesOf({ tasks }: Result): Map<string, Place | undefined> {
  const found = new Map<string, Place | undefined>();
  for (const { id, checks, definedAt } of tasks) {
    for (const check of checks.toSorted((a, b) => Number(!!a.hidden) - Number(!!b.hidden))) {
      const { mistake, suspects = [] } = visibleFailure(check) ?? {};
      if (mistake && !found.has(`${id}/${mistake.id}`)) found.set(`${id}/${mistake.id}`, suspects[0] ?? definedAt);
    }
  }
  return found;
}

/** The overrides' mark is final. A review's is moved by the comments, within the item's points. */
function markOf(
  { id, title = id, points }: ManualItem,
  student: Student,
  file: ReviewFile | undefined,
  comments: Comment[],
  attention: Item[],
): Mark {
  const given = new Map(Object.entries(file?.value.marks ?? {})).get(id);
  const moved = given === undefined ? null : rounded(Math.min(points, Math.max(0, given + pointsOf(comments, id))));
  const row = student.overrides.find(({ marks }) => marks && Object.hasOwn(marks, id));
  const score = row?.marks?.[id] ?? moved;
  if (file && row && moved !== null && moved !== score) attention.push(clashOver(id, student.id, file.path, row.place));
  if (!row && Number(given) > points) {
    const message = `The review gives ${given} for ${title}, which has only ${points} points. Mark it again.`;
    attention.push({ id: student.id, kind: "unused-review", message });
  }
  return { id, title, score, maxScore: points };
}

function pointsOf(comments: Comment[], item: string | undefined): number {
  return rounded(comments.reduce((sum, each) => sum + (each.item === item ? (each.points ?? 0) : 0), 0));
}

function shown({ text, points, item }: CommentText): Comment {
  return { text: plainText(text), points: points || undefined, item: points ? item : undefined };
}

function whereNow(anchor: Anchor, listings: Listing[]): Omit<Comment, "text"> {
  const place = follow(anchor, listings);
  return place
    ? excerpt(place, listings)
    : { file: plainLine(anchor.file), line: anchor.line, code: [plainLine(anchor.code)], outdated: true };
}

function excerpt(place: Place | undefined, listings: Listing[]): Omit<Comment, "text"> {
  const lines = listings.find(({ path }) => path === place?.file)?.lines ?? [];
  if (place === undefined || place.line > lines.length) return {};
  const { file, line } = place;
  return { file, line, code: lines.slice(Math.max(0, line - 1 - LINES_BEFORE), line) };
}

/** Comments about the whole work come first, then those of each file, and the outdated ones last. */
function rankOf({ file, outdated }: Comment, listings: Listing[]): number {
  return outdated ? listings.length : listings.findIndex(({ path }) => path === file);
}
