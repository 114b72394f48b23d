// Takes a class through `gradeStudent`, a few at a time. The members of a group share one grading.
import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { groupBy } from "../common/group-by.js";
import { packagePath, VERSION } from "../common/package.js";
import type { Result, ResultRow } from "../contracts/result.js";
import type { Submission } from "../contracts/submission.js";
import { type Grading, grade } from "../grader.js";
import { type Digest, digestOf } from "../report/class-page.js";
import { aboutResult, type Item } from "./attention.js";
import { gradeStudent, type StudentGrading } from "./grade-student.js";
import type { Plan } from "./plan.js";
import type { Reason } from "./reasons.js";
import { floorsFor, recordOf, type ScoreRecord } from "./regrade.js";
import { aboutHistory } from "./repositories.js";
import { type Marking, markingOf } from "./reviews/marking.js";
import { resultRowOf } from "./rows.js";
import type { Similarity } from "./similarity/index.js";
import type { Store } from "./store/store.js";
import { openAsHandedIn, openAttempts, type Student } from "./student.js";

/** How many students are in hand for each runner: enough that none waits, and that types can be checked in groups. */
const OPEN_PER_JOB = 12;

export interface ClassGrading extends Grading {
  jobs: number;
  /** Called with `done` at 0 when grading starts, and then as each student's result is saved. */
  onProgress?: (done: number, total: number) => void;
}

/** All that is kept in memory of a student whose result is saved. */
export interface StudentSummary {
  row: ResultRow;
  digest: Digest;
  attention: Item[];
  decisions: Reason[];
  /** Absent after a `grader-error`, which says nothing about the score. */
  record?: ScoreRecord;
  /** A mark by hand is missing, so the score is not final. */
  isUnmarked: boolean;
  wasGraded: boolean;
  /** A batch lets go of this, which would hold the whole class's code in memory. */
  work?: { submission: Submission; marking: Marking };
}

export function reusedAmong(summaries: StudentSummary[]): Set<string> {
  return new Set(summaries.flatMap(({ row, wasGraded }) => (wasGraded ? [] : row.id)));
}

export interface Pass {
  similarity?: Similarity;
  /** For a class that stays open: the summaries that still hold. With it, every summary keeps its `work`. */
  unchanged?: Map<Student, StudentSummary>;
}

/** The summaries are in the order of the plan's students. */
export async function gradeStudents(
  plan: Plan,
  store: Store,
  options: ClassGrading,
  { similarity, unchanged }: Pass,
): Promise<StudentSummary[]> {
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  // Work is opened one student at a time, since a ZIP inside a ZIP is held in memory while it is open.
  const opening = pLimit(1);
  const grader = `${VERSION}+${readFileSync(packagePath("dist", "build-id.txt"), "utf8")}`;
  const graderOf = (language: Result["language"]): string => grader + options.runners.runtimeOf(language);
  const shared = { suite: options.suite, graderOf, settings: plan.settings, sources: plan.sources, store };
  const floors = plan.choices.neverLower ? floorsFor(plan, store) : undefined;
  const done = new Map<Student, StudentSummary>();
  const groups = [...groupBy(plan.students, ({ attempts }) => attempts[0]).values()].entries();

  const scoreOf = async (submission: Submission): Promise<number | null> =>
    (await grade(submission, { ...options, signal })).score;

  const summarize = async (student: Student, gradeOnce: StudentGrading["grade"]): Promise<StudentSummary> => {
    const attempts = await opening(() => openAttempts(student, plan.sources));
    const handedIn = await opening(() => openAsHandedIn(student, plan.sources));
    const graded = await gradeStudent(student, attempts, {
      ...shared,
      earlier: floors?.get(student),
      mark: (submission, result) => markingOf(student, submission, result, plan),
      grade: gradeOnce,
    });
    const { submission, marking, calculation } = graded;
    const history = await aboutHistory(student, graded, { ...shared, handedIn, scoreOf });
    return {
      row: resultRowOf(student, graded, plan, store.pathsOf(student.id)[0]),
      digest: digestOf(graded.result),
      attention: [...aboutResult(student, graded, handedIn, plan), ...history],
      decisions: graded.decisions,
      record: recordOf(graded, graderOf(graded.result.language)),
      isUnmarked: calculation.unmarked.length > 0,
      wasGraded: graded.wasGraded,
      work: { submission, marking },
    };
  };

  const takeGroups = async (): Promise<void> => {
    for (const [group, members] of groups) {
      const results = new Map<string, Promise<Result>>();
      const gradeOnce: StudentGrading["grade"] = (submission, key) => {
        if (!results.has(key)) results.set(key, grade(submission, { ...options, signal }));
        return results.get(key) as Promise<Result>;
      };
      for (const student of members) {
        const known = unchanged?.get(student);
        // Results that are only read back would otherwise leave no turn for Ctrl-C or the lock's beat.
        if (known === undefined) await nextTurn();
        signal.throwIfAborted();
        const summary = known ?? (await summarize(student, gradeOnce));
        if (summary.work) similarity?.add(summary.work.submission, String(group));
        done.set(student, unchanged ? summary : { ...summary, work: undefined });
        options.onProgress?.(done.size, plan.students.length);
      }
    }
  };
  options.onProgress?.(0, plan.students.length);
  await Promise.all(
    Array.from({ length: OPEN_PER_JOB * options.jobs }, () => takeGroups().catch((error) => failure.abort(error))),
  );
  signal.throwIfAborted();
  return plan.students.map((student) => done.get(student) as StudentSummary);
}
