// Takes a class through `markStudent`, a few at a time. The members of a group share one grading.
import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { UsageError } from "../common/errors.js";
import { groupBy } from "../common/group-by.js";
import { packagePath, VERSION } from "../common/package.js";
import type { Result, ResultRow } from "../common/result.js";
import { type Grading, grade } from "../grader.js";
import { digestOf } from "../report/class-page.js";
import { aboutResult } from "./attention.js";
import { type Marked, type Marking, markStudent } from "./mark.js";
import type { Plan } from "./plan.js";
import type { Done } from "./publish.js";
import type { Standing } from "./regrade.js";
import type { Similarity } from "./similarity/index.js";
import type { Store } from "./store/store.js";
import { openAttempts, type Student } from "./student.js";

/** So that no runner waits while a result is being written, and types can be checked in groups. */
const OPEN_PER_JOB = 12;

export interface MarkingOptions extends Grading {
  jobs: number;
  neverLower?: boolean;
  /** Called with `done` at 0 when grading starts, and then as each student's result is saved. */
  onProgress?: (done: number, total: number) => void;
}

export async function markAll(
  plan: Plan,
  store: Store,
  options: MarkingOptions,
  similarity?: Similarity,
): Promise<Done[]> {
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  // One at a time, since a ZIP inside a ZIP is held in memory while it is open.
  const opening = pLimit(1);
  const marking: Omit<Marking, "grade"> = {
    suite: options.suite,
    grader: `${VERSION}+${readFileSync(packagePath("dist", "build-id.txt"), "utf8")}`,
    settings: plan.settings,
    store,
    floors: options.neverLower ? floorsIn(store) : undefined,
    open: (student) => opening(() => openAttempts(student)),
  };
  const done = new Map<Student, Done>();
  const groups = [...groupBy(plan.students, ({ attempts }) => attempts[0]).values()].entries();

  const work = async (): Promise<void> => {
    for (const [group, members] of groups) {
      const graded = new Map<string, Promise<Result>>();
      const gradeOnce: Marking["grade"] = (submission, key) => {
        if (!graded.has(key)) graded.set(key, grade(submission, { ...options, signal }));
        return graded.get(key) as Promise<Result>;
      };
      for (const student of members) {
        // Results that are only read back would otherwise leave no turn for Ctrl-C or the lock's beat.
        await nextTurn();
        signal.throwIfAborted();
        const marked = await markStudent(student, { ...marking, grade: gradeOnce });
        done.set(student, { ...summaryOf(marked, student, store), attention: aboutResult(student, marked, plan) });
        similarity?.add(marked.submission, String(group));
        options.onProgress?.(done.size, plan.students.length);
      }
    }
  };
  options.onProgress?.(0, plan.students.length);
  await Promise.all(
    Array.from({ length: OPEN_PER_JOB * options.jobs }, () => work().catch((error) => failure.abort(error))),
  );
  signal.throwIfAborted();
  return plan.students.map((student) => done.get(student) as Done);
}

function floorsIn({ memory, out }: Store): Map<string, Standing> {
  if (memory.isDamaged) {
    throw new UsageError(
      `The earlier scores in ${out} cannot be read, so none could be kept. Run without --never-lower, or give another --out.`,
    );
  }
  return new Map(memory.finished?.standings?.map((standing) => [standing.id, standing]));
}

function summaryOf({ result, standing, wasGraded }: Marked, student: Student, store: Store): Omit<Done, "attention"> {
  return { row: rowOf(result, student, store), digest: digestOf(result), standing, wasGraded };
}

function rowOf(result: Result, { member }: Student, store: Store): ResultRow {
  const { id, name, language, score, maxScore, adjusted, reason } = result;
  const tasks = result.tasks.map((task) => ({
    id: task.id,
    status: task.status,
    score: task.score,
    maxScore: task.maxScore,
  }));
  return {
    id,
    name,
    rosterId: member?.id,
    language,
    score,
    maxScore,
    adjusted,
    reason,
    tasks,
    result: store.pathsOf(id)[0],
  };
}
