// Grades a class, saves each result as it finishes, and then writes the files about the whole class. It prints nothing.

import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { fileProblem, GraderError, UsageError } from "../common/errors.js";
import { prepareOutputFolder } from "../common/files.js";
import { groupBy } from "../common/group-by.js";
import { packagePath, VERSION } from "../common/package.js";
import type { ClassResults, Result, ResultRow } from "../common/result.js";
import { type Grading, grade } from "../grader.js";
import { isSystemError } from "../intake/tree.js";
import { digestOf } from "../report/class-page.js";
import { aboutResult } from "./attention.js";
import { type Marking, markStudent } from "./mark.js";
import { nameFiles } from "./names.js";
import { type Inputs, type Plan, planBatch } from "./plan.js";
import { type Done, type Published, publish } from "./publish.js";
import type { Standing } from "./regrade.js";
import type { Similarity } from "./similarity/index.js";
import { lockFolder } from "./store/lock.js";
import { Store } from "./store/store.js";
import { openAttempts, type Student } from "./student.js";

export interface BatchOptions extends Grading, Inputs {
  jobs: number;
  neverLower?: boolean;
  similarity?: boolean;
  /** Called with `done` at 0 when grading starts, and then as each student's result is saved. */
  onProgress?: (done: number, total: number) => void;
}

export interface Batch extends Published {
  /** How many results were taken from an earlier run. */
  reused: number;
}

export async function gradeClass(options: BatchOptions): Promise<ClassResults> {
  const plan = await planBatch(options, options.suite.maxScore);
  prepareOutputFolder(options.out);
  return (await runBatch(plan, options)).results;
}

export async function runBatch(plan: Plan, options: BatchOptions): Promise<Batch> {
  const { out, signal } = options;
  const explain = (error: unknown): never => {
    if (!isSystemError(error)) throw error;
    throw new GraderError(
      `Cannot write to ${out}: ${fileProblem(error)}. What was there is kept. Fix that and run again.`,
    );
  };
  signal?.throwIfAborted();
  const lock = await lockFolder(out, signal).catch(explain);
  try {
    const store = new Store(out, nameFiles(plan.students, plan.roster?.kind), lock);
    const similarity = options.similarity ? new (await import("./similarity/index.js")).Similarity() : undefined;
    const done = await markAll(plan, store, options, similarity);
    const published = await publish(plan, done, store, { similarity, signal });
    return { ...published, reused: done.filter(({ wasGraded }) => !wasGraded).length };
  } catch (error) {
    return explain(error);
  } finally {
    lock.release();
  }
}

async function markAll(plan: Plan, store: Store, options: BatchOptions, similarity?: Similarity): Promise<Done[]> {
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
        const { result, standing, wasGraded } = marked;
        const row = rowOf(result, student, store);
        done.set(student, {
          row,
          digest: digestOf(result),
          attention: aboutResult(student, marked, plan),
          standing,
          wasGraded,
        });
        similarity?.add(marked.submission, String(group));
        options.onProgress?.(done.size, plan.students.length);
      }
    }
  };
  options.onProgress?.(0, plan.students.length);
  // More are open than there are jobs, so that no runner waits while a result is being written.
  await Promise.all(Array.from({ length: 3 * options.jobs }, () => work().catch((error) => failure.abort(error))));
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
