import { DEFAULT_JOBS, type GraderOptions, withGrader } from "../assemble.js";
import type { CallFailure } from "../calls/case.js";
import { UsageError } from "../common/errors.js";
import type { ClassResults } from "../contracts/result.js";
import { gradeClass as gradeBatch } from "../course/batch.js";
import type { Failure, Result } from "./types.js";

const TEXT_OPTIONS = ["exercise", "config", "seed", "roster", "overrides", "reviews", "assignment", "locale"] as const;
const SWITCHES = ["neverLower", "similarity", "releaseHidden"] as const;

interface Options {
  /** The folder of an exercise, or the name of one that ships. */
  exercise?: string;
  /** The path of a configuration file. */
  config?: string;
  /** Decides the seeded cases, ahead of `TILTGRADE_SEED` and the configuration. */
  seed?: string;
  /** Stops the grading. The call then rejects with the signal's reason, once its child processes have gone. */
  signal?: AbortSignal;
}

export interface SubmissionOptions extends Options {
  /** Keep the cases of hidden checks. Without it, the result is safe to show to its student. */
  staff?: boolean;
  /** Search harder for the faulty lines, as `grade --hint` does. */
  hint?: boolean;
}

export interface ClassOptions extends Options {
  /** The folder for the results, as `--out`. */
  out: string;
  /** How many submissions run at once. The default is the number of cores, up to 8. */
  jobs?: number;
  /** The path of a roster. */
  roster?: string;
  /** The path of a file of overrides. */
  overrides?: string;
  /** The path of the folder of reviews, as `--reviews`. */
  reviews?: string;
  /** Which column of the roster's gradebook to fill, as `--assignment`. */
  assignment?: string;
  /** The language of the students' reports, such as "zh", ahead of `TILTGRADE_LOCALE` and the configuration. */
  locale?: string;
  /** Keep a higher score from the last batch in `out`. */
  neverLower?: boolean;
  /** Also write the page of the pairs that are most alike. */
  similarity?: boolean;
  /** After the deadline, show the cases of hidden checks in the reports for students. */
  releaseHidden?: boolean;
  /** Called with `done` at 0 when grading starts, and again as each result is saved. */
  onProgress?: (done: number, total: number) => void;
}

/** Grades a file, a folder, a repository or a ZIP. Whatever the submission does, this resolves to a result. */
export function gradeSubmission(
  path: string,
  options: SubmissionOptions & { exercise: string },
): Promise<Result<Failure | CallFailure>>;
export function gradeSubmission(path: string, options?: SubmissionOptions): Promise<Result>;
export async function gradeSubmission(path: string, options: SubmissionOptions = {}): Promise<Result<object>> {
  requireText("path", path);
  return withGrader(graderOptions(options, 1), async (grader) => {
    const result = await grader.grade(await grader.open(path), { staff: options.staff, hint: options.hint });
    // Through JSON, so that it equals a parsed result.json, which has no undefined fields.
    return JSON.parse(JSON.stringify(result));
  });
}

/** Grades a folder with one entry a student, or an LMS's export, and writes what `tiltgrade batch` writes. */
export async function gradeClass(path: string, options: ClassOptions): Promise<ClassResults> {
  requireText("path", path);
  requireText("out", options?.out);
  const { out, jobs = DEFAULT_JOBS, config, roster, overrides, reviews, assignment, onProgress } = options;
  const { neverLower, similarity, releaseHidden } = options;
  const wrong = SWITCHES.find((name) => options[name] !== undefined && typeof options[name] !== "boolean");
  if (wrong) throw new UsageError(`${wrong} needs true or false.`);
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > 256) {
    throw new UsageError(`jobs needs a whole number from 1 to 256, not ${jobs}.`);
  }
  return withGrader(graderOptions(options, jobs), async (grader) => {
    const results = await gradeBatch({
      ...(await grader.grading()),
      path,
      out,
      jobs,
      settings: grader.config?.value,
      ...{ config, roster, overrides, reviews, assignment, neverLower, similarity, releaseHidden },
      locale: options.locale,
      onProgress,
    });
    return JSON.parse(JSON.stringify(results));
  });
}

function graderOptions(options: Partial<ClassOptions>, jobs: number): GraderOptions {
  for (const name of TEXT_OPTIONS) if (options[name] !== undefined) requireText(name, options[name]);
  const { exercise, config, seed, signal } = options;
  return { exercise, config, seed, signal, jobs };
}

/** For callers without types. */
function requireText(name: string, value: unknown): void {
  if (typeof value !== "string" || value === "") throw new UsageError(`${name} needs a text that is not empty.`);
}
