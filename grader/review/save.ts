// Writes one change into the reviews folder. Each is laid over what is on disk at that moment, never over a copy.
import { rmSync } from "node:fs";
import { GraderError, messageOf, UsageError } from "../common/errors.js";
import { planBatch } from "../course/plan.js";
import type { ReviewFile, Reviews } from "../course/reviews/folder.js";
import { type CommentText, hasMarking, type Review } from "../course/reviews/format.js";
import { markedReviewOf, matchReviews, reviewKeyOf } from "../course/reviews/match.js";
import { describePlace } from "../files/json-file.js";
import { validatorOf } from "../files/schema.js";
import { explainSchemaErrors } from "../files/schema-errors.js";
import { writeAtomically } from "../files/write.js";
import type { Change, Outcome } from "./api.js";
import { Conflict, edited } from "./edit.js";
import type { LiveClass } from "./live-class.js";

type ReviewChange = Exclude<Change, { kind: "word" }>;

/** `saved` means that it is on the disk. */
export async function save(change: Change, live: LiveClass): Promise<Outcome> {
  try {
    if (change.kind === "word") saveText(change, live);
    else {
      if (change.kind === "decide" || change.kind === "take-back") await tryOut(change, live);
      saveReview(change, live);
    }
    return { kind: "saved" };
  } catch (error) {
    const kind = error instanceof Conflict ? "conflict" : error instanceof UsageError ? "refused" : "failed";
    return { kind, message: messageOf(error) };
  }
}

function saveText({ comment, text, was, force }: Omit<Change & { kind: "word" }, "kind">, live: LiveClass): void {
  const now = readNow(live).comments.get(comment);
  const isSame = (other?: CommentText): boolean =>
    (["text", "points", "item", "mistake"] as const).every((field) => other?.[field] === now?.[field]);
  if (now && !force && !isSame(was) && !isSame(text)) {
    throw new Conflict(`This comment was changed elsewhere, to "${now.text}" with ${now.points ?? 0} points.`);
  }
  write(live.folder.commentPath(comment), checked("comment", { schemaVersion: 1, ...text }));
}

function saveReview(change: ReviewChange, live: LiveClass): void {
  const reviews = readNow(live);
  const { file, adopted } = reviewAfter(change, reviews, live);
  // The text comes first: a text that nobody has does no harm, but a comment without one would.
  if (change.kind === "comment" && !reviews.comments.has(change.comment)) {
    if (change.text === undefined) throw new UsageError("That comment is no longer in the folder. Write it again.");
    saveText({ comment: change.comment, text: change.text }, live);
  }
  write(file.path, file.value);
  if (adopted) rmSync(adopted.path, { force: true });
}

/** Refuses a decision that would stop a batch, such as the name of a file that the student does not have. */
async function tryOut(change: ReviewChange, live: LiveClass): Promise<void> {
  const reviews = readNow(live);
  const { file } = reviewAfter(change, reviews, live);
  const files = new Map(reviews.files).set(file.value.student, file);
  await planBatch(live.options, live.options.suite, { ...reviews, files });
}

/** `adopted` is the review of work that matched nobody, whose marks and comments go with it to its owner. */
function reviewAfter(
  change: ReviewChange,
  reviews: Reviews,
  live: LiveClass,
): { file: ReviewFile; adopted?: ReviewFile } {
  const { plan, results } = live.conclusion;
  const everyone = [...plan.students, ...plan.absent];
  const student = everyone.find((each) => reviewKeyOf(each) === change.student);
  const isDecision = change.kind === "decide" || change.kind === "take-back";
  const isListed = reviews.files.has(change.student) || results.attention?.some(({ id }) => id === change.student);
  if (student === undefined && !(isDecision && isListed)) {
    throw new UsageError(`${change.student ?? "That"} is not in this class. Reload the page.`);
  }
  const matched = matchReviews(reviews, everyone);
  const own = student ? matched.byStudent.get(student) : reviews.files.get(change.student);
  const before = (student && !isDecision && markedReviewOf(student, matched)) || own;
  const blank: Review = { schemaVersion: 1, exercise: live.folder.exercise, student: change.student };
  let value = edited(before?.value ?? blank, change, {
    manual: plan.settings.manual ?? [],
    fixed: student?.overrides.flatMap(({ marks }) => Object.keys(marks ?? {})) ?? [],
  });

  const entry = change.kind === "decide" ? change.decision.submission : undefined;
  const stranger = student?.member && everyone.find(({ id, member }) => id === entry && member === undefined);
  const found = stranger && matched.byStudent.get(stranger);
  const adopted = found && !hasMarking(value) && !found.value.decisions?.length ? found : undefined;
  if (adopted) value = { ...adopted.value, student: value.student, decisions: value.decisions };
  const path = before?.path ?? live.folder.reviewPath(change.student);
  return { file: { path, value: checked("review", value), errorAt: (_, problem) => new UsageError(problem) }, adopted };
}

/** A folder that cannot be read, as in the middle of a merge, is no fault of the change. */
function readNow({ folder }: LiveClass): Reviews {
  try {
    return folder.read();
  } catch (error) {
    throw new GraderError(messageOf(error));
  }
}

function checked<T>(schema: string, value: T): T {
  const validate = validatorOf(schema);
  if (validate(value)) return value;
  const { place, problem } = explainSchemaErrors(validate.errors ?? []);
  throw new UsageError(`${describePlace(place)}: ${problem}`);
}

/** One value a line, in a fixed order, which is what git merges best. */
function write(path: string, value: object): void {
  writeAtomically(path, `${JSON.stringify(value, null, 2)}\n`, { flush: true });
}
