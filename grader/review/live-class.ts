// A graded class that stays open: it follows the reviews, the roster and the overrides, and keeps `--out` up to date.

import pLimit from "p-limit";
import { messageOf } from "../common/errors.js";
import { type BatchOptions, explainFailureIn } from "../course/batch.js";
import { gradeStudents, type StudentSummary } from "../course/grade-students.js";
import { nameFiles } from "../course/names.js";
import { type Plan, planBatch, reviewFolderOf } from "../course/plan.js";
import { type Conclusion, conclude, publish } from "../course/publish.js";
import { type ReviewFolder, type Reviews, stampOf } from "../course/reviews/folder.js";
import { markedReviewOf, matchReviews } from "../course/reviews/match.js";
import { Similarity } from "../course/similarity/index.js";
import { lockFolder } from "../course/store/lock.js";
import { Store } from "../course/store/store.js";
import type { Student } from "../course/student.js";
import { askedLocale } from "../messages/locales.js";
import type { Status } from "./api.js";

/** How often it looks for changes from elsewhere, such as a `git pull`. */
const LOOK_MS = 2000;
/**
 * The files about the whole class wait for a pause in the changes, but not for ever. The pause is twice as long as they
 * last took to write, so that a large class does not keep a core busy while somebody is marking.
 */
const SHORTEST_PAUSE_MS = 400;
const LONGEST_WAIT_MS = 10_000;

/** What a conclusion was drawn from. */
interface Basis {
  reviews?: Reviews;
  sheets: string;
  decisions: string;
}

export class LiveClass {
  readonly folder: ReviewFolder;
  conclusion!: Conclusion;
  private basis: Basis;
  private version = 0;
  private published?: Conclusion;
  private behindSince?: number;
  private lastWriteMs = 0;
  private readonly problems: { grading?: string; writing?: string } = {};
  /** Each student's summary by id, with all that it rests on as one text. */
  private known = new Map<string, { summary: StudentSummary; restsOn: string }>();
  private similarityPage?: string;
  private readonly grading = pLimit(1);
  private readonly writing = pLimit(1);
  private looking?: NodeJS.Timeout;
  private pausing?: NodeJS.Timeout;

  private constructor(
    readonly options: BatchOptions,
    private readonly store: Store,
    plan: Plan,
  ) {
    this.folder = reviewFolderOf(options, options.suite.exercise);
    this.basis = basisOf(plan.reviews, plan);
  }

  /** Grades the class as a batch does. It holds the lock on `--out` until it is closed. */
  static async open(plan: Plan, { signal, onProgress, ...options }: BatchOptions): Promise<LiveClass> {
    const explain = explainFailureIn(options.out);
    const lock = await lockFolder(options.out, signal).catch(explain);
    try {
      const live = new LiveClass(
        options,
        new Store(
          options.out,
          new Map(),
          lock,
          plan.showsHidden,
          askedLocale(options.locale, options.settings?.locale),
        ),
        plan,
      );
      await live.grade(plan, true, { signal, onProgress });
      await live.write();
      live.looking = setInterval(() => void live.refresh(), LOOK_MS);
      return live;
    } catch (error) {
      lock.release();
      return explain(error);
    }
  }

  get status(): Status {
    const { grading, writing } = this.problems;
    const isBehind = this.published !== this.conclusion || this.grading.activeCount > 0 || grading !== undefined;
    return { version: this.version, isBehind, problem: grading ?? writing };
  }

  /** Takes in whatever has changed on disk. A failure goes into `status`, and the next look tries again. */
  async refresh(): Promise<void> {
    if (this.grading.pendingCount > 1) return;
    const before = this.conclusion;
    await this.grading(() => this.attempt("grading", () => this.takeInChanges()));
    if (this.published === this.conclusion || (this.pausing && before === this.conclusion)) return;
    this.behindSince ??= Date.now();
    const left = Math.max(0, this.behindSince + LONGEST_WAIT_MS - Date.now());
    const pause = Math.max(SHORTEST_PAUSE_MS, 2 * this.lastWriteMs);
    clearTimeout(this.pausing);
    this.pausing = setTimeout(() => void this.writeInTurn(), Math.min(pause, left)).unref();
  }

  /** Returns once the files in `--out` hold every saved change, or else with why they do not. */
  async flush(): Promise<string | undefined> {
    await this.grading(() => this.attempt("grading", () => this.takeInChanges()));
    await this.writeInTurn();
    return this.status.problem;
  }

  async close(): Promise<string | undefined> {
    clearInterval(this.looking);
    const problem = await this.flush();
    clearTimeout(this.pausing);
    this.store.lock.release();
    return problem;
  }

  private async takeInChanges(): Promise<void> {
    const { plan } = this.conclusion;
    const reviews = this.folder.read();
    const hasNewSheets = sheetsOf(plan) !== this.basis.sheets;
    if (reviews === this.basis.reviews && !hasNewSheets) return;
    const basis = basisOf(reviews, plan);
    if (hasNewSheets) this.known.clear();
    if (hasNewSheets || basis.decisions !== this.basis.decisions) {
      await this.grade(await planBatch(this.options, this.options.suite, reviews), true);
    } else {
      // Marks and comments leave whose work is whose as it was.
      const matched = matchReviews(reviews, [...plan.students, ...plan.absent], plan.settings.manual);
      const reviewed = reviews.files.size + reviews.comments.size > 0 ? this.folder.path : plan.choices.reviews;
      await this.grade({ ...plan, reviews: matched, choices: { ...plan.choices, reviews: reviewed } }, false);
    }
    this.basis = basis;
  }

  /** Only the students for whom something has changed are gone through again. */
  private async grade(plan: Plan, isNewPlan: boolean, first?: Pick<BatchOptions, "signal" | "onProgress">) {
    const { store, known } = this;
    if (isNewPlan) store.names = nameFiles(plan.students, plan.roster?.kind);
    const ofMistakes = [...plan.reviews.comments].filter(([, { mistake }]) => mistake !== undefined);
    const restsOn = (student: Student, summary?: StudentSummary): string => {
      const review = markedReviewOf(student, plan.reviews)?.value;
      return JSON.stringify([
        [student, ...student.partners].map(({ overrides, entries, lostEntries }) => [
          overrides,
          [entries, lostEntries].map((some) => some.map(({ id }) => id)),
        ]),
        store.names.get(student.id),
        review,
        review?.comments?.map(({ comment }) => plan.reviews.comments.get(comment)),
        ofMistakes.filter(([, { mistake }]) => summary?.work?.marking.mistakes.includes(String(mistake))),
      ]);
    };
    const unchanged = new Map(
      plan.students.flatMap((student) => {
        const last = known.get(student.id);
        return last && last.restsOn === restsOn(student, last.summary) ? [[student, last.summary]] : [];
      }),
    );
    // Should this pass fail half way, the files of these students are no longer what their summaries say.
    for (const student of plan.students) if (!unchanged.has(student)) known.delete(student.id);

    const similarity = isNewPlan && plan.choices.similarity ? new Similarity(plan.known) : undefined;
    const summaries = await gradeStudents(plan, store, { ...this.options, ...first }, { similarity, unchanged });
    this.known = new Map(
      plan.students.map((student, index) => {
        const summary = summaries[index];
        return [student.id, known.get(student.id) ?? { summary, restsOn: restsOn(student, summary) }];
      }),
    );
    this.conclusion = conclude(plan, summaries, store);
    this.similarityPage = similarity?.render(this.conclusion.results.submissions) ?? this.similarityPage;
    this.version++;
  }

  private writeInTurn(): Promise<void> {
    clearTimeout(this.pausing);
    this.pausing = undefined;
    this.behindSince = undefined;
    return this.writing(() => this.attempt("writing", () => this.write()));
  }

  private async write(): Promise<void> {
    const { conclusion, similarityPage } = this;
    if (this.published === conclusion) return;
    const started = performance.now();
    await publish(conclusion, this.store, {
      similarity: similarityPage ? { render: () => similarityPage } : undefined,
    });
    this.published = conclusion;
    this.lastWriteMs = performance.now() - started;
  }

  private async attempt(stage: keyof LiveClass["problems"], work: () => Promise<void>): Promise<void> {
    this.problems[stage] = await work()
      .catch(explainFailureIn(this.options.out))
      .then(() => undefined, messageOf);
  }
}

function basisOf(reviews: Reviews, plan: Plan): Basis {
  const decided = [...reviews.files].flatMap(([student, { value }]) =>
    value.decisions?.length ? [[student, value.decisions]] : [],
  );
  return { reviews, sheets: sheetsOf(plan), decisions: JSON.stringify(decided) };
}

function sheetsOf({ choices: { roster, overrides } }: Plan): string {
  return [roster, overrides].map((path) => path && stampOf(path)).join();
}
