// What a commit's work is graded against. Only data is read from the repository: its handout's, or a configuration.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, sep } from "node:path";
import { DEFAULT_EXERCISE, SHIPPED } from "../../exercises/index.js";
import { STORED_KINDS } from "../../exercises/stored.js";
import { DEFAULT_JOBS, withGrader } from "../assemble.js";
import { STORED_CALLS } from "../calls/stored.js";
import { UsageError } from "../common/errors.js";
import type { Result } from "../contracts/result.js";
import type { Submission } from "../contracts/submission.js";
import { withScaling } from "../course/scale.js";
import { sourceRulesOf } from "../exercise/exercise.js";
import { insideRepository } from "../files/repository-path.js";
import { writeAtomically } from "../files/write.js";
import { grade } from "../grader.js";
import { adoptLanguage, LANGUAGE_PATH } from "../handout/language.js";
import { type ReadFile, readCourseTotal, readExercise, restoreSuite } from "../handout/restore.js";
import { EXERCISE_PATH } from "../handout/stored-format.js";
import type { SourceRules } from "../intake/source.js";
import { askedLocale } from "../messages/locales.js";
import { Runners } from "../runners/runners.js";
import { type Config, readConfig } from "../suite/config.js";
import type { Commit } from "./commits.js";
import { handoutIn } from "./handout-data.js";
import type { Inputs } from "./inputs.js";
import { printNotice } from "./publish.js";

export interface CommitGrader {
  sources: SourceRules[];
  /** The student's language, if one was asked for. */
  locale?: string;
  /** The result as its student may see it. */
  grade(submission: Submission): Promise<Result>;
}

type Work<T> = (grader: CommitGrader) => Promise<T>;

/** `commit` is the one whose rules count. No exercise.ts and no reference is ever loaded from it. */
export async function withGraderOf<T>(commit: Commit, inputs: Inputs, work: Work<T>): Promise<T> {
  // A configuration's files are copied to this folder, where the usual reader finds them.
  const folder = mkdtempSync(join(tmpdir(), "tiltgrade-"));
  try {
    const read = await handoutIn(commit, inputs.path);
    const stored = read(EXERCISE_PATH) && readExercise(read);
    const config = inputs.config === undefined ? undefined : await copyConfig(commit, inputs.config, folder);
    const ofHandout = adoptLanguage(read(LANGUAGE_PATH));
    const locale = askedLocale(undefined, config?.value.locale ?? ofHandout);
    const named = config?.value.exercise ?? DEFAULT_EXERCISE;
    const isFolder = !Object.hasOwn(SHIPPED, named);
    const neverLoaded = "The action never loads an exercise.ts or a reference from the repository that it grades.";

    if (stored && !(stored.shipped && stored.id === DEFAULT_EXERCISE && named === DEFAULT_EXERCISE)) {
      const unused = `${inputs.config} was not used. The checks and points are those that the handout stores in tests/cases.`;
      if (config)
        printNotice(isFolder ? [`${inputs.config} names an exercise's folder. ${neverLoaded}`, unused] : [unused]);
      return await withStored(read, (grader) => work({ ...grader, locale }));
    }
    if (config && isFolder) {
      const advice = `Commit a handout of that exercise, as "tiltgrade handout" writes it: the action grades from its ${EXERCISE_PATH} and tests/cases.`;
      throw config.errorAt(["exercise"], `${neverLoaded} ${advice}`);
    }
    return await withGrader({ exercise: named, config: config?.path }, async (grader) => {
      await grader.suite();
      const course = readCourseTotal(read) ?? (await grader.course());
      return work({
        sources: sourceRulesOf(grader.exercise),
        locale,
        grade: async (submission) => ({ ...(await grader.grade(submission)), course }),
      });
    });
  } catch (error) {
    // A message should name the file in the repository, not its copy.
    throw error instanceof UsageError ? new UsageError(error.message.replaceAll(folder + sep, "")) : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function withStored<T>(read: ReadFile, work: Work<T>): Promise<T> {
  const suite = restoreSuite(read, [STORED_CALLS, ...STORED_KINDS]);
  const { course } = suite;
  const runners = new Runners(DEFAULT_JOBS);
  try {
    return await work({
      sources: sourceRulesOf(suite.exercise),
      async grade(submission) {
        const result = await grade(submission, { suite, runners });
        // Without the hidden checks, the score is no share of the course's total.
        return { ...withScaling(result, result.maxScore === course.maxScore ? course.scaleTo : undefined), course };
      },
    });
  } finally {
    await runners.close();
  }
}

async function copyConfig(commit: Commit, path: string, folder: string): Promise<Config> {
  const bytes = await commit.read(path);
  if (bytes === undefined) {
    throw new UsageError(
      `There is no ${path} in commit ${commit.name}. A pull request is graded with the configuration of its base, so merge that file first.`,
    );
  }
  writeAtomically(join(folder, path), bytes);
  const config = readConfig(join(folder, path));
  for (const [index, written] of (config.value.fixtures ?? []).entries()) {
    const place = insideRepository(written, posix.dirname(path));
    if (place === undefined) {
      throw config.errorAt(["fixtures", index], `${written} is outside the repository. Move the fixtures into it.`);
    }
    await copyFixtures(commit, place, folder);
  }
  return config;
}

/** `place` is a file or a folder. Where it is neither nothing is copied, which the suite reports. */
async function copyFixtures(commit: Commit, place: string, folder: string): Promise<void> {
  const file = await commit.read(place);
  if (file) return writeAtomically(join(folder, place), file);
  const tree = await commit.tree(place);
  for (const path of await tree.list()) {
    const bytes = /\.jsonc?$/i.test(path) && (await tree.read(path));
    if (bytes) writeAtomically(join(folder, place, path), bytes);
  }
}
