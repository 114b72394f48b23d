// What each change does to one review.
import { UsageError } from "../common/errors.js";
import { MATTERS } from "../course/reviews/decisions.js";
import { type Decision, hasMarking, type Review } from "../course/reviews/format.js";
import type { ManualItem } from "../suite/config.js";
import type { Change } from "./api.js";

/** Somebody else has changed the same thing since the page showed it. */
export class Conflict extends Error {}

interface Items {
  manual: ManualItem[];
  /** The ids of those that the overrides mark for this student. */
  fixed: string[];
}

type Of<Kind> = Change & { kind: Kind };

export function edited(review: Review, change: Exclude<Change, { kind: "word" }>, items: Items): Review {
  const isFirst = "work" in change && !hasMarking(review);
  const whole = { ...review, ...(isFirst && { work: change.work }), ...editOf(review, change, items) };
  const { schemaVersion, exercise, student, work, done, marks = {}, comments = [], decisions = [] } = whole;
  // Empty lists are kept, so that two people who fill different ones change different lines.
  return { schemaVersion, exercise, student, work, done: done ?? false, marks, comments, decisions };
}

function editOf(review: Review, change: Exclude<Change, { kind: "word" }>, items: Items): Partial<Review> {
  switch (change.kind) {
    case "comment":
      return withComment(review, change);
    case "remove-comment":
      return { comments: review.comments?.filter(({ id }) => id !== change.id) };
    case "mark":
      return withMark(review, change, items);
    case "done": {
      if (!change.done) return { done: false };
      const open = items.manual.filter(({ id }) => !items.fixed.includes(id));
      const full = Object.fromEntries(open.map(({ id, points }) => [id, points]));
      return { done: true, work: change.work, marks: { ...full, ...review.marks } };
    }
    case "decide":
      return withDecision(review, change);
    case "take-back":
      return { decisions: review.decisions?.filter(({ id }) => id !== change.id) };
  }
}

function withComment({ comments = [] }: Review, { id, was, comment, at, force }: Of<"comment">): Partial<Review> {
  const index = comments.findIndex((placement) => placement.id === id);
  const now = comments[index]?.comment;
  if (!force && now !== was && now !== comment) throw new Conflict("This comment was changed or removed elsewhere.");
  return {
    comments: index === -1 ? [...comments, { id, comment, at }] : comments.with(index, { ...comments[index], comment }),
  };
}

function withMark(review: Review, { item, points, was, force }: Of<"mark">, { manual }: Items): Partial<Review> {
  const found = manual.find(({ id }) => id === item);
  if (found === undefined) throw new UsageError(`"manual" has no "${item}". Reload the page.`);
  const { title = item, points: most } = found;
  if (Number(points) > most) throw new UsageError(`${title} has ${most} points. Give from 0 to ${most}.`);
  const marks = new Map(Object.entries(review.marks ?? {}));
  const now = marks.get(item) ?? null;
  if (!force && now !== was && now !== points)
    throw new Conflict(`${title} was ${now === null ? "cleared" : `set to ${now}`} elsewhere.`);
  if (points === null) marks.delete(item);
  else marks.set(item, points);
  return { marks: Object.fromEntries(marks) };
}

function withDecision({ decisions = [] }: Review, { decision, force }: Of<"decide">): Partial<Review> {
  const others = decisions.filter(({ id }) => id !== decision.id);
  const decides = (each: Decision, columns: readonly string[]): boolean => columns.some((column) => column in each);
  const rivals = others.filter((other) =>
    MATTERS.some((columns) => decides(other, columns) && decides(decision, columns)),
  );
  if (rivals.length > 0 && !force) {
    const cells = Object.entries(rivals[0]).flatMap(([name, cell]) => (name === "id" ? [] : `${name}: ${cell}`));
    throw new Conflict(`That has been decided already (${cells.join(", ")}).`);
  }
  return { decisions: [...others.filter((other) => !rivals.includes(other)), decision] };
}
