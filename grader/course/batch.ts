// Grades a class, saves each result as it finishes, and then writes the files about the whole class. It prints nothing.

import { fileProblem, GraderError } from "../common/errors.js";
import type { ClassResults } from "../contracts/result.js";
import { prepareOutputFolder } from "../files/write.js";
import { isSystemError } from "../intake/tree.js";
import { askedLocale } from "../messages/locales.js";
import type { Reader } from "../report/translate.js";
import type { Wall } from "../runners/java/wall.js";
import { type ClassGrading, gradeStudents, reusedAmong } from "./grade-students.js";
import { nameFiles } from "./names.js";
import { type Inputs, type Plan, planBatch } from "./plan.js";
import { conclude, publish } from "./publish.js";
import { lockFolder } from "./store/lock.js";
import { Store } from "./store/store.js";

export type BatchOptions = ClassGrading & Inputs & Reader;

export interface FinishedBatch {
  results: ClassResults;
  /** How many students the upload file holds, if there is one. */
  uploaded?: number;
  /** The ids of the results that were taken from an earlier run. */
  reused: Set<string>;
  /** How Java was run. Absent if none was. */
  javaWall?: Wall;
}

export async function gradeClass(options: BatchOptions): Promise<ClassResults> {
  const plan = await planBatch(options, options.suite);
  prepareOutputFolder(options.out);
  return (await runBatch(plan, options)).results;
}

/** A handler that throws a failure of the system's as one that names the folder, and any other as it is. */
export function explainFailureIn(out: string): (error: unknown) => never {
  return (error) => {
    if (!isSystemError(error)) throw error;
    throw new GraderError(
      `Cannot write to ${out}: ${fileProblem(error)}. What was there is kept. Fix that and run again.`,
    );
  };
}

export async function runBatch(plan: Plan, options: BatchOptions): Promise<FinishedBatch> {
  const { out, signal } = options;
  const explain = explainFailureIn(out);
  signal?.throwIfAborted();
  const locale = askedLocale(options.locale, options.settings?.locale);
  const lock = await lockFolder(out, signal).catch(explain);
  try {
    const store = new Store(out, nameFiles(plan.students, plan.roster?.kind), lock, plan.showsHidden, locale);
    const similarity = plan.choices.similarity
      ? new (await import("./similarity/index.js")).Similarity(plan.known)
      : undefined;
    const summaries = await gradeStudents(plan, store, options, { similarity });
    const conclusion = conclude(plan, summaries, store);
    await publish(conclusion, store, { similarity, signal });
    return {
      results: conclusion.results,
      uploaded: conclusion.upload?.count,
      javaWall: options.runners.javaWall,
      reused: reusedAmong(summaries),
    };
  } catch (error) {
    return explain(error);
  } finally {
    lock.release();
  }
}
