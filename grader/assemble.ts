// Puts a grader together from what a user gives. The command line, the library, the action and Gradescope all start here.
import { availableParallelism } from "node:os";
import type { CourseTotal, Result } from "./contracts/result.js";
import { forStudent } from "./contracts/student-view.js";
import type { Submission } from "./contracts/submission.js";
import { withScaling } from "./course/scale.js";
import { courseTotal } from "./course/total.js";
import { chooseExercise } from "./exercise/choose.js";
import { bindingOf, type Exercise, sourceRulesOf } from "./exercise/exercise.js";
import { type Grading, grade } from "./grader.js";
import { openSubmission } from "./intake/paths.js";
import { Runners, type RunnersOptions } from "./runners/runners.js";
import type { Config } from "./suite/config.js";
import { chooseSeed } from "./suite/seed.js";
import { buildSuite, type Suite } from "./suite/suite.js";

export const DEFAULT_JOBS = Math.min(8, availableParallelism());

export interface GraderOptions extends RunnersOptions {
  /** The name of an exercise that ships, or the path of a folder. */
  exercise?: string;
  /** The exercise where neither that nor the configuration names one. */
  fallback?: string;
  /** The path of a configuration. */
  config?: string;
  /** Null leaves out the cases that depend on a seed, as a handout has to. */
  seed?: string | null;
  jobs?: number;
  signal?: AbortSignal;
}

/** Hands `work` a grader. No child process outlives it. */
export async function withGrader<T>(options: GraderOptions, work: (grader: Grader) => Promise<T>): Promise<T> {
  options.signal?.throwIfAborted();
  // Reading a configuration needs the library of time zones, which is slow to load.
  const config =
    options.config === undefined ? undefined : (await import("./suite/config.js")).readConfig(options.config);
  const runners = new Runners(options.jobs ?? DEFAULT_JOBS, options);
  try {
    const asked = options.exercise ?? (config?.value.exercise ? undefined : options.fallback);
    return await work(new Grader(await chooseExercise(asked, config, runners), config, runners, options));
  } finally {
    await runners.close();
    options.signal?.throwIfAborted();
  }
}

export class Grader {
  readonly seed: string | null;
  readonly jobs: number;
  private built?: Promise<Suite>;

  constructor(
    readonly exercise: Exercise,
    readonly config: Config | undefined,
    readonly runners: Runners,
    private readonly options: GraderOptions,
  ) {
    this.seed = options.seed === null ? null : chooseSeed(options.seed, config);
    this.jobs = options.jobs ?? DEFAULT_JOBS;
  }

  /** One submission. Its runners start at once, and so boot while the suite is built. */
  async open(path: string): Promise<Submission> {
    const submission = await openSubmission(path, sourceRulesOf(this.exercise));
    if (submission.language !== "unknown")
      await this.runners.warmUp(submission.language, bindingOf(this.exercise, submission).setup);
    return submission;
  }

  suite(): Promise<Suite> {
    this.built ??= buildSuite(this.exercise, this.config, this.seed, "read");
    return this.built;
  }

  async course(): Promise<CourseTotal> {
    return courseTotal((await this.suite()).maxScore, this.config?.value);
  }

  /** What `grade` and a batch need. */
  async grading(signal = this.options.signal): Promise<Grading> {
    return { suite: await this.suite(), runners: this.runners, signal };
  }

  /** The result, scaled. Unless it is for staff, it holds nothing that a student may not see. */
  async grade(
    submission: Submission,
    { staff, hint, signal }: { staff?: boolean; hint?: boolean; signal?: AbortSignal } = {},
  ): Promise<Result> {
    const grading = await this.grading(signal);
    const graded = await grade(submission, grading);
    const hinted = hint ? await (await import("./hint.js")).hinted(graded, submission, grading) : graded;
    // A configuration can leave a term with another total than the exercise's.
    const { maxScore } = grading.suite;
    const result = withScaling(
      hinted,
      this.config?.value.scaleTo ?? (graded.maxScore === maxScore ? undefined : maxScore),
    );
    return this.withCourseTotal(staff ? result : forStudent(result));
  }

  /** Only a batch adds the points that staff give by hand, so any other result has to say that they will come. */
  async withCourseTotal(result: Result): Promise<Result> {
    const course = await this.course();
    return course.byHand ? { ...result, course } : result;
  }
}
