import { UsageError } from "../common/errors.js";
import type { ClassResults, Result } from "../common/result.js";
import { forStudent } from "../common/student-view.js";
import { gradeClass as gradeBatch } from "../course/batch.js";
import { withScaling } from "../course/scale.js";
import { DEFAULT_JOBS, type Grading, grade } from "../grader.js";
import { openSubmission } from "../intake/paths.js";
import { Runners } from "../runners/runners.js";
import { readConfig, type Settings } from "../suite/config.js";
import { chooseSeed } from "../suite/seed.js";
import { buildSuite } from "../suite/suite.js";

const TEXT_OPTIONS = ["config", "seed", "roster", "overrides", "assignment"] as const;
const SWITCHES = ["neverLower", "similarity", "releaseHidden"] as const;

interface Options {
  /** The path of a configuration file. */
  config?: string;
  /** Decides the seeded cases, ahead of `TILTGRADE_SEED` and the configuration. */
  seed?: string;
  /** Stops the grading. The call then rejects with the signal's reason, once its child processes have gone. */
  signal?: AbortSignal;
}

export interface SubmissionOptions extends Options {
  /** Keep the boards of hidden checks. Without it, the result is safe to show to its student. */
  staff?: boolean;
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
  /** Which column of the roster's gradebook to fill, as `--assignment`. */
  assignment?: string;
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
export async function gradeSubmission(path: string, options: SubmissionOptions = {}): Promise<Result> {
  requireText("path", path);
  return withGrading(options, 1, async (grading, settings) => {
    const result = withScaling(await grade(await openSubmission(path), grading), settings?.scaleTo);
    // Through JSON, so that it equals a parsed result.json, which has no undefined fields.
    return JSON.parse(JSON.stringify(options.staff ? result : forStudent(result)));
  });
}

/** Grades a folder with one entry a student, or an LMS's export, and writes what `tiltgrade batch` writes. */
export async function gradeClass(path: string, options: ClassOptions): Promise<ClassResults> {
  requireText("path", path);
  requireText("out", options?.out);
  const { out, jobs = DEFAULT_JOBS, config, roster, overrides, assignment, onProgress } = options;
  const { neverLower, similarity, releaseHidden } = options;
  const wrong = SWITCHES.find((name) => options[name] !== undefined && typeof options[name] !== "boolean");
  if (wrong) throw new UsageError(`${wrong} needs true or false.`);
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > 256) {
    throw new UsageError(`jobs needs a whole number from 1 to 256, not ${jobs}.`);
  }
  return withGrading(options, jobs, async (grading, settings) => {
    const results = await gradeBatch({
      ...grading,
      path,
      out,
      jobs,
      settings,
      ...{ config, roster, overrides, assignment, neverLower, similarity, releaseHidden },
      onProgress,
    });
    return JSON.parse(JSON.stringify(results));
  });
}

async function withGrading<T>(
  options: Partial<ClassOptions>,
  jobs: number,
  work: (grading: Grading, settings: Settings | undefined) => Promise<T>,
): Promise<T> {
  options.signal?.throwIfAborted();
  for (const name of TEXT_OPTIONS) if (options[name] !== undefined) requireText(name, options[name]);
  const config = options.config === undefined ? undefined : readConfig(options.config);
  const suite = buildSuite(config, chooseSeed(options.seed, config));
  const runners = new Runners(jobs);
  try {
    return await work({ suite, runners, signal: options.signal }, config?.value);
  } finally {
    await runners.close();
    options.signal?.throwIfAborted();
  }
}

/** For callers without types. */
function requireText(name: string, value: unknown): void {
  if (typeof value !== "string" || value === "") throw new UsageError(`${name} needs a text that is not empty.`);
}
